#include "ui/viewer/game-viewer-private.h"

#include <glib/gi18n.h>

#include "book/opening.h"
#include "pgn/names.h"
#include "pgn/transcript.h"
#include "ui/viewer/template.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"
#include "words/names.h"

/* The whole comment is among the moves. */
#define MAX_MESSAGE_CHARS 110

G_DEFINE_FINAL_TYPE (ChessGameViewer, chess_game_viewer, ADW_TYPE_BIN)

static guint play_from_signal, review_signal, shown_signal, closed_signal;

static void
cancel_hint (ChessGameViewer *self)
{
  g_cancellable_cancel (self->hint);
  g_clear_object (&self->hint);
}

static void
hold_message (ChessGameViewer *self)
{
  cancel_hint (self);
  self->holds_message = TRUE;
}

static char *
describe_move (const ChessPgnGame *game, const ChessPgnNode *node)
{
  ChessPosition before;

  if (node->parent == NULL && node->next == NULL)
    return g_strdup (_ ("Play the moves of a game, or try your own ideas."));
  if (node->parent == NULL)
    return g_strdup (_ ("Step through the game, or try your own moves."));
  if (node->move == CHESS_PGN_NULL_MOVE)
    return g_strdup (_ ("This turn is skipped."));
  before = chess_pgn_game_get_position (game, node->parent);
  return chess_describe_move (&before.setup, node->move);
}

/* Says the fault that ends the game here, or else the comment, or else the move. */
void
chess_game_viewer_say_node (ChessGameViewer *self)
{
  const ChessPgnNode *node = self->node;
  const GError *fault = chess_pgn_game_get_error (self->game);
  g_autofree char *words =
      chess_pgn_transcript_dup_words (node->comments[CHESS_PGN_AFTER_MOVE], MAX_MESSAGE_CHARS);
  g_autofree char *move = describe_move (self->game, node);
  g_autofree char *spoken = g_strjoin (" ", move, g_strdelimit (words, "\n", ' '), NULL);

  self->holds_message = fault != NULL && node->depth == 0 && node->next == NULL;
  if (self->holds_message)
    {
      chess_presenter_say (self->presenter, CHESS_MESSAGE_WARNING, fault->message);
      return;
    }
  chess_presenter_say (self->presenter, CHESS_MESSAGE_PLAIN, *words != '\0' ? words : move);
  chess_presenter_announce (self->presenter, g_strchomp (spoken));
}

void
chess_game_viewer_report_scene (ChessGameViewer *self)
{
  g_clear_pointer (&self->scene.marks, g_array_unref);
  self->scene.marks = chess_pgn_comment_dup_marks (self->node->comments[CHESS_PGN_AFTER_MOVE]);
  g_signal_emit (self, shown_signal, 0);
}

static void
show_opening (ChessGameViewer *self, const ChessHistory *history)
{
  const ChessOpening *opening = chess_opening_find (history, chess_history_get_length (history));
  g_autofree char *name = opening != NULL ? chess_opening_dup_name (opening) : NULL;
  g_autofree char *text = opening != NULL ? chess_pgn_name_occasion (opening->eco, name) : NULL;

  gtk_label_set_text (self->opening, text != NULL ? text : _ ("Moves"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->opening), text);
}

/* Each side's clock is in the comment after its last move. */
static void
show_clocks (ChessGameViewer *self)
{
  ChessColor mover = chess_color_other (self->scene.setup.turn);
  g_autoptr (GString) text = g_string_new (NULL);

  for (ChessColor color = 0; color < CHESS_N_COLORS; color++)
    {
      const ChessPgnNode *node = color == mover ? self->node : self->node->parent;
      int seconds =
          node != NULL ? chess_pgn_comment_get_clock (node->comments[CHESS_PGN_AFTER_MOVE]) : -1;
      g_autofree char *time = seconds >= 0 ? chess_pgn_name_clock (seconds) : NULL;

      if (time != NULL)
        g_string_append_printf (text, "%s%s %s", text->len > 0 ? " · " : "",
                                chess_name_color (color), time);
    }
  gtk_label_set_text (self->clocks, text->str);
}

/* The moves that led to the one shown, or after a skipped turn only its position. */
static ChessHistory *
dup_history (ChessGameViewer *self)
{
  g_autoptr (ChessHistory) history = chess_pgn_game_dup_history (self->game, self->node);
  ChessPosition position;

  if (chess_history_get_length (history) == self->node->ply)
    return g_steal_pointer (&history);

  position = chess_pgn_game_get_position (self->game, self->node);
  return chess_history_new (&position);
}

static void
update_actions (ChessGameViewer *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const ChessPgnNode *first = chess_pgn_game_get_root (self->game)->next;

  gtk_widget_action_set_enabled (widget, "viewer.review",
                                 chess_pgn_game_has_kings (self->game) && first != NULL &&
                                     first->move != CHESS_PGN_NULL_MOVE);
  chess_game_viewer_update_edits (self);
}

static void
show_node (ChessGameViewer *self)
{
  g_autoptr (ChessHistory) history = dup_history (self);
  const ChessPosition *position = chess_history_get_current (history);
  gboolean open = chess_pgn_game_has_kings (self->game) &&
                  chess_position_get_outcome (position).ending == CHESS_ENDING_NONE;

  cancel_hint (self);
  self->scene.setup = position->setup;
  self->scene.last_move = self->node->move;
  self->best = CHESS_NO_MOVE;
  chess_game_viewer_report_scene (self);

  chess_move_text_set_current (self->moves, self->node);
  chess_presenter_show_setup (self->presenter, &position->setup, self->node->move);
  chess_presenter_set_marks (self->presenter, CHESS_LAYER_USER, self->scene.marks);
  chess_game_viewer_say_node (self);
  chess_analyser_set_history (self->analyser, open ? history : NULL);
  show_opening (self, history);
  show_clocks (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "viewer.hint", open);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "viewer.play", open);
  update_actions (self);
}

void
chess_game_viewer_go_to (ChessGameViewer *self, ChessPgnNode *node)
{
  /* A comment being typed belongs to the move shown now. */
  gtk_popover_popdown (GTK_POPOVER (self->comment_popover));
  if (node != NULL)
    self->node = node;
  show_node (self);
}

/* Stays put if there is no such move. */
static void
go_to (ChessGameViewer *self, ChessPgnNode *node)
{
  if (node != NULL)
    chess_game_viewer_go_to (self, node);
}

static void
show_moves (ChessGameViewer *self)
{
  chess_move_text_set_game (self->moves, self->game);
  chess_move_text_set_current (self->moves, self->node);
}

/* A long game is too slow to lay out for each letter of a comment. */
static void
document_changed_cb (ChessGameViewer *self)
{
  self->line_end = NULL;
  if (!gtk_widget_get_visible (GTK_WIDGET (self->comment_popover)))
    show_moves (self);
  update_actions (self);
}

static void
moved_cb (ChessGameViewer *self, guint value)
{
  ChessMove move = value;

  self->line_end = NULL;
  go_to (self, chess_game_viewer_play (self, &move, 1));
}

static void
comment_edited_cb (ChessGameViewer *self, const char *words)
{
  chess_pgn_document_set_words (self->document, self->node, words);
}

static void
comment_closed_cb (ChessGameViewer *self)
{
  if (!chess_comment_popover_is_modified (self->comment_popover))
    return;

  show_moves (self);
  chess_game_viewer_say_node (self);
}

static void
hint_cb (GObject *coach, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree ChessHint *hint = chess_coach_hint_finish (CHESS_COACH (coach), result, &error);
  ChessGameViewer *self = data;

  if (hint != NULL)
    chess_presenter_advise (self->presenter, CHESS_MESSAGE_ADVICE, NULL,
                            &hint->steps[CHESS_HINT_MOVE]);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    chess_show_toast (GTK_WIDGET (self), error->message);
}

static void
selected_cb (ChessGameViewer *self, ChessPgnNode *node)
{
  self->line_end = NULL;
  go_to (self, node);
}

static void
first_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  selected_cb (self, chess_pgn_game_get_root (self->game));
}

static void
previous_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  /* Whoever backs out of a line has done with it. */
  if (self->node->parent != NULL && self->node->parent->next != self->node)
    self->line_end = NULL;
  go_to (self, self->node->parent);
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  ChessPgnNode *next = self->line_end;

  while (next != NULL && next->parent != self->node)
    next = next->parent;
  go_to (self, next != NULL ? next : self->node->next);
}

static void
last_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  go_to (self, chess_pgn_game_get_end (self->game));
}

static void
earlier_variation_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  ChessPgnNode *earlier = self->node->parent != NULL ? self->node->parent->next : NULL;

  while (earlier != NULL && earlier->alternative != self->node)
    earlier = earlier->alternative;
  go_to (self, earlier);
}

static void
later_variation_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  go_to (self, self->node->alternative);
}

static void
flip_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  chess_game_viewer_set_flipped (self, !self->scene.flipped);
}

static void
analyse_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessAnalyser *analyser = CHESS_GAME_VIEWER (widget)->analyser;

  g_object_set (analyser, "enabled", !chess_analyser_is_enabled (analyser), NULL);
}

static void
line_action (GtkWidget *widget, const char *name, GVariant *rank)
{
  chess_game_viewer_play_line (CHESS_GAME_VIEWER (widget), g_variant_get_int32 (rank));
}

static void
hint_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  g_autoptr (ChessHistory) history = dup_history (self);

  hold_message (self);
  self->hint = g_cancellable_new ();
  chess_coach_hint_async (self->coach, self->source, history, self->hint, hint_cb, self);
}

static void
comment_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  g_autofree char *words = chess_pgn_comment_dup_words (self->node->comments[CHESS_PGN_AFTER_MOVE]);

  chess_comment_popover_open (self->comment_popover, self->comment_button, words);
}

static void
review_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  g_autoptr (ChessHistory) history = chess_pgn_game_dup_history (self->game, NULL);
  g_autoptr (GError) error = NULL;

  if (chess_coach_check_history (self->coach, self->source, history, &error))
    g_signal_emit (self, review_signal, 0, history);
  else
    chess_show_toast (widget, error->message);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  g_autoptr (ChessHistory) history = dup_history (self);
  g_autoptr (GError) error = NULL;

  if (chess_coach_check_history (self->coach, self->source, history, &error))
    chess_game_header_leave (self->header, "viewer.play-now");
  else
    chess_show_toast (widget, error->message);
}

static void
play_now_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  ChessPosition position = chess_pgn_game_get_position (self->game, self->node);

  g_signal_emit (self, play_from_signal, 0, &position);
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  chess_game_header_leave (self->header, "viewer.close-now");
}

static void
close_now_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (ChessGameViewer) self = g_object_ref (CHESS_GAME_VIEWER (widget));

  g_signal_emit (self, closed_signal, 0);
}

static gboolean
chess_game_viewer_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHESS_GAME_VIEWER (widget)->moves));
}

static void
chess_game_viewer_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (chess_game_viewer_parent_class)->map (widget);

  g_signal_emit (widget, shown_signal, 0);
}

static void
chess_game_viewer_dispose (GObject *object)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (object);

  cancel_hint (self);
  if (self->analyser != NULL)
    g_signal_handlers_disconnect_by_data (self->analyser, self);
  G_OBJECT_CLASS (chess_game_viewer_parent_class)->dispose (object);
  g_clear_object (&self->analyser);
  g_clear_object (&self->edits);
  g_clear_object (&self->notebook);
  g_clear_pointer (&self->scene.marks, g_array_unref);
  g_clear_object (&self->document);
  g_clear_object (&self->source);
  g_clear_object (&self->coach);
}

static void
chess_game_viewer_class_init (ChessGameViewerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_game_viewer_dispose;
  widget_class->map = chess_game_viewer_map;
  widget_class->grab_focus = chess_game_viewer_grab_focus;
  widget_class->focus = chess_focus_children;

  play_from_signal = g_signal_new ("play-from", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  review_signal = g_signal_new ("review", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  shown_signal = g_signal_new ("shown", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  closed_signal = g_signal_new ("closed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "viewer.first", NULL, first_action);
  gtk_widget_class_install_action (widget_class, "viewer.previous", NULL, previous_action);
  gtk_widget_class_install_action (widget_class, "viewer.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "viewer.last", NULL, last_action);
  gtk_widget_class_install_action (widget_class, "viewer.earlier-variation", NULL,
                                   earlier_variation_action);
  gtk_widget_class_install_action (widget_class, "viewer.later-variation", NULL,
                                   later_variation_action);
  gtk_widget_class_install_action (widget_class, "viewer.flip", NULL, flip_action);
  gtk_widget_class_install_action (widget_class, "viewer.hint", NULL, hint_action);
  gtk_widget_class_install_action (widget_class, "viewer.comment", NULL, comment_action);
  gtk_widget_class_install_action (widget_class, "viewer.analyse", NULL, analyse_action);
  gtk_widget_class_install_action (widget_class, "viewer.line", "i", line_action);
  gtk_widget_class_install_action (widget_class, "viewer.review", NULL, review_action);
  gtk_widget_class_install_action (widget_class, "viewer.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "viewer.play-now", NULL, play_now_action);
  gtk_widget_class_install_action (widget_class, "screen.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "viewer.close-now", NULL, close_now_action);
  chess_game_viewer_class_add_exports (widget_class);

  g_type_ensure (CHESS_TYPE_ANALYSIS_PANEL);
  g_type_ensure (CHESS_TYPE_COMMENT_POPOVER);
  g_type_ensure (CHESS_TYPE_EVAL_BAR);
  g_type_ensure (CHESS_TYPE_GAME_HEADER);
  g_type_ensure (CHESS_TYPE_MOVE_TEXT);

  chess_viewer_class_set_template (widget_class, "game-viewer");
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, header);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, board);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, presenter);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, moves);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, bar);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, analysis);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, sheet);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, opening);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, clocks);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, edit_button);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, move_menu);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, comment_button);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, comment_popover);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, hold_message);
  gtk_widget_class_bind_template_callback (widget_class, comment_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, comment_closed_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, chess_game_viewer_show_menu);
  gtk_widget_class_bind_template_callback (widget_class, chess_game_viewer_set_drawings);
}

static void
chess_game_viewer_init (ChessGameViewer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_presenter_keep_drawings (self->presenter);
  chess_game_viewer_add_edits (self);
  chess_game_viewer_add_keys (self);
}

/* Stands for a running game on Lichess that is known only from its PGN. */
static ChessGame *
stand_in_new (void)
{
  ChessPosition start;
  ChessRecord *record;

  chess_position_init_standard (&start);
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  record->origin = CHESS_ORIGIN_LICHESS;
  return chess_game_new_for_record (record);
}

static ChessGameViewer *
new_for_document (ChessModel *model, ChessPgnDocument *document, ChessGame *source)
{
  ChessGameViewer *self = g_object_new (CHESS_TYPE_GAME_VIEWER, NULL);

  self->coach = g_object_ref (chess_model_get_coach (model));
  g_set_object (&self->source, source);
  self->document = g_object_ref (document);
  self->game = chess_pgn_document_get_game (document);
  self->node = chess_pgn_game_get_error (self->game) != NULL ? chess_pgn_game_get_end (self->game)
                                                             : chess_pgn_game_get_root (self->game);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  chess_game_header_set_document (self->header, document);
  chess_game_viewer_add_analysis (self);
  chess_move_text_set_game (self->moves, self->game);
  show_node (self);
  return self;
}

GtkWidget *
chess_game_viewer_new_from_index (ChessModel *model,
                                  ChessPgnGame *game,
                                  ChessPgnIndex *index,
                                  guint position)
{
  ChessPosition start = chess_pgn_game_get_position (game, chess_pgn_game_get_root (game));
  g_autoptr (ChessGame) source = chess_pgn_game_is_running_online (game) ? stand_in_new () : NULL;
  g_autoptr (ChessPgnDocument) document = chess_pgn_document_new (game, index, position);
  ChessGameViewer *self = new_for_document (model, document, source);

  chess_game_viewer_set_flipped (self, start.setup.turn == CHESS_BLACK);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_game_viewer_new_empty (ChessModel *model, const ChessPosition *start)
{
  ChessPgnGame *game = chess_pgn_game_new (start);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y.%m.%d");

  chess_pgn_game_set_tag (game, "Date", date);
  return chess_game_viewer_new_from_index (model, game, NULL, 0);
}

GtkWidget *
chess_game_viewer_new (ChessModel *model, ChessGame *game)
{
  ChessNotebook *notebook = chess_notebook_new (model, game);
  ChessGameViewer *self = new_for_document (model, chess_notebook_get_document (notebook), game);

  self->notebook = notebook;
  chess_game_viewer_set_flipped (self, chess_record_get_home_color (chess_game_get_record (game)) ==
                                           CHESS_BLACK);
  return GTK_WIDGET (self);
}

void
chess_game_viewer_set_flipped (ChessGameViewer *self, gboolean flipped)
{
  g_return_if_fail (CHESS_IS_GAME_VIEWER (self));

  self->scene.flipped = flipped;
  chess_board_set_flipped (self->board, flipped);
  chess_eval_bar_set_flipped (self->bar, flipped);
  chess_game_viewer_report_scene (self);
}

const ChessViewerScene *
chess_game_viewer_get_scene (ChessGameViewer *self)
{
  g_return_val_if_fail (CHESS_IS_GAME_VIEWER (self), NULL);

  return &self->scene;
}
