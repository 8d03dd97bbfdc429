/* Proves that a side can never mate, by flood fill.
 *
 * Suppose that no pawn ever captures or is captured. Then pawns that stand head to head are walls,
 * and we can find every square that anything else could reach. Each set errs on the large side. If
 * even so no pawn meets a capture, the supposition holds for the rest of the game. */

#include "core/locked.h"

#include "core/play.h"

/* Where one side could ever stand, and what it could ever attack. */
typedef struct
{
  ChessBitboard walls;   /* pawns that can never move */
  ChessBitboard guarded; /* what those attack */
  ChessBitboard loose;   /* where the other pawns could be */
  ChessBitboard pieces;  /* where queens, rooks, bishops and knights could be */
  ChessBitboard piece_attacks;
  ChessBitboard king;
} Reach;

/* Returns false if a pawn has no enemy pawn ahead to keep it from promoting. */
static bool
spread_pawns (const ChessSetup *setup, ChessColor color, Reach *reach)
{
  ChessColor other = chess_color_other (color);
  ChessBitboard pawns = chess_setup_pieces (setup, color, CHESS_PAWN);
  ChessBitboard enemies = chess_setup_pieces (setup, other, CHESS_PAWN);

  for (int i = 0; i < 6; i++)
    reach->walls |= pawns & chess_advance (other, enemies | reach->walls);
  reach->guarded = chess_pawns_attacks (color, reach->walls);

  reach->loose = pawns & ~reach->walls;
  for (int i = 0; i < 6; i++)
    reach->loose |= chess_advance (color, reach->loose) & ~(enemies | reach->walls);
  return !(reach->loose & chess_home_rank (other));
}

/* Moves a @role again and again from @squares, never onto @barred. Adds to @attacks. */
static ChessBitboard
flood (ChessRole role, ChessBitboard squares, ChessBitboard barred, ChessBitboard *attacks)
{
  for (ChessBitboard waiting = squares; waiting;)
    {
      ChessBitboard next = chess_attacks (role, CHESS_WHITE, chess_bitboard_pop (&waiting), barred);

      *attacks |= next;
      waiting |= next & ~(barred | squares);
      squares |= next & ~barred;
    }
  return squares;
}

/* Returns false if @color could take a pawn, or put a piece where a pawn could take it. */
static bool
spread_pieces (const ChessSetup *setup, ChessColor color, Reach *own, const Reach *enemy)
{
  ChessBitboard walls = own->walls | enemy->walls, enemy_pawns = enemy->walls | enemy->loose;
  ChessBitboard king_attacks = 0;

  for (ChessRole role = CHESS_KNIGHT; role <= CHESS_QUEEN; role++)
    own->pieces |=
        flood (role, chess_setup_pieces (setup, color, role), walls, &own->piece_attacks);
  own->king = flood (CHESS_KING, chess_setup_pieces (setup, color, CHESS_KING),
                     walls | enemy->guarded, &king_attacks);

  return !(enemy_pawns & (own->piece_attacks | (king_attacks & ~enemy->guarded))) &&
         !(chess_pawns_attacks (!color, enemy_pawns) & (own->pieces | own->walls | own->loose));
}

/* Whether the loser's king could be in check on some square with every way out attacked or filled
 * by its own side. */
static bool
has_mating_square (const ChessSetup *setup, ChessColor color, const Reach *own, const Reach *loser)
{
  ChessBitboard checks = own->piece_attacks | chess_pawns_attacks (color, own->loose);
  int n_fillers = chess_bitboard_count (setup->by_color[!color] & ~loser->walls) - 1;

  for (ChessBitboard squares = loser->king & checks; squares;)
    {
      ChessSquare square = chess_bitboard_pop (&squares);
      ChessBitboard around = chess_king_attacks (square);
      ChessBitboard exits = around & loser->king & ~(checks | own->guarded);

      for (ChessBitboard posts = own->king & ~(around | chess_bit (square)); posts;)
        {
          ChessBitboard open = exits & ~chess_king_attacks (chess_bitboard_pop (&posts));

          if (!(open & ~(loser->pieces | loser->loose)) && chess_bitboard_count (open) <= n_fillers)
            return true;
        }
    }
  return false;
}

bool
chess_position_is_locked_out (const ChessPosition *self, ChessColor color)
{
  const ChessSetup *setup = &self->setup;
  ChessColor other = chess_color_other (color);
  Reach own = { 0 }, enemy = { 0 };

  return setup->by_role[CHESS_PAWN] && setup->en_passant == CHESS_NO_SQUARE &&
         spread_pawns (setup, color, &own) && spread_pawns (setup, other, &enemy) &&
         spread_pieces (setup, color, &own, &enemy) && spread_pieces (setup, other, &enemy, &own) &&
         !has_mating_square (setup, color, &own, &enemy);
}
