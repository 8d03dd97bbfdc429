/* Shows a recorded game, and lets the user try moves, write comments and ask the coach. */

#include "ui/viewer/game-viewer.h"

#include "pgn/comment.h"
#include "ui/viewer/comment-popover.h"
#include "ui/viewer/game-header.h"
#include "ui/viewer/move-text.h"
#include "ui/viewer/screen.h"
#include "ui/viewer/study-board.h"
#include "ui/widgets/fair-play.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/shortcut.h"
#include "words/rules.h"

struct _ChessGameViewer
{
  AdwBin parent_instance;

  ChessGameHeader *header;
  ChessBoard *board;
  ChessMessageLine *message;
  ChessMoveText *moves;
  GtkWidget *comment_button;
  ChessCommentPopover *comment_popover;

  ChessDocument *document;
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

static void
show_node (ChessGameViewer *self, ChessPgnNode *node)
{
  GtkWidget *widget = GTK_WIDGET (self);
  ChessPosition position = chess_pgn_game_get_position (self->game, node);
  gboolean open = chess_position_get_outcome (&position).ending == CHESS_ENDING_NONE;
  const ChessPgnNode *first = chess_pgn_game_get_root (self->game)->next;

  cancel_hint (self);
  self->node = node;
  chess_move_text_set_current (self->moves, node);
  chess_study_board_show (self->board, self->message, self->game, node);

  gtk_widget_action_set_enabled (widget, "viewer.hint", open);
  gtk_widget_action_set_enabled (widget, "viewer.play", open);
  gtk_widget_action_set_enabled (widget, "viewer.review",
                                 first != NULL && first->move != CHESS_PGN_NULL_MOVE);
}

static void
go_to (ChessGameViewer *self, ChessPgnNode *node)
{
  if (node != NULL)
    show_node (self, node);
}

static void
play (ChessGameViewer *self, const ChessRefusal *verdict)
{
  g_autoptr (GError) error = NULL;
  ChessPgnNode *node;

  cancel_hint (self);
  if (verdict->reason != CHESS_REFUSAL_LEGAL)
    {
      chess_message_line_show_refusal (self->message, verdict);
      return;
    }

  node = chess_pgn_node_find_reply (self->node, verdict->move);
  if (node == NULL)
    {
      node = chess_document_play (self->document, self->node, verdict->move, &error);
      chess_move_text_set_game (self->moves, self->game);
    }
  show_node (self, node != NULL ? node : self->node);
  if (error != NULL)
    chess_message_line_show (self->message, CHESS_MESSAGE_WARNING, error->message);
}

static void
attempted_cb (ChessGameViewer *self, const ChessMoveAttempt *attempt)
{
  ChessRefusal verdict = chess_setup_judge (chess_board_get_setup (self->board), *attempt);

  play (self, &verdict);
}

static void
typed_cb (ChessGameViewer *self, const char *text)
{
  ChessRefusal verdict;

  if (chess_message_line_read_move (self->message, NULL, text, &verdict))
    play (self, &verdict);
}

static void
comment_edited_cb (ChessGameViewer *self, const char *words)
{
  chess_document_set_words (self->document, self->node, words);
  chess_move_text_set_game (self->moves, self->game);
  show_node (self, self->node);
}

static void
go_first (ChessGameViewer *self)
{
  go_to (self, chess_pgn_game_get_root (self->game));
}

static void
go_previous (ChessGameViewer *self)
{
  go_to (self, self->node->parent);
}

static void
go_next (ChessGameViewer *self)
{
  go_to (self, self->node->next);
}

static void
go_last (ChessGameViewer *self)
{
  go_to (self, chess_pgn_game_get_end (self->game));
}

static void
go_to_earlier_variation (ChessGameViewer *self)
{
  ChessPgnNode *earlier = self->node->parent != NULL ? self->node->parent->next : NULL;

  while (earlier != NULL && earlier->alternative != self->node)
    earlier = earlier->alternative;
  go_to (self, earlier);
}

static void
go_to_later_variation (ChessGameViewer *self)
{
  go_to (self, self->node->alternative);
}

static void
flip (ChessGameViewer *self)
{
  chess_board_set_flipped (self->board, !chess_board_get_flipped (self->board));
}

static gboolean
check_fair_play (ChessGameViewer *self)
{
  const char *site = chess_pgn_game_get_tag (self->game, "Site");
  gboolean running = site != NULL && strstr (site, "lichess.org") != NULL &&
                     strstr (site, "/study/") == NULL &&
                     g_strcmp0 (chess_pgn_game_get_tag (self->game, "Result"), "*") == 0;

  return chess_fair_play_check_game (GTK_WIDGET (self), running);
}

static void
ask_coach (ChessGameViewer *self)
{
  ChessPosition position = chess_pgn_game_get_position (self->game, self->node);

  if (!check_fair_play (self))
    return;

  cancel_hint (self);
  self->hint = g_cancellable_new ();
  chess_study_board_show_hint (self->board, self->message, &position, self->hint);
}

static void
edit_comment (ChessGameViewer *self)
{
  g_autofree char *words = chess_pgn_comment_dup_words (self->node->comments[CHESS_PGN_AFTER_MOVE]);

  chess_comment_popover_open (self->comment_popover, self->comment_button, words);
}

static void
copy_fen (ChessGameViewer *self)
{
  chess_viewer_copy_fen (GTK_WIDGET (self), chess_board_get_setup (self->board));
}

static void
save (ChessGameViewer *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->header), "game.save", NULL);
}

static void
review (ChessGameViewer *self)
{
  g_autoptr (ChessHistory) history = chess_pgn_game_dup_history (self->game, NULL);

  if (check_fair_play (self))
    g_signal_emit (self, review_signal, 0, history);
}

static void
ask_to_play (ChessGameViewer *self)
{
  chess_game_header_leave (self->header, "viewer.play-now");
}

static void
play_now (ChessGameViewer *self)
{
  ChessPosition position = chess_pgn_game_get_position (self->game, self->node);

  g_signal_emit (self, play_from_signal, 0, &position);
}

static void
ask_to_close (ChessGameViewer *self)
{
  chess_game_header_leave (self->header, "viewer.close-now");
}

static void
close_now (ChessGameViewer *self)
{
  g_signal_emit (self, closed_signal, 0);
}

/* The keys with Alt also work without it among the moves; on the board they would move the focus.
 */
static const struct
{
  const char *name;
  void (*run) (ChessGameViewer *self);
  guint key;
  GdkModifierType modifiers;
} actions[] = {
  { "viewer.first", go_first, GDK_KEY_Home, GDK_ALT_MASK },
  { "viewer.previous", go_previous, GDK_KEY_Left, GDK_ALT_MASK },
  { "viewer.next", go_next, GDK_KEY_Right, GDK_ALT_MASK },
  { "viewer.last", go_last, GDK_KEY_End, GDK_ALT_MASK },
  { "viewer.earlier-variation", go_to_earlier_variation, GDK_KEY_Up, GDK_ALT_MASK },
  { "viewer.later-variation", go_to_later_variation, GDK_KEY_Down, GDK_ALT_MASK },
  { "viewer.flip", flip, GDK_KEY_r, GDK_CONTROL_MASK },
  { "viewer.hint", ask_coach, GDK_KEY_h, GDK_CONTROL_MASK },
  { "viewer.save", save, GDK_KEY_s, GDK_CONTROL_MASK },
  { "viewer.comment", edit_comment },
  { "viewer.copy-fen", copy_fen },
  { "viewer.review", review },
  { "viewer.play", ask_to_play },
  { "viewer.play-now", play_now },
  { "viewer.close-now", close_now },
  { "screen.back", ask_to_close },
};

static void
activate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (ChessGameViewer) self = g_object_ref (CHESS_GAME_VIEWER (widget));

  /* A comment being typed belongs to the move shown now. */
  gtk_popover_popdown (GTK_POPOVER (self->comment_popover));
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (self);
}

static gboolean
moves_key_cb (ChessGameViewer *self, guint key, guint code, GdkModifierType state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].key == key && actions[i].modifiers == GDK_ALT_MASK)
      {
        actions[i].run (self);
        return TRUE;
      }
  return FALSE;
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
}

static void
chess_game_viewer_class_init (ChessGameViewerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_game_viewer_dispose;
  widget_class->grab_focus = chess_game_viewer_grab_focus;
  widget_class->focus = chess_focus_children;

  play_from_signal = chess_viewer_class_add_signal (klass, "play-from", TRUE);
  review_signal = chess_viewer_class_add_signal (klass, "review", TRUE);
  closed_signal = chess_viewer_class_add_signal (klass, "closed", FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate_action);

  g_type_ensure (CHESS_TYPE_COMMENT_POPOVER);
  g_type_ensure (CHESS_TYPE_GAME_HEADER);
  g_type_ensure (CHESS_TYPE_MOVE_TEXT);

  chess_viewer_class_set_template (widget_class, "game-viewer");
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, header);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, board);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, message);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, moves);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, comment_button);
  gtk_widget_class_bind_template_child (widget_class, ChessGameViewer, comment_popover);
  gtk_widget_class_bind_template_callback (widget_class, attempted_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, comment_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, moves_key_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_node);
}

static void
chess_game_viewer_init (ChessGameViewer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].key != 0)
      chess_add_shortcut (GTK_WIDGET (self), actions[i].key, actions[i].modifiers, actions[i].name);
  chess_board_set_mode (self->board, CHESS_BOARD_MOVE);
  chess_message_line_set_board (self->message, self->board);
}

GtkWidget *
chess_game_viewer_new_from_index (ChessPgnGame *game, ChessPgnIndex *index, guint position)
{
  ChessGameViewer *self = g_object_new (CHESS_TYPE_GAME_VIEWER, NULL);

  self->document = chess_document_new (game, index, position);
  self->game = game;
  chess_game_header_set_document (self->header, self->document);
  chess_move_text_set_game (self->moves, game);
  if (chess_pgn_game_get_error (game) != NULL)
    go_last (self);
  else
    go_first (self);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_game_viewer_new (ChessPgnGame *game)
{
  return chess_game_viewer_new_from_index (game, NULL, 0);
}

void
chess_game_viewer_set_flipped (ChessGameViewer *self, gboolean flipped)
{
  chess_board_set_flipped (self->board, flipped);
}
