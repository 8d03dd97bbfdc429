/* Pieces on their way, found by comparing two placements. Needs no display. */

#pragma once

#include "core/setup.h"

/* Counted in squares: a piece on a1 is at (0, 0), and one on h8 at (7, 7). */
typedef struct
{
  double file, rank;
} ChessPoint;

typedef struct
{
  ChessColor color;
  ChessRole role;
  ChessPoint start;
  ChessSquare to;
  bool fades; /* it has left the board */
} ChessSlide;

/* All zeros is at rest. */
typedef struct
{
  double progress; /* from 0 to 1 */
  int count;
  ChessSlide slides[CHESS_N_SQUARES];
} ChessSlides;

/* Both start the progress again; a piece that is under way goes on from where it is. The second
 * sends the piece of @square home from @start, so a move that follows a drop begins at the drop. */
void chess_slides_compare (ChessSlides *self, const ChessSetup *before, const ChessSetup *after);
void chess_slides_send_home (ChessSlides *self,
                             const ChessSetup *setup,
                             ChessSquare square,
                             ChessPoint start);

ChessPoint chess_slides_locate (const ChessSlides *self, int index);

/* The squares whose pieces have yet to arrive. */
ChessBitboard chess_slides_awaited (const ChessSlides *self);
