/* Opens a PGN file or text: lists its games, and shows the chosen one, or the only one. */

#include "ui/viewer/file-view.h"

#include <glib/gi18n.h>

#include "pgn/entry-list.h"
#include "ui/viewer/entry-row.h"
#include "ui/viewer/game-viewer.h"
#include "ui/viewer/reading-bar.h"
#include "ui/viewer/recent-button.h"
#include "ui/viewer/template.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"

struct _ChessFileView
{
  AdwBin parent_instance;

  ChessReadingBar *reading_bar;
  GtkStack *pages;
  GtkWidget *list_page;
  AdwStatusPage *failure;
  GtkSearchEntry *search;
  GtkLabel *count;
  GtkWidget *loading;
  GtkProgressBar *progress;
  GtkListView *list_view;
  GtkWidget *no_match;
  GtkWidget *viewer; /* NULL while no game is shown */

  ChessModel *model;
  ChessPgnIndex *index;
  ChessPgnEntryList *list;
  GCancellable *load;
  GCancellable *read;
  guint position;
  gboolean only_game, stopped;
  gboolean reopening; /* the game at @position is to be shown again once it is loaded */
};

G_DEFINE_FINAL_TYPE (ChessFileView, chess_file_view, ADW_TYPE_BIN)

static guint play_from_signal, review_signal, closed_signal;

/* The view may be gone by the time that a worker is done, so callbacks hold it weakly. */
static GWeakRef *
hold (ChessFileView *self)
{
  GWeakRef *ref = g_new0 (GWeakRef, 1);

  g_weak_ref_init (ref, self);
  return ref;
}

static ChessFileView *
take_hold (GWeakRef *ref)
{
  ChessFileView *self = g_weak_ref_get (ref);

  g_weak_ref_clear (ref);
  g_free (ref);
  return self;
}

static void
show_page (ChessFileView *self, GtkWidget *page)
{
  gtk_stack_set_visible_child (self->pages, page);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_error (ChessFileView *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  if (gtk_stack_get_visible_child (self->pages) != self->list_page && self->viewer == NULL)
    {
      adw_status_page_set_description (self->failure, markup);
      show_page (self, GTK_WIDGET (self->failure));
    }
  else if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    chess_show_error (GTK_WIDGET (self), adw_status_page_get_title (self->failure), error->message);
}

static void
show_count (ChessFileView *self)
{
  guint shown = g_list_model_get_n_items (G_LIST_MODEL (self->list));
  g_autofree char *text = g_strdup_printf (
      self->stopped ? _ ("Games found before loading stopped: %u") : _ ("Games: %u"), shown);

  gtk_label_set_text (self->count, text);
  if (shown > 0)
    gtk_widget_hide (self->no_match);
}

static void
settled_cb (ChessFileView *self)
{
  gtk_widget_set_visible (self->no_match,
                          g_list_model_get_n_items (G_LIST_MODEL (self->list)) == 0 &&
                              !gtk_widget_get_visible (self->loading));
}

static void
play_from_cb (ChessFileView *self, gpointer position)
{
  g_signal_emit (self, play_from_signal, 0, position);
}

static void
review_cb (ChessFileView *self, gpointer history)
{
  g_signal_emit (self, review_signal, 0, history);
}

static void
remove_viewer (ChessFileView *self)
{
  GtkWidget *viewer = g_steal_pointer (&self->viewer);

  chess_reading_bar_show_game (self->reading_bar, NULL);
  show_page (self, self->list_page);
  gtk_stack_remove (self->pages, viewer);
}

static void
viewer_closed_cb (ChessFileView *self)
{
  if (self->only_game)
    g_signal_emit (self, closed_signal, 0);
  else
    remove_viewer (self);
}

static void
game_read_cb (GObject *source, GAsyncResult *result, gpointer ref)
{
  g_autoptr (ChessFileView) self = take_hold (ref);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessPgnGame) game =
      chess_pgn_index_read_finish (CHESS_PGN_INDEX (source), result, &error);

  if (self == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (game == NULL || !chess_pgn_game_has_board (game))
    {
      show_error (self, game == NULL ? error : chess_pgn_game_get_error (game));
      return;
    }

  chess_reading_bar_show_game (self->reading_bar, game);
  self->viewer = chess_game_viewer_new_from_index (self->model, g_steal_pointer (&game),
                                                   self->index, self->position);
  g_signal_connect_swapped (self->viewer, "play-from", G_CALLBACK (play_from_cb), self);
  g_signal_connect_swapped (self->viewer, "review", G_CALLBACK (review_cb), self);
  g_signal_connect_swapped (self->viewer, "closed", G_CALLBACK (viewer_closed_cb), self);
  gtk_stack_add_child (self->pages, self->viewer);
  show_page (self, self->viewer);
}

static void
open_game (ChessFileView *self, guint position)
{
  g_cancellable_cancel (self->read);
  g_clear_object (&self->read);
  self->read = g_cancellable_new ();
  self->position = position;
  self->reopening = FALSE;
  chess_pgn_index_read_async (self->index, position, self->read, game_read_cb, hold (self));
}

static void
activated_cb (ChessFileView *self, guint row)
{
  if (self->viewer == NULL)
    open_game (self, chess_pgn_entry_list_get_position (self->list, row));
}

static void
grown_cb (ChessFileView *self)
{
  gtk_progress_bar_set_fraction (self->progress, chess_pgn_index_get_progress (self->index));
  if (chess_pgn_index_get_charset (self->index) != NULL)
    chess_reading_bar_set_charset (self->reading_bar, chess_pgn_index_get_charset (self->index));
  if (self->reopening && !self->only_game &&
      chess_pgn_index_get_length (self->index) > self->position)
    open_game (self, self->position);
  if (self->viewer == NULL && gtk_stack_get_visible_child (self->pages) != self->list_page &&
      chess_pgn_index_get_length (self->index) > 1)
    show_page (self, self->list_page);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer ref)
{
  g_autoptr (ChessFileView) self = take_hold (ref);
  g_autoptr (GError) error = NULL;

  if (self == NULL || self->index != CHESS_PGN_INDEX (source))
    return;
  self->stopped = !chess_pgn_index_load_finish (self->index, result, &error);
  gtk_widget_hide (self->loading);
  show_count (self);
  settled_cb (self);
  if (chess_pgn_index_get_file (self->index) != NULL)
    chess_note_recent_file (chess_pgn_index_get_file (self->index),
                            chess_pgn_index_get_length (self->index) > 0);

  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_error (self, error);
  else if (chess_pgn_index_get_length (self->index) == 1)
    {
      self->only_game = TRUE;
      open_game (self, 0);
    }
}

/* Takes @index. */
static void
load (ChessFileView *self, ChessPgnIndex *index)
{
  g_autoptr (GtkNoSelection) selection = NULL;

  self->index = index;
  self->list = chess_pgn_entry_list_new (index);
  chess_pgn_entry_list_search (self->list, gtk_editable_get_text (GTK_EDITABLE (self->search)));
  selection = gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->list)));
  gtk_list_view_set_model (self->list_view, GTK_SELECTION_MODEL (selection));
  g_signal_connect_object (self->list, "items-changed", G_CALLBACK (show_count), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "settled", G_CALLBACK (settled_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (index, "grown", G_CALLBACK (grown_cb), self, G_CONNECT_SWAPPED);

  gtk_widget_show (self->loading);
  self->load = g_cancellable_new ();
  chess_pgn_index_load_async (index, self->load, loaded_cb, hold (self));
}

static void
unload (ChessFileView *self)
{
  g_cancellable_cancel (self->load);
  g_cancellable_cancel (self->read);
  g_clear_object (&self->load);
  g_clear_object (&self->read);
  if (self->index != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->index, self);
      g_signal_handlers_disconnect_by_data (self->list, self);
    }
  g_clear_object (&self->list);
  g_clear_object (&self->index);
}

/* A game with unsaved changes leaves a draft as it goes, which a notice offers. */
static void
encoding_changed_cb (ChessFileView *self)
{
  const ChessCharset *charset = chess_reading_bar_get_charset (self->reading_bar);
  ChessPgnIndex *index;

  if (charset == chess_pgn_index_get_charset (self->index))
    return;

  index = chess_pgn_index_new_in_charset (self->index, charset);
  self->reopening = self->viewer != NULL;
  self->stopped = FALSE;
  if (self->viewer != NULL)
    remove_viewer (self);
  unload (self);
  load (self, index);
}

static void
stop_cb (ChessFileView *self)
{
  g_cancellable_cancel (self->load);
}

static void
search_changed_cb (ChessFileView *self)
{
  chess_pgn_entry_list_search (self->list, gtk_editable_get_text (GTK_EDITABLE (self->search)));
}

static void
setup_row_cb (ChessFileView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (CHESS_TYPE_ENTRY_ROW, NULL));
}

static void
bind_row_cb (ChessFileView *self, GtkListItem *item)
{
  chess_entry_row_show (
      CHESS_ENTRY_ROW (gtk_list_item_get_child (item)), self->index,
      chess_pgn_entry_list_get_position (self->list, gtk_list_item_get_position (item)));
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (ChessFileView) self = g_object_ref (CHESS_FILE_VIEW (widget));

  if (self->viewer != NULL)
    gtk_widget_activate_action (self->viewer, name, NULL);
  else
    g_signal_emit (self, closed_signal, 0);
}

static void
stop_search_cb (ChessFileView *self)
{
  if (*gtk_editable_get_text (GTK_EDITABLE (self->search)) == '\0')
    gtk_widget_activate_action (GTK_WIDGET (self), "screen.back", NULL);
  else
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

static gboolean
chess_file_view_grab_focus (GtkWidget *widget)
{
  ChessFileView *self = CHESS_FILE_VIEW (widget);

  if (self->viewer != NULL)
    return gtk_widget_grab_focus (self->viewer);
  if (gtk_stack_get_visible_child (self->pages) != self->list_page)
    return gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
  return self->read != NULL ? gtk_widget_grab_focus (GTK_WIDGET (self->list_view))
                            : gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
chess_file_view_dispose (GObject *object)
{
  ChessFileView *self = CHESS_FILE_VIEW (object);

  unload (self);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_file_view_parent_class)->dispose (object);
}

static void
chess_file_view_class_init (ChessFileViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_file_view_dispose;
  widget_class->grab_focus = chess_file_view_grab_focus;
  widget_class->focus = chess_focus_children;

  play_from_signal = g_signal_new ("play-from", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  review_signal = g_signal_new ("review", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  closed_signal = g_signal_new ("closed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "screen.back", NULL, back_action);

  g_type_ensure (CHESS_TYPE_READING_BAR);

  chess_viewer_class_set_template (widget_class, "file-view");
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, reading_bar);
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, pages);
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, list_page);
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, failure);
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, search);
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, count);
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, loading);
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, progress);
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, list_view);
  gtk_widget_class_bind_template_child (widget_class, ChessFileView, no_match);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, encoding_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
}

static void
chess_file_view_init (ChessFileView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Takes @index. */
static GtkWidget *
new_for_index (ChessModel *model, ChessPgnIndex *index)
{
  ChessFileView *self = g_object_new (CHESS_TYPE_FILE_VIEW, NULL);

  self->model = g_object_ref (model);
  load (self, index);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_file_view_new_for_file (ChessModel *model, GFile *file)
{
  return new_for_index (model, chess_pgn_index_new_for_file (file));
}

GtkWidget *
chess_file_view_new_for_text (ChessModel *model, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return new_for_index (model, chess_pgn_index_new_for_bytes (bytes));
}
