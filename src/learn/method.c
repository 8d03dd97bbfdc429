#include "learn/method.h"

#include <glib/gi18n.h>

#include "learn/endgame.h"
#include "learn/two-rooks.h"

/* From here on the tables' mate is short enough to be seen: alone, and with the king's help. */
#define FINISHING_PLIES 3
#define CLOSING_PLIES 9

static const struct
{
  const char *name;
  ChessGoalPart goal;
  ChessRole role;
  int count;
} methods[CHESS_N_METHODS] = {
  [CHESS_METHOD_LADDER] = { "ladder", CHESS_GOAL_MATE, CHESS_ROOK, 2 },
  [CHESS_METHOD_BOX] = { "box", CHESS_GOAL_MATE, CHESS_QUEEN, 1 },
  [CHESS_METHOD_FENCE] = { "fence", CHESS_GOAL_MATE, CHESS_ROOK, 1 },
  [CHESS_METHOD_ESCORT] = { "escort", CHESS_GOAL_PROMOTE, CHESS_PAWN, 1 },
  [CHESS_METHOD_BLOCKADE] = { "blockade", CHESS_GOAL_DRAW, CHESS_PAWN, 1 },
};

/* The learner's king, the other king, and the piece. */
typedef struct
{
  ChessSquare king, other, piece;
} Men;

const char *
chess_method_to_string (ChessMethod self)
{
  return methods[self].name;
}

ChessGoalPart
chess_method_get_goal (ChessMethod self)
{
  return methods[self].goal;
}

gboolean
chess_method_fits (ChessMethod self, const ChessSetup *setup)
{
  ChessColor owner = self == CHESS_METHOD_BLOCKADE ? chess_color_other (setup->turn) : setup->turn;
  ChessBitboard pieces = chess_setup_occupied (setup) & ~setup->by_role[CHESS_KING];

  return self != CHESS_METHOD_NONE &&
         pieces == chess_setup_pieces (setup, owner, methods[self].role) &&
         chess_bitboard_count (pieces) == methods[self].count;
}

static Men
find_men (const ChessSetup *setup)
{
  return (Men){ chess_setup_king (setup, setup->turn),
                chess_setup_king (setup, chess_color_other (setup->turn)),
                chess_bitboard_first (chess_setup_occupied (setup) & ~setup->by_role[CHESS_KING]) };
}

static Men
move_men (Men men, ChessMove move)
{
  *(chess_move_from (move) == men.king ? &men.king : &men.piece) = chess_move_landing (move);
  return men;
}

static int
files_apart (ChessSquare a, ChessSquare b)
{
  return ABS (chess_square_file (a) - chess_square_file (b));
}

static gboolean
are_facing (Men men)
{
  return chess_square_manhattan_distance (men.king, men.other) == 2;
}

/* Whether the line numbered @line is on the same side of @wall as @inside. */
static gboolean
is_within (int line, int wall, int inside)
{
  return wall == inside || (line - wall) * (inside - wall) > 0;
}

/* The squares that the piece's file and rank shut the other king into. */
static ChessBitboard
find_box (Men men)
{
  ChessBitboard files = 0, ranks = 0;

  for (int i = 0; i < 8; i++)
    {
      if (is_within (i, chess_square_file (men.piece), chess_square_file (men.other)))
        files |= CHESS_FILE_SQUARES (i);
      if (is_within (i, chess_square_rank (men.piece), chess_square_rank (men.other)))
        ranks |= CHESS_RANK_SQUARES (i);
    }
  return files & ranks;
}

static int
measure_box (Men men)
{
  return chess_bitboard_count (find_box (men));
}

static gboolean
is_held_at_edge (Men men)
{
  ChessBitboard box = find_box (men);

  return !(box & ~CHESS_FILE_SQUARES (chess_square_file (men.other))) ||
         !(box & ~CHESS_RANK_SQUARES (chess_square_rank (men.other)));
}

static gboolean
is_hop_away (Men men)
{
  return (chess_knight_attacks (men.other) & chess_bit (men.piece)) != 0;
}

/* A king that steps from one such square to another is followed, though the box may not shrink. */
static gboolean
is_shadowing (Men men, Men after)
{
  return is_hop_away (men) && is_hop_away (after) &&
         chess_square_distance (men.piece, after.piece) == 1;
}

/* Each rates a move that keeps the result, and leaves it @plies away. The highest is chosen. */

/* Until the king is at the edge the queen does all that she can; then her own king walks up. */
static int
rate_box (Men men, Men after, gboolean checks, int plies)
{
  if (plies < (chess_square_distance (men.king, men.other) <= 3 ? CLOSING_PLIES : FINISHING_PLIES))
    return 4000 - 2 * plies + (after.king != men.king);
  if (!is_held_at_edge (men) && !checks && measure_box (after) < measure_box (men))
    return 3000 + 100 * is_hop_away (after) - measure_box (after);
  if (!is_held_at_edge (men) && is_shadowing (men, after))
    return 2500 - measure_box (after);
  if (chess_square_distance (after.king, after.other) <
          chess_square_distance (men.king, men.other) &&
      !(chess_king_attacks (after.king) & find_box (after)))
    return 2000 - plies;
  return 1000 - plies;
}

static int
rate_fence (Men men, Men after, gboolean checks, int plies)
{
  int liking = chess_square_manhattan_distance (men.king, men.other) -
               chess_square_manhattan_distance (after.king, after.other);

  if (checks)
    liking = are_facing (men) ? 3 : -3;
  else if (measure_box (after) < measure_box (men))
    liking = 3;
  return liking - 8 * plies;
}

static int
rate_escort (Men men, Men after, gboolean checks, int plies)
{
  return (after.king != men.king) * (1 + are_facing (after)) - 8 * plies;
}

static int
rate_blockade (Men men, Men after, gboolean checks, int plies)
{
  if (after.king == men.piece)
    return 100;
  return 3 * are_facing (after) - 4 * files_apart (after.king, men.piece) -
         chess_square_distance (after.king, men.piece);
}

ChessMove
chess_method_choose (ChessMethod self, const ChessSetup *setup)
{
  static int (*const rate[CHESS_N_METHODS]) (Men men, Men after, gboolean checks, int plies) = {
    [CHESS_METHOD_BOX] = rate_box,
    [CHESS_METHOD_FENCE] = rate_fence,
    [CHESS_METHOD_ESCORT] = rate_escort,
    [CHESS_METHOD_BLOCKADE] = rate_blockade,
  };
  ChessEndgameValue kept = self == CHESS_METHOD_BLOCKADE ? CHESS_ENDGAME_DRAW : CHESS_ENDGAME_LOSS;
  Men men = find_men (setup);
  ChessMove best = CHESS_NO_MOVE;
  int best_rating = G_MININT;
  ChessMoveList list;

  if (self == CHESS_METHOD_LADDER)
    return chess_two_rooks_climb (setup);

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessMove move = list.moves[i];
      ChessSetup after = chess_setup_after (setup, move);
      int plies = 0, rating;

      if (chess_endgame_probe_promotion (&after, &plies) != kept)
        continue;
      if (chess_move_kind (move) == CHESS_MOVE_PROMOTION)
        rating = (int) chess_move_promotion (move);
      else
        rating = rate[self](men, move_men (men, move), chess_setup_checkers (&after) != 0, plies);
      if (rating > best_rating)
        {
          best_rating = rating;
          best = move;
        }
    }
  return best;
}

static const char *
explain_ladder (const ChessSetup *setup, ChessMove move, gboolean checks)
{
  Men men = find_men (setup);

  if (chess_move_from (move) == men.king)
    return _ ("Your own king must move, to help the rooks.");
  if (checks)
    return _ ("One rook is the fence. Give check with the other, to push the king back.");
  if (chess_square_distance (chess_move_from (move), men.other) <= 2)
    return _ ("The king is close to a rook. Move that rook to a safer square.");
  return _ ("Get a rook ready: one must be the fence, and the other free to give check.");
}

static const char *
explain_box (ChessMethod self, Men men, Men after, gboolean checks)
{
  if (after.king != men.king)
    return is_held_at_edge (men)
               ? _ ("The king is stuck at the edge. Now your own king must help.")
               : _ ("It takes two to push the king back. Now your own king must help.");
  if (checks)
    return are_facing (men) ? _ ("The kings face each other, so a check pushes him back.")
                            : _ ("Push the king back with a check.");
  if (measure_box (after) < measure_box (men))
    return self == CHESS_METHOD_BOX && is_hop_away (after)
               ? _ ("Make the box smaller: put your queen a knight’s hop away from the king.")
               : _ ("Make the box smaller.");
  if (self == CHESS_METHOD_BOX && is_hop_away (after))
    return _ ("Follow the king, to stay a knight’s hop away from him.");
  if (self == CHESS_METHOD_FENCE && chess_square_distance (men.piece, men.other) == 1)
    return _ ("The king is close to a rook. Move that rook to a safer square.");
  return _ ("Do not check yet. Make a quiet move, and let the king step into the trap.");
}

static const char *
explain_escort (Men men, Men after)
{
  if (after.king == men.king)
    return _ ("Your king is well placed. Now it is the pawn’s turn.");
  if (are_facing (after))
    return _ ("Stand face to face with the other king, so that he must step aside.");
  return _ ("Move your king first, to guard the squares on the pawn’s path.");
}

static const char *
explain_blockade (Men men, Men after)
{
  if (after.king == men.piece)
    return _ ("The pawn is not guarded.");
  if (are_facing (after))
    return _ ("Stand face to face with the other king, so that he cannot come forward.");
  if (files_apart (after.king, men.piece) == 0)
    return _ ("Stay in front of the pawn.");
  return _ ("Keep your king close to the pawn’s path.");
}

const char *
chess_method_explain (ChessMethod self, const ChessSetup *setup, ChessMove move, GArray *marks)
{
  ChessSetup next = chess_setup_after (setup, move);
  gboolean checks = chess_setup_checkers (&next) != 0;
  Men men = find_men (setup), after = move_men (men, move);

  if (chess_setup_is_checkmate (&next))
    return _ ("You can give checkmate now.");
  if (self == CHESS_METHOD_LADDER)
    return explain_ladder (setup, move, checks);
  if (self == CHESS_METHOD_ESCORT)
    return explain_escort (men, after);
  if (self == CHESS_METHOD_BLOCKADE)
    return explain_blockade (men, after);

  chess_marks_add (marks, CHESS_MARK_SQUARE, CHESS_MARK_BLUE, find_box (men));
  return explain_box (self, men, after, checks);
}
