/* Pieces on their way, found by comparing two placements. */

#include "board/slides.h"

#include <limits.h>

static ChessPoint
point_of (ChessSquare square)
{
  return (ChessPoint){ chess_square_file (square), chess_square_rank (square) };
}

ChessPoint
chess_slides_locate (const ChessSlides *self, int index)
{
  const ChessSlide *slide = &self->slides[index];
  ChessPoint end = point_of (slide->to);
  double left = (1 - self->progress) * (1 - self->progress) * (1 - self->progress);

  return (ChessPoint){ end.file + (slide->start.file - end.file) * left,
                       end.rank + (slide->start.rank - end.rank) * left };
}

ChessBitboard
chess_slides_awaited (const ChessSlides *self)
{
  ChessBitboard squares = 0;

  for (int i = 0; i < self->count; i++)
    if (!self->slides[i].fades)
      squares |= chess_bit (self->slides[i].to);
  return squares;
}

/* Where the piece that belongs on @square is seen now. */
static ChessPoint
find_piece (const ChessSlides *self, ChessSquare square)
{
  for (int i = 0; i < self->count; i++)
    if (!self->slides[i].fades && self->slides[i].to == square)
      return chess_slides_locate (self, i);
  return point_of (square);
}

static void
add (ChessSlides *self, const ChessSetup *setup, ChessSquare square, ChessPoint start, bool fades)
{
  self->slides[self->count++] = (ChessSlide){
    chess_setup_color_at (setup, square), chess_setup_role_at (setup, square), start, square, fades,
  };
}

static void
carry_on (ChessSlides *self, const ChessSlides *old, const ChessSetup *setup, ChessBitboard squares)
{
  squares &= chess_slides_awaited (old);
  while (squares)
    {
      ChessSquare square = chess_bitboard_pop (&squares);

      add (self, setup, square, find_piece (old, square), false);
    }
}

static ChessSquare
find_nearest (ChessSquare square, ChessBitboard candidates)
{
  ChessSquare nearest = CHESS_NO_SQUARE;
  int least = INT_MAX;

  while (candidates)
    {
      ChessSquare other = chess_bitboard_pop (&candidates);
      int files = chess_square_file (other) - chess_square_file (square);
      int ranks = chess_square_rank (other) - chess_square_rank (square);

      if (files * files + ranks * ranks < least)
        {
          least = files * files + ranks * ranks;
          nearest = other;
        }
    }
  return nearest;
}

/* The pieces of @before that could have become the one on @to: its like, or else the other end of
 * a promotion, made or taken back. */
static ChessBitboard
find_origins (const ChessSetup *before, const ChessSetup *after, ChessSquare to, ChessBitboard gone)
{
  ChessColor color = chess_setup_color_at (after, to);
  ChessRole role = chess_setup_role_at (after, to);
  ChessBitboard last_rank = CHESS_RANK_SQUARES (color == CHESS_WHITE ? 7 : 0);
  ChessBitboard alike = gone & chess_setup_pieces (before, color, role);
  ChessBitboard beside = gone & before->by_color[color] & chess_king_attacks (to);

  if (alike)
    return alike;
  if (role == CHESS_PAWN)
    return beside & last_rank;
  return chess_bit (to) & last_rank ? beside & before->by_role[CHESS_PAWN] : 0;
}

void
chess_slides_compare (ChessSlides *self, const ChessSetup *before, const ChessSetup *after)
{
  ChessSlides old = *self;
  ChessBitboard same = 0, gone, come;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    for (ChessRole role = CHESS_PAWN; role < CHESS_NO_ROLE; role++)
      same |= chess_setup_pieces (before, color, role) & chess_setup_pieces (after, color, role);
  gone = chess_setup_occupied (before) & ~same;
  come = chess_setup_occupied (after) & ~same;

  self->count = 0;
  self->progress = 0;
  carry_on (self, &old, after, same);
  while (come)
    {
      ChessSquare to = chess_bitboard_pop (&come);
      ChessSquare from = find_nearest (to, find_origins (before, after, to, gone));

      if (from == CHESS_NO_SQUARE)
        continue;
      gone &= ~chess_bit (from);
      add (self, after, to, find_piece (&old, from), false);
    }
  while (gone)
    {
      ChessSquare square = chess_bitboard_pop (&gone);

      add (self, before, square, find_piece (&old, square), true);
    }
}

void
chess_slides_send_home (ChessSlides *self,
                        const ChessSetup *setup,
                        ChessSquare square,
                        ChessPoint start)
{
  ChessSlides old = *self;

  self->count = 0;
  self->progress = 0;
  carry_on (self, &old, setup, ~chess_bit (square));
  if (chess_setup_occupied (setup) & chess_bit (square))
    add (self, setup, square, start, false);
}
