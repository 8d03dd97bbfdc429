/* What the runner says, made from a step's goal. */

#include "learn/remarks.h"

#include <glib/gi18n.h>

#include "learn/stars.h"

/* Each says what the goal needs, so it serves both as a hint and as the reason why a move fell
 * short of it. */
static const char *const needs[CHESS_N_GOALS] = {
  [CHESS_GOAL_ESCAPE] = N_ ("Can you move your king, block the check, or capture the attacker?"),
  [CHESS_GOAL_FLEE] = N_ ("This time, move the king itself to a safe square."),
  [CHESS_GOAL_BLOCK] = N_ ("To block, put a piece between your king and the attacker."),
  [CHESS_GOAL_CAPTURE_CHECKER] = N_ ("This time, capture the piece that gives check."),
  [CHESS_GOAL_CASTLE] = N_ ("To castle, move your king two squares towards a rook."),
  [CHESS_GOAL_EN_PASSANT] =
      N_ ("For en passant, move your pawn to the square that the other pawn skipped."),
  [CHESS_GOAL_PROMOTE] = N_ ("To promote, a pawn must reach the far end of the board."),
  [CHESS_GOAL_CAPTURE] = N_ ("To capture, land on a square where an enemy piece stands."),
  [CHESS_GOAL_CHECK] = N_ ("To give check, a piece must attack the enemy king."),
  [CHESS_GOAL_STALEMATE] =
      N_ ("For stalemate, the other side must have no move and not be in check."),
  [CHESS_GOAL_DRAW] = N_ ("Look for a move that leaves the other side no way to win."),
  [CHESS_GOAL_ATTACK] = N_ ("To attack a piece, stand where you could capture it next."),
  [CHESS_GOAL_GUARD] =
      N_ ("To guard a piece, leave it where it is and aim another piece at its square."),
  [CHESS_GOAL_FORK] = N_ ("For a fork, one piece must attack two at once."),
  [CHESS_GOAL_PIN] = N_ ("For a pin, attack a piece that has a bigger one behind it."),
  [CHESS_GOAL_SKEWER] = N_ ("For a skewer, attack a big piece that has another behind it."),
  [CHESS_GOAL_DISCOVER] = N_ ("For a discovered attack, move one piece out of another's way."),
  [CHESS_GOAL_CENTRE] = N_ ("A pawn must reach one of the four squares in the middle."),
  [CHESS_GOAL_DEVELOP] = N_ ("Bring a new knight or bishop out towards the middle."),
  [CHESS_GOAL_MATE] = N_ ("Look at every check. Where could the king go after each one?"),
  [CHESS_GOAL_WIN] = N_ ("Look at every capture. What could be captured in return?"),
  [CHESS_GOAL_SAFE] = N_ ("Look at what the other side could do next."),
  [CHESS_GOAL_RACE] = N_ ("Count how many moves each pawn needs to reach the far end."),
};

static char *
with_square (const char *format, ChessSquare square)
{
  return g_strdup_printf (format, chess_square_name (square));
}

static const char *
describe_capture (const ChessSetup *after, ChessMove reply)
{
  static const char *const losses[] = {
    [CHESS_PAWN] = N_ ("Now your pawn is captured."),
    [CHESS_KNIGHT] = N_ ("Now your knight is captured."),
    [CHESS_BISHOP] = N_ ("Now your bishop is captured."),
    [CHESS_ROOK] = N_ ("Now your rook is captured."),
    [CHESS_QUEEN] = N_ ("Now your queen is captured."),
  };

  return _ (losses[chess_setup_captured_role (after, reply)]);
}

static char *
explain_no_mate (const ChessSetup *after, ChessMove reply)
{
  ChessSquare to = chess_move_to (reply);

  if (!chess_setup_checkers (after))
    return g_strdup (_ ("That is not check, so it cannot be checkmate."));
  if (chess_setup_captured_role (after, reply) != CHESS_NO_ROLE)
    return g_strdup (describe_capture (after, reply));
  if (chess_setup_role_at (after, chess_move_from (reply)) == CHESS_KING)
    /* Translators: %s is a square, such as e4. */
    return with_square (_ ("That is check, but the king escapes to %s."), to);
  /* Translators: %s is a square, such as e4. */
  return with_square (_ ("That is check, but it is blocked on %s."), to);
}

static char *
explain_loss (const ChessSetup *before, ChessMove move, const ChessStepRuling *ruling)
{
  ChessSetup after = chess_setup_after (before, move);
  ChessRole lost = chess_setup_captured_role (&after, ruling->reply);
  ChessRole taken = chess_setup_captured_role (before, move);

  if (lost != CHESS_NO_ROLE && taken != CHESS_NO_ROLE &&
      chess_move_to (move) == chess_move_to (ruling->reply))
    return g_strjoin (" ", _ ("That piece was guarded."), describe_capture (&after, ruling->reply),
                      NULL);
  if (lost != CHESS_NO_ROLE)
    return g_strdup (describe_capture (&after, ruling->reply));
  if (ruling->part == CHESS_GOAL_SAFE)
    return g_strdup (_ ("After this reply, you will lose more than you gain."));
  return g_strdup (_ ("Another move wins more than that."));
}

static char *
explain_missed_goal (const ChessStepState *state, ChessMove move, const ChessStepRuling *ruling)
{
  ChessSetup after = chess_setup_after (&state->scene.setup, move);

  if (ruling->part < CHESS_GOAL_MATE)
    return g_strdup (_ (needs[ruling->part]));
  if (ruling->reply == CHESS_NO_MOVE)
    return g_strdup (_ ("Another move wins more than that."));
  if (ruling->part != CHESS_GOAL_MATE)
    return explain_loss (&state->scene.setup, move, ruling);
  if (state->goal.within > 1)
    return g_strdup (_ ("After this reply, there is no checkmate in time."));
  return explain_no_mate (&after, ruling->reply);
}

char *
chess_remark_on_mistake (const ChessStep *step,
                         const ChessStepState *state,
                         ChessMove move,
                         const ChessStepRuling *ruling)
{
  ChessSetup after = chess_setup_after (&state->scene.setup, move);
  gboolean captured = FALSE;

  if (ruling->reply != CHESS_NO_MOVE)
    {
      ChessSetup end = chess_setup_after (&after, ruling->reply);

      if (chess_setup_is_checkmate (&end))
        return g_strdup (_ ("That lets the other side give checkmate."));
      captured = chess_setup_captured_role (&after, ruling->reply) != CHESS_NO_ROLE;
    }
  if (step->kind != CHESS_STEP_STARS && ruling->kind != CHESS_RULED_OTHER_PIECE &&
      chess_goal_is_stalemate (&after))
    return g_strdup (
        _ ("That is stalemate: the other side has no move but is not in check, so nobody wins."));

  switch (ruling->kind)
    {
    case CHESS_RULED_MISSES_GOAL:
      return explain_missed_goal (state, move, ruling);
    case CHESS_RULED_STRANDED:
      return g_strdup (_ ("From there you could not reach every star."));
    case CHESS_RULED_GIVES_UP_WIN:
      return g_strdup (captured ? describe_capture (&after, ruling->reply)
                                : _ ("After that move, the other side can hold a draw."));
    case CHESS_RULED_GIVES_UP_DRAW:
      return g_strdup (_ ("After that move, the other side can force a win."));
    case CHESS_RULED_OUT_OF_MOVES:
      return g_strdup (_ ("That took too many moves. Start again."));
    case CHESS_RULED_RACE_LOST:
      return g_strdup (chess_move_kind (ruling->reply) == CHESS_MOVE_PROMOTION
                           ? _ ("The other side’s pawn reached the far end first. Start again.")
                           : _ ("You have no move left, so the other side wins. Start again."));
    case CHESS_RULED_OTHER_PIECE:
      return g_strdup (chess_remark_on_other_piece ());
    default:
      if (chess_step_get_correction (step))
        return g_strdup (chess_step_get_correction (step));
      return g_strdup (_ ("That is not the move that was asked for."));
    }
}

const char *
chess_remark_on_other_piece (void)
{
  return _ ("That piece stays where it is this time.");
}

const char *
chess_remark_on_refusal (const ChessRefusal *refusal)
{
  switch (refusal->reason)
    {
    case CHESS_REFUSAL_NO_PIECE:
    case CHESS_REFUSAL_NOT_YOUR_PIECE:
      return _ ("Choose your own piece first, and then where it should go.");
    case CHESS_REFUSAL_OWN_PIECE:
      return _ ("You cannot capture your own piece.");
    case CHESS_REFUSAL_BLOCKED:
      return _ ("A piece is in the way, and yours cannot jump over it.");
    case CHESS_REFUSAL_PAWN_BLOCKED:
      return _ ("A pawn cannot jump, or capture straight ahead.");
    case CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE:
      return _ ("A pawn moves diagonally only when it captures.");
    case CHESS_REFUSAL_KING_INTO_CHECK:
      return _ ("Your king may never stand where he could be captured.");
    default:
      return NULL;
    }
}

const char *
chess_remark_on_success (const ChessStep *step, const ChessSetup *end)
{
  static const char *const praise[] = { N_ ("Well done!"), N_ ("That's it!"), N_ ("Very good!") };

  if (step->why)
    return chess_lesson_translate (step->why);
  if (chess_referee_takes (step) && chess_setup_is_checkmate (end))
    return _ ("Checkmate! Well done.");
  return _ (praise[g_str_hash (step->key) % G_N_ELEMENTS (praise)]);
}

static const char *
hint_stars (const ChessStepState *state)
{
  int budget = CHESS_ANSWER_BUDGET;

  if (chess_stars_solve (&state->scene.setup, state->stars, &state->goal, NULL, &budget) ==
      chess_bitboard_count (state->stars))
    return _ ("Plan your path first. Every move can land on a star.");
  return _ ("Plan your path first. You may need to stop on an empty square.");
}

const char *
chess_remark_hint (const ChessStep *step, const ChessStepState *state, GArray *marks)
{
  const ChessSetup *setup = &state->scene.setup;
  ChessMove move = chess_method_fits (step->method, setup)
                       ? chess_method_choose (step->method, setup)
                       : CHESS_NO_MOVE;

  if (move != CHESS_NO_MOVE)
    return chess_method_explain (step->method, setup, move, marks);
  if (step->hint && (state->moves == 0 || step->kind != CHESS_STEP_LINE))
    return chess_lesson_translate (step->hint);
  if (step->kind == CHESS_STEP_STARS)
    return hint_stars (state);
  if (step->kind != CHESS_STEP_PLAY_OUT || chess_goal_has (&state->goal, CHESS_GOAL_RACE))
    for (ChessGoalPart part = 0; part < CHESS_N_GOALS; part++)
      if (chess_goal_has (&state->goal, part))
        return _ (needs[part]);
  return _ ("Read the task again, and look at the whole board.");
}

char *
chess_describe_stars (int stars)
{
  return g_strdup_printf (_ ("Stars: %d of 3"), stars);
}
