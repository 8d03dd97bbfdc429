#include "model/move-report.h"

#include <glib/gi18n.h>

#include "marks/marks.h"
#include "words/advice/advice.h"

static const ChessReviewedMove *
get_move (ChessGameReview *review, int ply)
{
  return chess_review_get_move (chess_game_review_get_findings (review), ply);
}

static char *
dup_heading (ChessGameReview *review, int ply)
{
  const ChessSetup *setup = &chess_history_get_position (chess_game_review_get_history (review), ply)->setup;

  if (setup->turn == chess_game_review_get_side (review) && !chess_game_review_has_both_sides (review))
    /* Translators: a heading. %d counts the moves of the game. */
    return g_strdup_printf (_ ("Your move %d"), setup->move_number);
  /* Translators: a heading. %d counts the moves of the game. */
  return g_strdup_printf (setup->turn == CHESS_WHITE ? _ ("White’s move %d") : _ ("Black’s move %d"), setup->move_number);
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

  move.praised = move.praised && !chess_game_review_was_helped (review, ply);
  self->heading = dup_heading (review, ply);
  self->verdict = chess_describe_verdict (&move);
  self->glyph = move.praised ? "!" : glyphs[move.verdict];
  self->is_error = move.verdict != CHESS_VERDICT_GOOD;
  self->is_praised = move.praised;
  self->ply = ply;
  self->marks = chess_marks_new ();
  return self;
}

static void
tell (ChessMoveReport *self, const ChessAdvice *advice)
{
  self->text = chess_describe_advice (advice);
  self->line = advice->line;
  self->line_length = advice->line_length;
  chess_marks_add_advice (self->marks, advice);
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

ChessMoveReport *
chess_move_report_new (ChessGameReview *review, int ply)
{
  ChessMove played = chess_history_get_move (chess_game_review_get_history (review), ply);
  const ChessAdvice *reason = &get_move (review, ply)->reason;
  ChessMoveReport *self = report_new (review, ply);

  if (self->is_error && (reason->n_facts == 0 || chess_game_review_would_spoil (review, ply)))
    self->text = g_strdup (tease (reason->cause));
  else if (reason->n_facts == 0)
    {
      self->text = g_strdup (self->verdict);
      self->ply++;
    }
  else
    {
      tell (self, reason);
      self->gives_answer = chess_advice_is_missed (reason);
      self->ply += !self->gives_answer;
    }

  if (self->is_error)
    chess_marks_add_arrow (self->marks, CHESS_MARK_BLUE, chess_move_from (played), chess_move_landing (played));
  return self;
}

ChessMoveReport *
chess_move_report_new_answer (ChessGameReview *review, int ply)
{
  const ChessReviewedMove *move = get_move (review, ply);
  ChessMoveReport *self = report_new (review, ply);

  tell (self, chess_advice_is_missed (&move->reason) && move->reason.n_facts > 0 ? &move->reason : &move->better);
  self->gives_answer = TRUE;
  return self;
}

void
chess_move_report_free (ChessMoveReport *self)
{
  g_free (self->heading);
  g_free (self->text);
  g_array_unref (self->marks);
  g_free (self);
}
