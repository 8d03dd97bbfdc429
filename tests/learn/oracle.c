/* A second opinion on lessons. It asks the move generator where the judge reads bitboards. */

#include "oracle.h"

#include "core/outcome.h"

#define MATE 500

typedef struct
{
  ChessSetup setup;
  ChessBitboard stars;
  int moves;
} StarState;

static ChessSetup
with_turn (ChessSetup setup, ChessColor color)
{
  if (setup.turn != color)
    chess_setup_pass (&setup);
  return setup;
}

static int
points_of (const ChessSetup *setup, ChessColor color)
{
  static const int points[] = { 1, 3, 3, 5, 9, 0 };
  int sum = 0;

  for (ChessBitboard left = chess_setup_occupied (setup); left;)
    {
      ChessSquare square = chess_bitboard_pop (&left);

      sum += points[chess_setup_role_at (setup, square)] *
             (chess_setup_color_at (setup, square) == color ? 1 : -1);
    }
  return sum;
}

/* The points of the side to move after one free move, or none, and then captures and escapes. */
static int
settle (const ChessSetup *setup, int ply, int alpha, int beta)
{
  gboolean any_move = ply == 0 || chess_setup_checkers (setup);
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  if (list.count == 0)
    return chess_setup_checkers (setup) ? -MATE : 0;
  if (!any_move || ply > 10)
    alpha = MAX (alpha, points_of (setup, setup->turn));

  for (int i = 0; i < list.count && alpha < beta && ply <= 10; i++)
    {
      ChessSetup after = chess_setup_after (setup, list.moves[i]);

      if (any_move || points_of (&after, CHESS_WHITE) != points_of (setup, CHESS_WHITE))
        {
          int value = -settle (&after, ply + 1, -beta, -alpha);

          alpha = MAX (alpha, value);
        }
    }
  return alpha;
}

static gboolean
keeps (const ChessSetup *after, int least)
{
  return settle (after, 0, -least, 1 - least) <= -least;
}

/* What the piece on @from could capture, were it its turn and no king royal. */
static ChessBitboard
prey_of (const ChessSetup *setup, ChessSquare from)
{
  ChessColor color = chess_setup_color_at (setup, from);
  ChessSetup board = with_turn (*setup, color);
  ChessBitboard prey = 0;
  ChessMoveList list;

  for (ChessBitboard kings = setup->by_role[CHESS_KING] & ~chess_bit (from); kings;)
    {
      ChessSquare square = chess_bitboard_pop (&kings);

      chess_setup_put (&board, square, chess_setup_color_at (setup, square), CHESS_KNIGHT);
    }
  if (chess_setup_role_at (setup, from) == CHESS_KING)
    return chess_king_attacks (from) & setup->by_color[chess_color_other (color)];

  chess_setup_list_moves (&board, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_move_from (list.moves[i]) == from)
      prey |= chess_bit (chess_move_to (list.moves[i]));
  return prey & setup->by_color[chess_color_other (color)];
}

static int
count_takers (const ChessSetup *setup, ChessSquare square, ChessColor color)
{
  ChessSetup board = *setup;
  int count = 0;

  chess_setup_put (&board, square, chess_color_other (color), CHESS_KNIGHT);
  for (ChessBitboard left = board.by_color[color]; left;)
    count += (prey_of (&board, chess_bitboard_pop (&left)) & chess_bit (square)) != 0;
  return count;
}

/* Compares what stands behind each prey of @from with that prey: 1 for dearer, -1 for not. */
static gboolean
has_behind (const ChessSetup *setup, ChessSquare from, int sign)
{
  static const int worth[] = { 1, 3, 3, 5, 9, 100 };
  ChessBitboard prey = prey_of (setup, from);

  for (ChessBitboard left = prey; left;)
    {
      ChessSquare front = chess_bitboard_pop (&left);
      ChessSetup lifted = *setup;
      ChessBitboard behind;

      chess_setup_put (&lifted, front, CHESS_WHITE, CHESS_NO_ROLE);
      behind = prey_of (&lifted, from) & ~prey;
      if (behind && (worth[chess_setup_role_at (setup, chess_bitboard_first (behind))] >
                             worth[chess_setup_role_at (setup, front)]
                         ? 1
                         : -1) == sign)
        return TRUE;
    }
  return FALSE;
}

static gboolean
helps_another (ChessGoalPart part, const ChessSetup *before, const ChessSetup *after)
{
  ChessColor us = before->turn;

  for (ChessBitboard left = before->by_color[us] & after->by_color[us]; left;)
    {
      ChessSquare square = chess_bitboard_pop (&left);

      if (part == CHESS_GOAL_DISCOVER
              ? (prey_of (after, square) & ~prey_of (before, square)) != 0
              : count_takers (before, square, after->turn) && !count_takers (before, square, us) &&
                    count_takers (after, square, us))
        return TRUE;
    }
  return FALSE;
}

static gboolean
looks_right (ChessGoalPart part, const ChessSetup *setup, ChessMove move)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessPosition position = { after };
  ChessColor us = setup->turn, them = after.turn;
  ChessSquare to = chess_move_landing (move);
  ChessBitboard taken = setup->by_color[them] & ~after.by_color[them];
  gboolean king_moved = chess_setup_king (setup, us) != chess_setup_king (&after, us);
  gboolean in_check = chess_setup_checkers (setup) != 0;
  const char *name = chess_square_name (to);

  switch (part)
    {
    case CHESS_GOAL_ESCAPE:
      return in_check;
    case CHESS_GOAL_FLEE:
      return in_check && king_moved;
    case CHESS_GOAL_BLOCK:
      return in_check && !king_moved && !taken;
    case CHESS_GOAL_CAPTURE_CHECKER:
      return taken && taken == chess_setup_checkers (setup);
    case CHESS_GOAL_CASTLE:
      return king_moved && chess_setup_pieces (setup, us, CHESS_ROOK) !=
                               chess_setup_pieces (&after, us, CHESS_ROOK);
    case CHESS_GOAL_EN_PASSANT:
      return taken && taken != chess_bit (to);
    case CHESS_GOAL_PROMOTE:
      return chess_setup_role_at (setup, chess_move_from (move)) !=
             chess_setup_role_at (&after, to);
    case CHESS_GOAL_CAPTURE:
      return taken != 0;
    case CHESS_GOAL_CHECK:
      return count_takers (&after, chess_setup_king (&after, them), us) > 0;
    case CHESS_GOAL_STALEMATE:
      return chess_position_get_outcome (&position).ending == CHESS_ENDING_STALEMATE;
    case CHESS_GOAL_DRAW:
      return chess_position_get_outcome (&position).result == CHESS_RESULT_DRAW;
    case CHESS_GOAL_ATTACK:
    case CHESS_GOAL_FORK:
      return chess_bitboard_count (prey_of (&after, to)) > (part == CHESS_GOAL_FORK);
    case CHESS_GOAL_PIN:
    case CHESS_GOAL_SKEWER:
      return has_behind (&after, to, part == CHESS_GOAL_PIN ? 1 : -1);
    case CHESS_GOAL_CENTRE:
      return chess_setup_role_at (&after, to) == CHESS_PAWN && strstr ("d4 e4 d5 e5", name);
    case CHESS_GOAL_DEVELOP:
      return strchr ("NB", chess_role_letter (chess_setup_role_at (&after, to))) &&
             !strchr ("ah", name[0]) && chess_square_name (chess_move_from (move))[1] == "18"[us];
    default:
      return helps_another (part, setup, &after);
    }
}

/* Whether @move mates or, unless @least is MATE, secures @least points, in @within moves. */
static gboolean
gets_there (const ChessSetup *setup, ChessMove move, int least, int within)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessMoveList replies, moves;

  chess_setup_list_moves (&after, &replies);
  if (replies.count == 0)
    return chess_setup_checkers (&after) != 0;
  if (least < MATE && points_of (&after, setup->turn) >= least && keeps (&after, least))
    return TRUE;

  for (int i = 0; within > 1 && i < replies.count; i++)
    {
      ChessSetup next = chess_setup_after (&after, replies.moves[i]);
      gboolean answered = FALSE;

      chess_setup_list_moves (&next, &moves);
      for (int j = 0; j < moves.count && !answered; j++)
        answered = gets_there (&next, moves.moves[j], least, within - 1);
      if (!answered)
        return FALSE;
    }
  return within > 1;
}

gboolean
oracle_accepts (const ChessGoal *goal, const ChessSetup *setup, ChessMove move)
{
  ChessSetup after = chess_setup_after (setup, move);
  int points = points_of (setup, setup->turn);

  if (chess_setup_is_checkmate (&after))
    return TRUE;
  for (ChessGoalPart part = 0; part < CHESS_GOAL_MATE; part++)
    if (chess_goal_has (goal, part) && !looks_right (part, setup, move))
      return FALSE;

  return (!chess_goal_has (goal, CHESS_GOAL_MATE) ||
          gets_there (setup, move, MATE, goal->within)) &&
         (!chess_goal_has (goal, CHESS_GOAL_WIN) ||
          gets_there (setup, move, points + goal->points, goal->within)) &&
         (!chess_goal_has (goal, CHESS_GOAL_SAFE) || keeps (&after, points));
}

ChessGoal
oracle_rest_of (const ChessGoal *goal, const ChessSetup *before, const ChessSetup *after)
{
  return (
      ChessGoal){ 1U << (chess_goal_has (goal, CHESS_GOAL_MATE) ? CHESS_GOAL_MATE : CHESS_GOAL_WIN),
                  goal->points + points_of (before, before->turn) - points_of (after, before->turn),
                  goal->within - 1 };
}

gboolean
oracle_can_capture (const ChessSetup *setup)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_setup_captured_role (setup, list.moves[i]) != CHESS_NO_ROLE)
      return TRUE;
  return FALSE;
}

gboolean
oracle_may_move (const ChessGoal *goal, const ChessSetup *setup, ChessMove move)
{
  return goal->roles == 0 ||
         goal->roles & 1U << chess_setup_role_at (setup, chess_move_from (move));
}

int
oracle_count_star_moves (const ChessSetup *setup, ChessBitboard stars, const ChessGoal *goal)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (StarState));
  StarState start = { *setup, stars, 0 };

  g_array_append_val (queue, start);
  for (guint head = 0; stars && head < queue->len; head++)
    {
      StarState state = g_array_index (queue, StarState, head);
      ChessMoveList list;

      chess_setup_list_moves (&state.setup, &list);
      for (int i = 0; i < list.count; i++)
        {
          ChessSetup after = chess_setup_after (&state.setup, list.moves[i]);
          StarState next = { with_turn (after, setup->turn),
                             state.stars & ~after.by_color[setup->turn], state.moves + 1 };
          guint64 key[] = { chess_setup_hash (&next.setup), next.stars };

          if (!oracle_may_move (goal, &state.setup, list.moves[i]) ||
              (chess_goal_has (goal, CHESS_GOAL_SAFE) && oracle_can_capture (&after)) ||
              (!chess_goal_has (goal, CHESS_GOAL_PROMOTE) &&
               chess_move_promotion (list.moves[i]) != CHESS_NO_ROLE))
            continue;
          if (!next.stars)
            return next.moves;
          if (g_hash_table_add (seen, g_bytes_new (key, sizeof key)))
            g_array_append_val (queue, next);
        }
    }
  return stars ? -1 : 0;
}
