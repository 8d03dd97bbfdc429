/* Shows a recorded game, and lets the user try moves, write comments and ask the coach. */

#include "ui/viewer/game-viewer.h"

#include <glib/gi18n.h>

#include "core/fen.h"
#include "model/record-pgn.h"
#include "pgn/comment.h"
#include "pgn/transcript.h"
#include "ui/viewer/comment-popover.h"
#include "ui/viewer/game-header.h"
#include "ui/viewer/move-text.h"
#include "ui/viewer/template.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/presenter.h"
#include "ui/widgets/shortcut.h"
#include "words/names.h"

/* The whole comment is among the moves. */
#define MAX_MESSAGE_CHARS 110

struct _ChessGameViewer
{
  AdwBin parent_instance;

  ChessGameHeader *header;
  ChessBoard *board;
  ChessPresenter *presenter;
  ChessMoveText *moves;
  GtkWidget *comment_button;
  ChessCommentPopover *comment_popover;

  ChessCoach *coach;
  ChessGame *source; /* what the coach is asked about; NULL for a game from elsewhere */
  ChessPgnDocument *document;
  const ChessPgnGame *game;
  ChessPgnNode *node;
  GCancellable *hint;
};

G_DEFINE_FINAL_TYPE (ChessGameViewer, chess_game_viewer, ADW_TYPE_BIN)

static guint play_from_signal, review_signal, closed_signal;

static void
cancel_hint (ChessGameViewer *self)
{
  g_cancellable_cancel (self->hint);
  g_clear_object (&self->hint);
}

static char *
describe_move (const ChessPgnGame *game, const ChessPgnNode *node)
{
  ChessPosition before;

  if (node->parent == NULL)
    return g_strdup (_ ("Step through the game, or try your own moves."));
  if (node->move == CHESS_PGN_NULL_MOVE)
    return g_strdup (_ ("This turn is skipped."));
  before = chess_pgn_game_get_position (game, node->parent);
  return chess_describe_move (&before.setup, node->move);
}

/* Says the fault that ends the game here, or else the comment, or else the move. */
static void
say_node (ChessGameViewer *self, const ChessPgnNode *node)
{
  const GError *fault = chess_pgn_game_get_error (self->game);
  g_autofree char *words =
      chess_pgn_transcript_dup_words (node->comments[CHESS_PGN_AFTER_MOVE], MAX_MESSAGE_CHARS);
  g_autofree char *move = describe_move (self->game, node);
  g_autofree char *spoken = g_strjoin (" ", move, g_strdelimit (words, "\n", ' '), NULL);

  if (fault != NULL && node->depth == 0 && node->next == NULL)
    {
      chess_presenter_say (self->presenter, CHESS_MESSAGE_WARNING, fault->message);
      return;
    }
  chess_presenter_say (self->presenter, CHESS_MESSAGE_PLAIN, *words != '\0' ? words : move);
  chess_presenter_announce (self->presenter, g_strchomp (spoken));
}

static void
show_node (ChessGameViewer *self, ChessPgnNode *node)
{
  GtkWidget *widget = GTK_WIDGET (self);
  ChessPosition position = chess_pgn_game_get_position (self->game, node);
  gboolean whole = chess_pgn_game_has_kings (self->game);
  gboolean open = whole && chess_position_get_outcome (&position).ending == CHESS_ENDING_NONE;
  const ChessPgnNode *first = chess_pgn_game_get_root (self->game)->next;
  g_autoptr (GArray) marks = chess_pgn_comment_dup_marks (node->comments[CHESS_PGN_AFTER_MOVE]);

  cancel_hint (self);
  self->node = node;
  chess_move_text_set_current (self->moves, node);
  chess_presenter_show_setup (self->presenter, &position.setup, node->move);
  chess_presenter_set_marks (self->presenter, CHESS_LAYER_POSITION, marks);
  say_node (self, node);

  gtk_widget_action_set_enabled (widget, "viewer.hint", open);
  gtk_widget_action_set_enabled (widget, "viewer.play", open);
  gtk_widget_action_set_enabled (widget, "viewer.review",
                                 whole && first != NULL && first->move != CHESS_PGN_NULL_MOVE);
}

static void
go_to (ChessGameViewer *self, ChessPgnNode *node)
{
  /* A comment being typed belongs to the move shown now. */
  gtk_popover_popdown (GTK_POPOVER (self->comment_popover));
  if (node != NULL)
    show_node (self, node);
}

static void
moved_cb (ChessGameViewer *self, guint move)
{
  ChessPgnNode *node = chess_pgn_node_find_reply (self->node, move);
  g_autoptr (GError) error = NULL;

  if (node == NULL)
    {
      node = chess_pgn_document_play (self->document, self->node, move, &error);
      chess_move_text_set_game (self->moves, self->game);
    }
  go_to (self, node != NULL ? node : self->node);
  if (error != NULL)
    chess_presenter_say (self->presenter, CHESS_MESSAGE_WARNING, error->message);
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

  chess_move_text_set_game (self->moves, self->game);
  show_node (self, self->node);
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
first_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  go_to (self, chess_pgn_game_get_root (self->game));
}

static void
previous_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  go_to (self, self->node->parent);
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  go_to (self, self->node->next);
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

  chess_board_set_flipped (self->board, !chess_board_get_flipped (self->board));
}

static void
hint_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  ChessPosition position = chess_pgn_game_get_position (self->game, self->node);
  g_autoptr (ChessHistory) history = chess_history_new (&position);

  cancel_hint (self);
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
copy_fen_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  char fen[CHESS_FEN_SIZE];

  chess_copy_text (widget,
                   chess_setup_write_fen (chess_presenter_get_setup (self->presenter), fen));
}

static void
review_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);
  g_autoptr (ChessHistory) history = chess_pgn_game_dup_history (self->game, NULL);
  g_autoptr (GError) error = NULL;

  if (chess_coach_check (self->coach, self->source, &error))
    g_signal_emit (self, review_signal, 0, history);
  else
    chess_show_toast (widget, error->message);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (widget);

  chess_game_header_leave (self->header, "viewer.play-now");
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
chess_game_viewer_dispose (GObject *object)
{
  ChessGameViewer *self = CHESS_GAME_VIEWER (object);

  cancel_hint (self);
  G_OBJECT_CLASS (chess_game_viewer_parent_class)->dispose (object);
  g_clear_object (&self->document);
  g_clear_object (&self->source);
  g_clear_object (&self->coach);
}

static void
chess_game_viewer_class_init (ChessGameViewerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_game_viewer_dispose;
  widget_class->grab_focus = chess_game_viewer_grab_focus;
  widget_class->focus = chess_focus_children;

  play_from_signal = g_signal_new ("play-from", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  review_signal = g_signal_new ("review", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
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
  gtk_widget_class_install_action (widget_class, "viewer.copy-fen", NULL, copy_fen_action);
  gtk_widget_class_install_action (widget_class, "viewer.review", NULL, review_action);
  gtk_widget_class_install_action (widget_class, "viewer.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "viewer.play-now", NULL, play_now_action);
  gtk_widget_class_install_action (widget_class, "screen.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "viewer.close-now", NULL, close_now_action);

  g_type_ensure (CHESS_TYPE_COMMENT_POPOVER);
  g_type_ensure (CHESS_TYPE_GAME_HEADER);
  g_type_ensure (CHESS_TYPE_MOVE_TEXT);

  chess_viewer_class_set_template (widget_class, "game-viewer");
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, header);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, board);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, presenter);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, moves);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, comment_button);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, comment_popover);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_hint);
  gtk_widget_class_bind_template_callback (widget_class, comment_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, comment_closed_cb);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
}

/* Among the moves @key works alone. Elsewhere it needs Alt, since it would move the focus. */
static void
add_step_key (ChessGameViewer *self, guint key, const char *action)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (key, 0), gtk_named_action_new (action)));
  gtk_widget_add_controller (GTK_WIDGET (self->moves), keys);
  chess_add_shortcut (GTK_WIDGET (self), key, GDK_ALT_MASK, action);
}

static void
chess_game_viewer_init (ChessGameViewer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_step_key (self, GDK_KEY_Home, "viewer.first");
  add_step_key (self, GDK_KEY_Left, "viewer.previous");
  add_step_key (self, GDK_KEY_Right, "viewer.next");
  add_step_key (self, GDK_KEY_End, "viewer.last");
  add_step_key (self, GDK_KEY_Up, "viewer.earlier-variation");
  add_step_key (self, GDK_KEY_Down, "viewer.later-variation");
  chess_add_shortcut (GTK_WIDGET (self), GDK_KEY_r, GDK_CONTROL_MASK, "viewer.flip");
  chess_add_shortcut (GTK_WIDGET (self), GDK_KEY_h, GDK_CONTROL_MASK, "viewer.hint");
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

GtkWidget *
chess_game_viewer_new_from_index (ChessModel *model,
                                  ChessPgnGame *game,
                                  ChessPgnIndex *index,
                                  guint position)
{
  ChessGameViewer *self = g_object_new (CHESS_TYPE_GAME_VIEWER, NULL);

  self->coach = g_object_ref (chess_model_get_coach (model));
  self->source = chess_pgn_game_is_running_online (game) ? stand_in_new () : NULL;
  self->document = chess_pgn_document_new (game, index, position);
  self->game = game;
  chess_game_header_set_document (self->header, self->document);
  chess_move_text_set_game (self->moves, game);
  chess_board_set_flipped (
      self->board,
      chess_pgn_game_get_position (game, chess_pgn_game_get_root (game)).setup.turn == CHESS_BLACK);
  if (chess_pgn_game_get_error (game) != NULL)
    show_node (self, chess_pgn_game_get_end (game));
  else
    show_node (self, chess_pgn_game_get_root (game));
  return GTK_WIDGET (self);
}

GtkWidget *
chess_game_viewer_new (ChessModel *model, ChessGame *game)
{
  const ChessRecord *record = chess_game_get_record (game);
  ChessPgnGame *copy = chess_record_to_pgn (record, chess_model_get_player_name (model));
  ChessGameViewer *self =
      CHESS_GAME_VIEWER (chess_game_viewer_new_from_index (model, copy, NULL, 0));

  g_set_object (&self->source, game);
  chess_board_set_flipped (self->board, chess_record_get_home_color (record) == CHESS_BLACK);
  return GTK_WIDGET (self);
}
