/* The board and the message line on which the review shows its findings. */

#include "ui/review/stage.h"

#include <glib/gi18n.h>

#include "ui/review/advice-marks.h"
#include "ui/widgets/settings.h"
#include "words/advice/advice.h"
#include "words/names.h"

static const struct
{
  const char *glyph, *style;
} looks[] = {
  [CHESS_VERDICT_GOOD] = { "", NULL },
  [CHESS_VERDICT_INACCURACY] = { "?!", "accent" },
  [CHESS_VERDICT_MISTAKE] = { "?", "warning" },
  [CHESS_VERDICT_BLUNDER] = { "??", "error" },
};

void
chess_stage_say (const ChessStage *self,
                 ChessMessageTone tone,
                 const char *lead,
                 const ChessAdvice *advice)
{
  g_autoptr (GArray) marks = chess_marks_new ();
  g_autofree char *sentences = chess_describe_advice (advice);
  g_autofree char *text = g_strjoin (" ", lead ? lead : "", sentences, NULL);

  chess_marks_add_advice (marks, advice);
  chess_board_set_marks (self->board, marks);
  chess_board_set_mode (self->board, CHESS_BOARD_VIEW);
  chess_message_line_show (self->message, tone, g_strstrip (text));
}

void
chess_stage_explain (const ChessStage *self, const ChessReviewedMove *move)
{
  gboolean has_reason = move->reason.n_facts > 0;

  if (move->verdict != CHESS_VERDICT_GOOD)
    chess_stage_say (self, CHESS_MESSAGE_WARNING, has_reason ? NULL : _ ("There is a better move."),
                     &move->reason);
  else
    chess_stage_say (self, move->praised ? CHESS_MESSAGE_SUCCESS : CHESS_MESSAGE_PLAIN,
                     has_reason ? NULL : chess_describe_verdict (move), &move->reason);
}

void
chess_stage_set_ply (const ChessStage *self, const ChessHistory *game, int ply)
{
  chess_board_set_setup (self->board, &chess_history_get_position (game, ply)->setup,
                         ply > 0 ? chess_history_get_move (game, ply - 1) : CHESS_NO_MOVE);
}

const char *
chess_stage_get_glyph (const ChessReviewedMove *move)
{
  return move->praised ? "!" : looks[move->verdict].glyph;
}

const char *
chess_stage_get_style (const ChessReviewedMove *move)
{
  return move->praised ? "success" : looks[move->verdict].style;
}

char *
chess_stage_dup_heading (const ChessHistory *game, int ply, const ChessReviewedMove *move)
{
  const ChessSetup *setup = &chess_history_get_position (game, ply)->setup;
  g_autofree char *name =
      chess_name_move (setup, chess_history_get_move (game, ply), chess_settings_use_figurines ());

  return g_strdup_printf ("%d%s %s%s · %s", setup->move_number,
                          setup->turn == CHESS_WHITE ? "." : "…", name,
                          chess_stage_get_glyph (move), chess_describe_verdict (move));
}
