/* Brings live analysis to the viewer's board: the bar, the arrow and the coach's words. */

#include "ui/viewer/game-viewer-private.h"

#include "model/line-text.h"

/* The bar holds still while the engine begins, and otherwise shows what the file says. */
static void
update_bar (ChessGameViewer *self, const ChessEngineLines *found)
{
  ChessPgnEval eval;

  if (found->count > 0)
    {
      eval = chess_engine_line_get_eval (&found->lines[0], &self->scene.setup);
      chess_eval_bar_show (self->bar, &eval);
    }
  else if (chess_pgn_comment_get_eval (self->node->comments[CHESS_PGN_AFTER_MOVE], &eval))
    chess_eval_bar_show (self->bar, &eval);
  else if (!chess_analyser_is_enabled (self->analyser) ||
           chess_analyser_get_problem (self->analyser) != NULL ||
           chess_analyser_get_setup (self->analyser) == NULL)
    chess_eval_bar_show (self->bar, NULL);
}

/* A new arrow has the whole board painted again, so the same one is left alone. */
static void
changed_cb (ChessGameViewer *self)
{
  const ChessEngineLines *found = chess_analyser_get_lines (self->analyser);
  ChessMove best = found->count > 0 ? found->lines[0].moves[0] : CHESS_NO_MOVE;
  g_autoptr (GArray) marks = chess_marks_new ();

  update_bar (self, found);
  if (best == self->best)
    return;

  self->best = best;
  if (best != CHESS_NO_MOVE)
    chess_marks_add_arrow (marks, CHESS_MARK_BLUE, chess_move_from (best),
                           chess_move_landing (best));
  chess_presenter_set_marks (self->presenter, CHESS_LAYER_ANALYSIS, marks);
  if (best == CHESS_NO_MOVE)
    chess_game_viewer_say_node (self);
}

static void
explained_cb (ChessGameViewer *self, const ChessAdvice *advice)
{
  g_autoptr (ChessMessage) message = NULL;

  if (self->holds_message)
    return;

  /* The move has its arrow already. */
  message = chess_message_new_for_advice (CHESS_MESSAGE_ADVICE, NULL, advice);
  for (guint i = message->marks->len; i-- > 0;)
    if (g_array_index (message->marks, ChessMark, i).from == chess_move_from (self->best))
      g_array_remove_index (message->marks, i);
  chess_presenter_tell (self->presenter, message);
}

void
chess_game_viewer_play_line (ChessGameViewer *self, int rank)
{
  ChessEngineLines found = *chess_analyser_get_lines (self->analyser);
  ChessPgnNode *end, *first;

  if (rank < 0 || rank >= found.count)
    return;

  end = first = chess_game_viewer_play (self, found.lines[rank].moves, found.lines[rank].length);
  if (end == NULL)
    return;

  while (first->ply > self->node->ply + 1)
    first = first->parent;
  chess_game_viewer_go_to (self, first);
  self->line_end = end;
}

void
chess_game_viewer_add_analysis (ChessGameViewer *self)
{
  self->analyser = chess_analyser_new (self->coach, self->source);
  chess_analysis_panel_set_analyser (self->analysis, self->analyser);
  g_signal_connect_object (self->analyser, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analyser, "explained", G_CALLBACK (explained_cb), self,
                           G_CONNECT_SWAPPED);
}
