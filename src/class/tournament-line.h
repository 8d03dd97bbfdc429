/* A line of a bulletin: one board of a round, someone who sits it out, or a place in the standings.
 *
 * Signals:
 *   changed ()
 */

#pragma once

#include <glib-object.h>

#include "tournament/tournament.h"

G_BEGIN_DECLS

/* The text is translated. */
typedef struct
{
  int rank;          /* the board or the place; 0 for none */
  const char *name;  /* White's, at a board */
  const char *black; /* NULL unless it is a board */
  const char *note;
  const char *score;
  gboolean own; /* it is about whoever reads it */

  int number;              /* the starting number that goes with @name */
  ChessRoundResult result; /* theirs; none for a preview or a place */
} ChessBulletinFacts;

#define CHESS_TYPE_BULLETIN_LINE (chess_bulletin_line_get_type ())
G_DECLARE_FINAL_TYPE (ChessBulletinLine, chess_bulletin_line, CHESS, BULLETIN_LINE, GObject)

ChessBulletinLine *chess_bulletin_line_new (const ChessBulletinFacts *facts);
const ChessBulletinFacts *chess_bulletin_line_get (ChessBulletinLine *self);
void chess_bulletin_line_set (ChessBulletinLine *self, const ChessBulletinFacts *facts);

/* A sentence on a game in which White had @result. CHESS_ROUND_NONE is for one called off. */
char *chess_describe_game_result (ChessRoundResult result, const char *white, const char *black);

G_END_DECLS
