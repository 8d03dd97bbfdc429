#include "model/move-report.h"

#include <glib/gi18n.h>

#include "marks/marks.h"
#include "words/advice/advice.h"
#include "words/names.h"

static const ChessReviewedMove *
get_move (ChessGameReview *review, int ply)
{
  return chess_review_get_move (chess_game_review_get_findings (review), ply);
}

static const ChessSetup *
get_setup (ChessGameReview *review, int ply)
{
  return &chess_history_get_position (chess_game_review_get_history (review), ply)->setup;
}

static gboolean
is_opponents (ChessGameReview *review, int ply)
{
  return !chess_game_review_has_both_sides (review) &&
         get_setup (review, ply)->turn != chess_game_review_get_side (review);
}

static char *
dup_heading (ChessGameReview *review, int ply)
{
  const ChessSetup *setup = get_setup (review, ply);

  if (!is_opponents (review, ply) && !chess_game_review_has_both_sides (review))
    /* Translators: a heading. %d counts the moves of the game. */
    return g_strdup_printf (_ ("Your move %d"), setup->move_number);
  /* Translators: a heading. %d counts the moves of the game. */
  return g_strdup_printf (setup->turn == CHESS_WHITE ? _ ("White’s move %d")
                                                     : _ ("Black’s move %d"),
                          setup->move_number);
}

static gboolean
is_praised (ChessGameReview *review, int ply)
{
  return get_move (review, ply)->praised && !chess_game_review_was_helped (review, ply);
}

static ChessMoveReport *
report_new (ChessGameReview *review, int ply)
{
  static const char *const glyphs[] = {
    [CHESS_VERDICT_GOOD] = "",
    [CHESS_VERDICT_INACCURACY] = "?!",
    [CHESS_VERDICT_MISTAKE] = "?",
    [CHESS_VERDICT_BLUNDER] = "??",
  };
  ChessReviewedMove move = *get_move (review, ply);
  ChessMoveReport *self = g_new0 (ChessMoveReport, 1);

  move.praised = is_praised (review, ply);
  self->heading = dup_heading (review, ply);
  self->move = is_opponents (review, ply)
                   ? g_strdup ("")
                   : chess_describe_move (
                         get_setup (review, ply),
                         chess_history_get_move (chess_game_review_get_history (review), ply));
  self->verdict = chess_describe_verdict (&move);
  self->glyph = move.praised ? "!" : glyphs[move.verdict];
  self->is_error = move.verdict != CHESS_VERDICT_GOOD && !is_opponents (review, ply);
  self->ply = ply;
  return self;
}

/* A line that is only the move that was played has nothing more to show. */
static void
tell (ChessMoveReport *self,
      ChessGameReview *review,
      ChessMessageTone tone,
      const ChessAdvice *advice)
{
  self->message = chess_message_new_for_advice (tone, NULL, advice);
  if (advice->line_length > 1 || self->gives_answer)
    chess_message_set_line (self->message, get_setup (review, self->ply), advice->line,
                            advice->line_length);
}

static const char *
tease (ChessCause cause)
{
  if (cause == CHESS_CAUSE_MISSES_MATE)
    return _ ("There was a way to checkmate here. Can you find it?");
  if (cause == CHESS_CAUSE_MISSES_CAPTURE || cause == CHESS_CAUSE_MISSES_TACTIC)
    return _ ("There was something to win here. Can you find it?");
  return _ ("There is a better move.");
}

/* The coach's sentences speak to the mover, so none of them suits the opponent's move. */
static ChessMessage *
tell_of_opponent (ChessGameReview *review, int ply, ChessMove played)
{
  const ChessAdvice *reason = &get_move (review, ply)->reason;
  g_autofree char *move = chess_describe_move (get_setup (review, ply), played);
  ChessMessage *message;

  if (get_move (review, ply)->verdict == CHESS_VERDICT_GOOD)
    return chess_message_new (CHESS_MESSAGE_PLAIN, move, NULL);

  message =
      chess_message_new (CHESS_MESSAGE_ADVICE, move, _ ("Your opponent had a better move here."));
  if (ply + 1 == chess_history_get_length (chess_game_review_get_history (review)) ||
      !chess_game_review_would_spoil (review, ply + 1))
    chess_message_set_line (message, get_setup (review, ply), reason->line, reason->line_length);
  return message;
}

ChessMoveReport *
chess_move_report_new (ChessGameReview *review, int ply)
{
  ChessMove played = chess_history_get_move (chess_game_review_get_history (review), ply);
  const ChessAdvice *reason = &get_move (review, ply)->reason;
  ChessMoveReport *self = report_new (review, ply);
  ChessMessageTone tone = self->is_error             ? CHESS_MESSAGE_WARNING
                          : is_praised (review, ply) ? CHESS_MESSAGE_SUCCESS
                                                     : CHESS_MESSAGE_PLAIN;

  if (is_opponents (review, ply))
    {
      self->message = tell_of_opponent (review, ply, played);
      self->ply++;
    }
  else if (self->is_error && (reason->n_facts == 0 || chess_game_review_would_spoil (review, ply)))
    self->message = chess_message_new (tone, tease (reason->cause), NULL);
  else if (reason->n_facts == 0)
    {
      self->message = chess_message_new (tone, self->verdict, NULL);
      self->ply++;
    }
  else
    {
      self->gives_answer = self->is_error && chess_advice_is_missed (reason);
      tell (self, review, tone, reason);
      self->ply += !self->gives_answer;
    }

  if (self->is_error)
    chess_marks_add_arrow (self->message->marks, CHESS_MARK_BLUE, chess_move_from (played),
                           chess_move_landing (played));
  return self;
}

ChessMoveReport *
chess_move_report_new_answer (ChessGameReview *review, int ply)
{
  const ChessReviewedMove *move = get_move (review, ply);
  ChessMoveReport *self = report_new (review, ply);

  self->gives_answer = TRUE;
  tell (self, review, CHESS_MESSAGE_ADVICE,
        chess_advice_is_missed (&move->reason) && move->reason.n_facts > 0 ? &move->reason
                                                                           : &move->better);
  return self;
}

void
chess_move_report_free (ChessMoveReport *self)
{
  g_free (self->heading);
  g_free (self->move);
  chess_message_free (self->message);
  g_free (self);
}
