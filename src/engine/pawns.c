/* The terms of the evaluation that rest on pawns and kings alone, and so can be cached. */

#include "engine/numbers.h"
#include "engine/terms.h"

static inline void
count_passed (ChessTally *tally, const ChessSquare kings[], ChessColor color, ChessSquare square)
{
  int rank = chess_square_relative_rank (square, color);
  ChessSquare next = color == CHESS_WHITE ? square + 8 : square - 8;

  chess_tally_add (tally, color, CHESS_TERM_PASSED + rank, 1);
  chess_tally_add (tally, color, CHESS_TERM_PASSED_OWN_KING + rank,
                   chess_steps (kings[color], next));
  chess_tally_add (tally, color, CHESS_TERM_PASSED_OTHER_KING + rank,
                   chess_steps (kings[!color], next));
}

static inline ChessBitboard
count_pawns (ChessTally *tally,
             const ChessSetup *setup,
             const ChessSquare kings[],
             ChessColor color)
{
  ChessBitboard own = chess_setup_pieces (setup, color, CHESS_PAWN), passed = 0;
  ChessBitboard others = setup->by_role[CHESS_PAWN] ^ own;
  ChessBitboard guarded = chess_pawns_attacks (color, own);

  for (ChessBitboard pawns = own; pawns;)
    {
      ChessSquare square = chess_bitboard_pop (&pawns);
      int rank = chess_square_relative_rank (square, color);
      ChessBitboard ahead = chess_ranks_ahead (square, color), beside = chess_files_beside (square);
      ChessBitboard path = CHESS_FILE_SQUARES (chess_square_file (square)) & ahead;

      chess_tally_add (tally, color, CHESS_TERM_MATERIAL + CHESS_PAWN, 1);
      chess_tally_add (tally, color, CHESS_TERM_SQUARE + chess_square_folded (square, color), 1);
      chess_tally_add (tally, color, CHESS_TERM_PAWN_GUARDED + rank, (int) (guarded >> square & 1));
      chess_tally_add (tally, color, CHESS_TERM_PAWN_ABREAST + rank,
                       !!(own & beside & CHESS_RANK_SQUARES (chess_square_rank (square))));
      chess_tally_add (tally, color, CHESS_TERM_PAWN_UNOPPOSED + rank, !(others & path));
      chess_tally_add (tally, color, CHESS_TERM_PAWN_ISOLATED, !(own & beside));
      chess_tally_add (tally, color, CHESS_TERM_PAWN_DOUBLED, !!(own & path));
      chess_tally_add (tally, color, CHESS_TERM_PAWN_EXPOSED,
                       !((own & beside & ~ahead) | (others & path)));
      chess_tally_add (tally, color, CHESS_TERM_PAWN_TO_KING + chess_steps (square, kings[color]),
                       1);
      chess_tally_add (tally, color,
                       CHESS_TERM_PAWN_TO_KING + 8 + chess_steps (square, kings[!color]), 1);

      if (!(setup->by_role[CHESS_PAWN] & path) && !(others & beside & ahead))
        {
          passed |= chess_bit (square);
          count_passed (tally, kings, color, square);
        }
    }
  return passed;
}

/* The rank of the rearmost of @pawns as @color counts it, or 0 when there are none. */
static inline int
rearmost_rank (ChessBitboard pawns, ChessColor color)
{
  ChessBitboard seen = color == CHESS_WHITE ? pawns : __builtin_bswap64 (pawns);

  return chess_square_rank (chess_bitboard_first (seen | chess_bit (63))) % 7;
}

static inline void
count_king (ChessTally *tally, const ChessSetup *setup, ChessSquare king, ChessColor color)
{
  ChessBitboard pawns =
      setup->by_role[CHESS_PAWN] & ~chess_ranks_ahead (king, chess_color_other (color));
  int centre = chess_clamp (chess_square_file (king), 1, 6);

  chess_tally_add (tally, color,
                   CHESS_TERM_SQUARE + CHESS_KING * 32 + chess_square_folded (king, color), 1);
  for (int file = centre - 1; file <= centre + 1; file++)
    {
      ChessBitboard on_file = pawns & CHESS_FILE_SQUARES (file);
      int own = rearmost_rank (on_file & setup->by_color[color], color);
      int other = rearmost_rank (on_file & ~setup->by_color[color], color);

      chess_tally_add (tally, color, CHESS_TERM_SHELTER + chess_edge_distance (file) * 8 + own, 1);
      chess_tally_add (tally, color, CHESS_TERM_STORM + (other == own + 1) * 8 + other, 1);
    }
}

__attribute__ ((flatten)) ChessBitboard
chess_tally_pawns (ChessTally *self, const ChessSetup *setup)
{
  const ChessSquare kings[] = {
    chess_bitboard_first (chess_setup_pieces (setup, CHESS_WHITE, CHESS_KING)),
    chess_bitboard_first (chess_setup_pieces (setup, CHESS_BLACK, CHESS_KING)),
  };
  ChessTally tally = *self; /* a copy can stay in registers */
  ChessBitboard passed = count_pawns (&tally, setup, kings, CHESS_WHITE);

  passed |= count_pawns (&tally, setup, kings, CHESS_BLACK);
  count_king (&tally, setup, kings[CHESS_WHITE], CHESS_WHITE);
  count_king (&tally, setup, kings[CHESS_BLACK], CHESS_BLACK);
  *self = tally;
  return passed;
}
