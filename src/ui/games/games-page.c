#include "ui/games/games-page.h"

#include <glib/gi18n.h>

#include "store/games.h"
#include "ui/games/export.h"
#include "ui/games/game-item.h"
#include "ui/games/game-row.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/record-pgn.h"
#include "ui/widgets/session.h"

struct _ChessGamesPage
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkStack *states;
  GtkListView *list;

  GListStore *items; /* of ChessGameItem, newest first */
  GListModel *shown; /* those that match the search; the list owns it */
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (ChessGamesPage, chess_games_page, ADW_TYPE_BIN)

static guint open_signal, review_signal;

static ChessStore *
get_store (void)
{
  return chess_session_get_store (chess_session_get ());
}

static void
update_state (ChessGamesPage *self)
{
  gboolean any = g_list_model_get_n_items (G_LIST_MODEL (self->items)) > 0;

  gtk_stack_set_visible_child_name (self->states, !any ? "empty"
                                                  : g_list_model_get_n_items (self->shown) > 0
                                                      ? "list"
                                                      : "no-match");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "games.export-all", any);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 started_a = (*(ChessRecord *const *) a)->started,
         started_b = (*(ChessRecord *const *) b)->started;

  return (started_a < started_b) - (started_a > started_b);
}

static void
loaded_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) records = chess_store_read_finish (CHESS_STORE (store), result, NULL);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  ChessGamesPage *self = data;

  if (records == NULL)
    return;

  g_ptr_array_sort (records, compare_newest_first);
  g_ptr_array_set_free_func (records, NULL);
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (items, chess_game_item_new (records->pdata[i]));
  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       items->pdata, items->len);
  update_state (self);
}

static void
load (ChessGamesPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  chess_store_list_games_async (get_store (), -1, self->loading, loaded_cb, self);
}

static gboolean
is_in_play (const ChessRecord *record)
{
  ChessGame *game = chess_session_get_game (chess_session_get ());

  return game != NULL && g_str_equal (chess_game_get_record (game)->id, record->id);
}

static void
resume (ChessGamesPage *self, ChessGameItem *item)
{
  const ChessRecord *record = chess_game_item_get_record (item);

  if (is_in_play (record))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "play");
  else
    chess_session_reopen (chess_session_get (), chess_record_dup (record));
}

static void
review (ChessGamesPage *self, ChessGameItem *item)
{
  g_signal_emit (self, review_signal, 0, chess_game_item_get_record (item));
}

static void
copy (ChessGamesPage *self, ChessGameItem *item)
{
  chess_copy_record (GTK_WIDGET (self), chess_game_item_get_record (item));
}

static void
export_game (ChessGamesPage *self, ChessGameItem *item)
{
  g_autoptr (GListStore) one = g_list_store_new (CHESS_TYPE_GAME_ITEM);

  g_list_store_append (one, item);
  chess_games_export (GTK_WIDGET (self), G_LIST_MODEL (one));
}

static void
undo_cb (ChessGamesPage *self, AdwToast *toast)
{
  chess_store_save_game (get_store (),
                         chess_game_item_get_record (g_object_get_data (G_OBJECT (toast), "item")));
  load (self);
}

static void
delete_game (ChessGamesPage *self, ChessGameItem *item)
{
  const ChessRecord *record = chess_game_item_get_record (item);
  AdwToast *toast = chess_show_toast (GTK_WIDGET (self), _ ("The game is deleted."));
  guint position;

  adw_toast_set_timeout (toast, 15);
  adw_toast_set_button_label (toast, _ ("Undo"));
  g_object_set_data_full (G_OBJECT (toast), "item", g_object_ref (item), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_cb), self, G_CONNECT_SWAPPED);

  if (is_in_play (record))
    chess_session_close_game (chess_session_get ());
  chess_store_delete_game (get_store (), record->id);
  if (g_list_store_find (self->items, item, &position))
    g_list_store_remove (self->items, position);
}

static const struct
{
  const char *name;
  void (*run) (ChessGamesPage *self, ChessGameItem *item);
} actions[] = {
  { "games.resume", resume },      { "games.review", review },      { "games.copy", copy },
  { "games.export", export_game }, { "games.delete", delete_game },
};

static ChessGameItem *
dup_item (ChessGamesPage *self, const char *id)
{
  ChessGameItem *item;

  for (guint i = 0; (item = g_list_model_get_item (self->shown, i)) != NULL; i++)
    {
      if (g_str_equal (chess_game_item_get_record (item)->id, id))
        break;
      g_object_unref (item);
    }
  return item;
}

static void
activate_action (GtkWidget *widget, const char *name, GVariant *id)
{
  ChessGamesPage *self = CHESS_GAMES_PAGE (widget);
  g_autoptr (ChessGameItem) item = dup_item (self, g_variant_get_string (id, NULL));

  for (gsize i = 0; item != NULL && i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (self, item);
}

static void
export_all_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_games_export (widget, G_LIST_MODEL (CHESS_GAMES_PAGE (widget)->items));
}

static void
row_activated_cb (ChessGamesPage *self, guint position)
{
  g_autoptr (ChessGameItem) item = g_list_model_get_item (self->shown, position);
  const ChessRecord *record = chess_game_item_get_record (item);

  if (record->outcome.ending == CHESS_ENDING_NONE)
    resume (self, item);
  else
    g_signal_emit (self, open_signal, 0, record);
}

static void
set_up_row_cb (GtkListItemFactory *factory, GtkListItem *list_item)
{
  GtkWidget *row = g_object_new (CHESS_TYPE_GAME_ROW, NULL);

  g_object_bind_property (list_item, "item", row, "item", G_BINDING_DEFAULT);
  gtk_list_item_set_child (list_item, row);
}

static void
chess_games_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (chess_games_page_parent_class)->map (widget);
  load (CHESS_GAMES_PAGE (widget));
}

static void
chess_games_page_dispose (GObject *object)
{
  ChessGamesPage *self = CHESS_GAMES_PAGE (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->items);

  G_OBJECT_CLASS (chess_games_page_parent_class)->dispose (object);
}

static void
chess_games_page_class_init (ChessGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_games_page_dispose;
  widget_class->map = chess_games_page_map;

  open_signal = g_signal_new ("open", CHESS_TYPE_GAMES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
  review_signal = g_signal_new ("review", CHESS_TYPE_GAMES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, "s", activate_action);
  gtk_widget_class_install_action (widget_class, "games.export-all", NULL, export_all_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/games/games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessGamesPage, search);
  gtk_widget_class_bind_template_child (widget_class, ChessGamesPage, states);
  gtk_widget_class_bind_template_child (widget_class, ChessGamesPage, list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
chess_games_page_init (ChessGamesPage *self)
{
  GtkStringFilter *filter =
      gtk_string_filter_new (gtk_property_expression_new (CHESS_TYPE_GAME_ITEM, NULL, "text"));
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->items = g_list_store_new (CHESS_TYPE_GAME_ITEM);
  self->shown = G_LIST_MODEL (
      gtk_filter_list_model_new (g_object_ref (G_LIST_MODEL (self->items)), GTK_FILTER (filter)));
  selection = gtk_no_selection_new (self->shown);
  g_object_bind_property (self->search, "text", filter, "search", G_BINDING_DEFAULT);
  g_signal_connect_object (self->shown, "items-changed", G_CALLBACK (update_state), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row_cb), NULL);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
}
