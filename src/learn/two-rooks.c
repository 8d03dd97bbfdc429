/* The table is worked out a move at a time, for all 64 squares of the lone king at once. */

#include "learn/two-rooks.h"

#define N_PAIRS (CHESS_N_SQUARES * (CHESS_N_SQUARES - 1) / 2)

/* By symmetry, only a king in the quarter from a1 to d4 is stored. */
#define N_STORED_KINGS 16

/* The most moves in which the ladder takes one more line. */
#define RUNG_MOVES 3

typedef struct
{
  guint8 moves[N_STORED_KINGS][N_PAIRS][CHESS_N_SQUARES];
} Table;

/* For each placing of the king and rooks, a set of squares for the lone king. */
typedef struct
{
  ChessBitboard at[CHESS_N_SQUARES][N_PAIRS];
} Sets;

typedef struct
{
  ChessSquare king, rook, other;
} Placing;

static int
pair_of (ChessSquare a, ChessSquare b)
{
  return MAX (a, b) * (MAX (a, b) - 1) / 2 + MIN (a, b);
}

static int
stored_king (ChessSquare king)
{
  return 4 * chess_square_rank (king) + chess_square_file (king);
}

/* The squares next to any of @squares. */
static ChessBitboard
spread (ChessBitboard squares)
{
  ChessBitboard beside =
      (squares & ~CHESS_FILE_SQUARES (0)) >> 1 | (squares & ~CHESS_FILE_SQUARES (7)) << 1;

  return beside | (beside | squares) << 8 | (beside | squares) >> 8;
}

static ChessBitboard
find_men (Placing at)
{
  return chess_bit (at.king) | chess_bit (at.rook) | chess_bit (at.other);
}

static ChessBitboard
find_covered (Placing at)
{
  return chess_king_attacks (at.king) | chess_rook_attacks (at.rook, find_men (at)) |
         chess_rook_attacks (at.other, find_men (at));
}

/* Where the lone king, to move, is mated or can go only to squares that are @won. */
static ChessBitboard
find_lost (Placing at, ChessBitboard won)
{
  ChessBitboard covered = find_covered (at);

  return ~find_men (at) & ~chess_king_attacks (at.king) & ~spread (~covered & ~won) &
         (spread (~covered) | covered);
}

/* Where the lone king stands if some move leaves him @lost. */
static ChessBitboard
find_won (Placing at, const Sets *lost)
{
  ChessBitboard men = find_men (at), won = 0;

  for (ChessBitboard to = chess_king_attacks (at.king) & ~men; to;)
    won |= lost->at[chess_bitboard_pop (&to)][pair_of (at.rook, at.other)];
  for (ChessBitboard to = chess_rook_attacks (at.rook, men) & ~men; to;)
    won |= lost->at[at.king][pair_of (chess_bitboard_pop (&to), at.other)];
  for (ChessBitboard to = chess_rook_attacks (at.other, men) & ~men; to;)
    won |= lost->at[at.king][pair_of (at.rook, chess_bitboard_pop (&to))];
  return won & ~men & ~find_covered (at);
}

/* Goes on to the next placing, starting from all zeros. FALSE after the last. */
static gboolean
next_placing (Placing *at)
{
  do
    {
      if (++at->other < at->rook)
        continue;
      at->other = 0;
      if (++at->rook < CHESS_N_SQUARES)
        continue;
      at->rook = 1;
      at->king++;
    }
  while (at->king == at->rook || at->king == at->other);
  return at->king < CHESS_N_SQUARES;
}

/* Enters the mates that take @moves, and returns whether there are any. */
static gboolean
add_mates (Table *table, Sets *won, Sets *lost, int moves)
{
  gboolean found = FALSE;

  for (Placing at = { 0 }; next_placing (&at);)
    {
      int pair = pair_of (at.rook, at.other);

      lost->at[at.king][pair] = find_lost (at, won->at[at.king][pair]);
    }
  for (Placing at = { 0 }; next_placing (&at);)
    {
      int pair = pair_of (at.rook, at.other);
      ChessBitboard fresh = find_won (at, lost) & ~won->at[at.king][pair];

      won->at[at.king][pair] |= fresh;
      found |= fresh != 0;
      while (fresh && chess_square_file (at.king) < 4 && chess_square_rank (at.king) < 4)
        table->moves[stored_king (at.king)][pair][chess_bitboard_pop (&fresh)] = moves;
    }
  return found;
}

static const Table *
get_table (void)
{
  static Table *shared;

  if (g_once_init_enter (&shared))
    {
      Sets *won = g_new0 (Sets, 1);
      Sets *lost = g_new0 (Sets, 1);
      Table *table = g_new0 (Table, 1);
      int moves = 1;

      while (add_mates (table, won, lost, moves))
        moves++;
      g_free (won);
      g_free (lost);
      g_once_init_leave (&shared, table);
    }
  return shared;
}

static ChessSquare
find_lone_king (const ChessSetup *setup)
{
  return chess_setup_king (setup, chess_color_other (setup->turn));
}

int
chess_two_rooks_count (const ChessSetup *setup)
{
  ChessBitboard rooks = setup->by_role[CHESS_ROOK];
  ChessSquare king = chess_setup_king (setup, setup->turn), rook;
  int flip = (chess_square_file (king) < 4 ? 0 : 7) | (chess_square_rank (king) < 4 ? 0 : 56);
  int pair, moves;

  if (chess_bitboard_count (rooks) != 2)
    return CHESS_TWO_ROOKS_NO_MATE;

  rook = chess_bitboard_pop (&rooks);
  pair = pair_of (rook ^ flip, chess_bitboard_first (rooks) ^ flip);
  moves = get_table ()->moves[stored_king (king ^ flip)][pair][find_lone_king (setup) ^ flip];
  return moves > 0 ? moves : CHESS_TWO_ROOKS_NO_MATE;
}

/* From the lone king to the nearer rook. */
static int
measure_gap (const ChessSetup *setup, ChessSquare lone)
{
  int gap = 8;

  for (ChessBitboard rooks = setup->by_role[CHESS_ROOK]; rooks;)
    {
      int distance = chess_square_distance (lone, chess_bitboard_pop (&rooks));

      gap = MIN (gap, distance);
    }
  return gap;
}

/* Of equally slow losses, heading for a rook gives a person most trouble. */
ChessMove
chess_two_rooks_defend (const ChessSetup *setup)
{
  ChessMove best = CHESS_NO_MOVE;
  int best_rating = G_MININT;
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);
      int rating =
          8 * chess_two_rooks_count (&after) - measure_gap (&after, chess_move_to (list.moves[i]));

      if (rating > best_rating)
        {
          best_rating = rating;
          best = list.moves[i];
        }
    }
  return best;
}

/* The lines left to a king on line @lone by a rook on line @rook, unless its own @king is there. */
static int
count_lines (int lone, int rook, int king)
{
  if (rook == lone || rook == king)
    return 8;
  return lone > rook ? 7 - rook : rook;
}

/* The lines behind the best fence, with the rooks' side to move. */
static int
measure_room (const ChessSetup *setup)
{
  ChessSquare lone = find_lone_king (setup), king = chess_setup_king (setup, setup->turn);
  int room = 8;

  for (ChessBitboard rooks = setup->by_role[CHESS_ROOK]; rooks;)
    {
      ChessSquare rook = chess_bitboard_pop (&rooks);
      int ranks = count_lines (chess_square_rank (lone), chess_square_rank (rook),
                               chess_square_rank (king));
      int files = count_lines (chess_square_file (lone), chess_square_file (rook),
                               chess_square_file (king));

      room = MIN (room, MIN (ranks, files));
    }
  return room;
}

static ChessMove find_rung (const ChessSetup *setup, int room, int moves, gboolean any);

/* Whether the rooks, having just moved, leave less than @room within @moves more. */
static gboolean
gains_line (const ChessSetup *after, int room, int moves)
{
  ChessMoveList replies;

  chess_setup_list_moves (after, &replies);
  for (int i = 0; i < replies.count; i++)
    {
      ChessSetup next = chess_setup_after (after, replies.moves[i]);
      int left = measure_room (&next);

      if (chess_two_rooks_count (&next) == CHESS_TWO_ROOKS_NO_MATE || left > room ||
          (left == room && (moves == 0 || find_rung (&next, room, moves, TRUE) == CHESS_NO_MOVE)))
        return FALSE;
    }
  return replies.count > 0 || chess_setup_checkers (after);
}

/* A rook's move that takes a line within @moves. Unless @any will do, it is a check if possible,
 * and far from the king. */
static ChessMove
find_rung (const ChessSetup *setup, int room, int moves, gboolean any)
{
  ChessSquare lone = find_lone_king (setup);
  ChessMove best = CHESS_NO_MOVE;
  int best_rating = G_MININT;
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count && !(any && best != CHESS_NO_MOVE); i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);
      int rating = 16 * (chess_setup_checkers (&after) != 0) + measure_gap (&after, lone);

      if (rating > best_rating && after.by_role[CHESS_KING] == setup->by_role[CHESS_KING] &&
          gains_line (&after, room, moves - 1))
        {
          best_rating = rating;
          best = list.moves[i];
        }
    }
  return best;
}

static ChessMove
find_fastest (const ChessSetup *setup)
{
  int moves = chess_two_rooks_count (setup);
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count && moves != CHESS_TWO_ROOKS_NO_MATE; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);

      if (chess_setup_is_checkmate (&after))
        return list.moves[i];
      if (chess_setup_count_moves (&after) == 0)
        continue;
      chess_setup_play (&after, chess_two_rooks_defend (&after));
      if (chess_two_rooks_count (&after) < moves)
        return list.moves[i];
    }
  return CHESS_NO_MOVE;
}

static ChessMove
find_next_rung (const ChessSetup *setup)
{
  ChessMove move = chess_two_rooks_count (setup) == 1 ? find_fastest (setup) : CHESS_NO_MOVE;

  for (int moves = 1; moves <= RUNG_MOVES && move == CHESS_NO_MOVE; moves++)
    move = find_rung (setup, measure_room (setup), moves, FALSE);
  return move;
}

/* The ladder is begun only if it reaches the top. Otherwise it and the fastest mate could undo each
 * other's work for ever. */
ChessMove
chess_two_rooks_climb (const ChessSetup *setup)
{
  ChessMove first = find_next_rung (setup);
  ChessSetup now = *setup;

  for (ChessMove move = first; move != CHESS_NO_MOVE; move = find_next_rung (&now))
    {
      chess_setup_play (&now, move);
      if (chess_setup_is_checkmate (&now))
        return first;
      chess_setup_play (&now, chess_two_rooks_defend (&now));
    }
  return find_fastest (setup);
}
