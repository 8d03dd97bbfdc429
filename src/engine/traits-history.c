/* The traits that relate a move to those before it. */

#include "engine/traits-private.h"

/* How many of the mover's own moves are remembered. */
#define MEMORY 4

static void
describe_reply (const ChessMoveView *view, const ChessSetup *earlier, ChessMove last)
{
  const ChessSetup *before = view->before;
  ChessSquare square = chess_move_landing (last);
  ChessRole role = chess_setup_occupant (before, square);
  ChessBitboard reach = chess_attacks (role, view->them, square, chess_setup_occupied (before));
  ChessBitboard new_reach =
      chess_attacks (role, view->them, square, chess_setup_occupied (&view->after.setup));
  ChessBitboard targets = reach & before->by_color[view->us] & ~chess_bit (view->from);
  bool captured = chess_setup_captured_role (earlier, last) != CHESS_NO_ROLE;
  bool chased = reach & chess_bit (view->from), approaches = new_reach & chess_bit (view->to);
  bool attacks = view->new_reach & chess_bit (square);
  bool let_in = (chess_between (view->from, view->to) | chess_bit (view->to)) &
                chess_bit (chess_move_from (last));
  bool guards = targets & view->new_reach & ~view->old_reach;
  bool abandons = targets & view->old_reach & ~view->new_reach;
  bool blocks = targets & ~new_reach;

  chess_traits_set (view->traits, CHESS_TRAIT_REPLY,
                    captured * 6 + chess_min (chess_square_distance (view->to, square), 5));
  chess_traits_set (view->traits, CHESS_TRAIT_REPLY_ATTACK,
                    chased | attacks << 1 | approaches << 2 | let_in << 3);
  chess_traits_set (view->traits, CHESS_TRAIT_REPLY_TARGET,
                    chess_move_view_offset (view, square, view->to));
  chess_traits_set (view->traits, CHESS_TRAIT_REPLY_ORIGIN,
                    chess_move_view_offset (view, square, view->from));
  chess_traits_set (view->traits, CHESS_TRAIT_PARRY,
                    guards | abandons << 1 | blocks << 2 |
                        !!(targets & ~before->by_role[CHESS_PAWN]) << 3);
}

static void
describe_sequel (const ChessMoveView *view, ChessMove own_last)
{
  ChessSquare origin = chess_move_from (own_last), square = chess_move_landing (own_last);
  int sequel;

  if (view->from == square)
    sequel = view->to == origin ? 0 : 1 + (view->victim != CHESS_NO_ROLE);
  else if (view->to == origin || chess_between (view->from, view->to) & chess_bit (origin))
    sequel = 3;
  else
    sequel = 4 + CHESS_GRADE (chess_square_distance (view->to, square), 1, 3, 5);
  chess_traits_set (view->traits, CHESS_TRAIT_SEQUEL, sequel);
  chess_traits_set (view->traits, CHESS_TRAIT_SEQUEL_ORIGIN,
                    chess_move_view_offset (view, square, view->from));
}

/* How many turns the piece has stood still. */
static int
get_recency (const ChessMoveView *view, const ChessHistory *history)
{
  int ply = chess_history_get_length (history) - 2;

  for (int turns = 0; turns < MEMORY && ply >= 0; turns++, ply -= 2)
    if (chess_move_landing (chess_history_get_move (history, ply)) == view->from)
      return turns;
  return MEMORY;
}

/* Whether the same move could be made in @earlier, taking the same thing. */
static bool
was_possible (const ChessMoveView *view, const ChessSetup *earlier)
{
  ChessBitboard occupied = chess_setup_occupied (earlier);

  return chess_setup_pieces (earlier, view->us, view->role) & chess_bit (view->from) &&
         !(chess_between (view->from, chess_move_to (view->move)) & occupied) &&
         chess_setup_role_at (earlier, view->to) == chess_setup_role_at (view->before, view->to);
}

/* A move that was passed up is seldom played later, unless its square has changed hands. */
static void
describe_passed_up (const ChessMoveView *view, const ChessHistory *history)
{
  int ply = chess_history_get_length (history) - 2, turns = 0;
  const ChessSetup *earlier = &chess_history_get_position (history, ply)->setup;
  bool was_covered = chess_attackers_of (earlier, view->to, view->them);
  bool newly_backed = chess_attackers_of (view->before, view->to, view->us) &
                      ~chess_attackers_of (earlier, view->to, view->us) & ~chess_bit (view->from);

  for (; turns < MEMORY - 1 && ply >= 0; turns++, ply -= 2)
    if (!was_possible (view, &chess_history_get_position (history, ply)->setup))
      break;
  chess_traits_set (view->traits, CHESS_TRAIT_PASSED_UP,
                    turns * 4 + was_covered * 2 + newly_backed);
}

void
chess_traits_describe_history (const ChessMoveView *view, const ChessHistory *history)
{
  int length = chess_history_get_length (history);

  describe_reply (view, &chess_history_get_position (history, length - 1)->setup,
                  chess_history_get_move (history, length - 1));
  describe_sequel (view, chess_history_get_move (history, length - 2));
  describe_passed_up (view, history);
  chess_traits_set (view->traits, CHESS_TRAIT_RECENCY, get_recency (view, history));
}
