#include "ui/games/games-page.h"

#include <glib/gi18n.h>

#include "model/model.h"
#include "model/record-pgn.h"
#include "ui/games/game-row.h"
#include "ui/viewer/recent-button.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/paging.h"

#define UNDO_SECONDS 15

struct _ChessGamesPage
{
  AdwBin parent_instance;

  GtkStack *states;
  GtkScrolledWindow *scroller;
  GtkFilterListModel *matches;
  GtkSliceListModel *shown;

  ChessModel *model;
  ChessLibrary *library;
  GCancellable *cancellable;
  char *export_id; /* the game that a file is being chosen for; NULL for all */
};

G_DEFINE_FINAL_TYPE (ChessGamesPage, chess_games_page, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
};

static guint open_signal, review_signal;

static void
update_state (ChessGamesPage *self)
{
  gboolean any = g_list_model_get_n_items (G_LIST_MODEL (self->library)) > 0;
  const char *state = "list";

  if (chess_library_is_loaded (self->library) &&
      g_list_model_get_n_items (G_LIST_MODEL (self->matches)) == 0)
    state = any ? "no-match" : "empty";
  gtk_stack_set_visible_child_name (self->states, state);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "games.export-all", any);
}

static void
open_game (GtkWidget *widget, GVariant *id, GAsyncReadyCallback opened)
{
  ChessGamesPage *self = CHESS_GAMES_PAGE (widget);

  chess_library_open_async (self->library, g_variant_get_string (id, NULL), self->cancellable,
                            opened, self);
}

/* NULL after an error, which it shows, or once the page is gone. */
static ChessGame *
open_game_finish (GObject *library, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  ChessGame *game = chess_library_open_finish (CHESS_LIBRARY (library), result, &error);

  if (game == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    chess_show_toast (self, error->message);
  return game;
}

static void
opened_cb (GObject *library, GAsyncResult *result, gpointer self)
{
  g_autoptr (ChessGame) game = open_game_finish (library, result, self);

  if (game != NULL)
    g_signal_emit (self, open_signal, 0, game);
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *id)
{
  open_game (widget, id, opened_cb);
}

static void
opened_to_review_cb (GObject *library, GAsyncResult *result, gpointer self)
{
  g_autoptr (ChessGame) game = open_game_finish (library, result, self);

  if (game != NULL)
    g_signal_emit (self, review_signal, 0, game);
}

static void
review_action (GtkWidget *widget, const char *name, GVariant *id)
{
  open_game (widget, id, opened_to_review_cb);
}

static void
opened_to_copy_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  ChessGamesPage *self = data;
  g_autoptr (ChessGame) game = open_game_finish (library, result, self);
  g_autofree char *text = NULL;

  if (game == NULL)
    return;

  text = chess_record_write_pgn (chess_game_get_record (game),
                                 chess_model_get_player_name (self->model));
  chess_copy_text (GTK_WIDGET (self), text);
}

static void
copy_action (GtkWidget *widget, const char *name, GVariant *id)
{
  open_game (widget, id, opened_to_copy_cb);
}

static void
resumed_cb (GObject *model, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;

  if (!chess_model_resume_game_finish (CHESS_MODEL (model), result, &error) &&
      gtk_widget_get_mapped (window))
    chess_show_toast (window, error->message);
}

static void
resume_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessGamesPage *self = CHESS_GAMES_PAGE (widget);
  const char *id = g_variant_get_string (parameter, NULL);
  ChessGame *in_play = chess_model_get_game (self->model);

  if (in_play != NULL && in_play == chess_library_lookup (self->library, id))
    gtk_widget_activate_action (widget, "win.page", "s", "play");
  else
    chess_model_resume_game_async (self->model, id, resumed_cb,
                                   g_object_ref (gtk_widget_get_root (widget)));
}

static void
exported_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;

  chess_library_export_finish (CHESS_LIBRARY (library), result, &error);
  chess_show_saved (window, error);
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  ChessGamesPage *self = CHESS_GAMES_PAGE (widget);

  chess_library_export_async (self->library, self->export_id,
                              chess_model_get_player_name (self->model), file, exported_cb,
                              g_object_ref (gtk_widget_get_root (widget)));
}

/* With no @id, for all of them. */
static void
export_action (GtkWidget *widget, const char *name, GVariant *id)
{
  ChessGamesPage *self = CHESS_GAMES_PAGE (widget);

  g_free (self->export_id);
  self->export_id = id != NULL ? g_variant_dup_string (id, NULL) : NULL;
  chess_choose_file_to_save (widget, _ ("Export…"), "ficheall.pgn", file_chosen_cb);
}

static void
undo_cb (AdwToast *toast, ChessLibrary *library)
{
  chess_library_restore (library,
                         g_variant_get_string (adw_toast_get_action_target_value (toast), NULL));
}

/* The toast speaks to the library, as it may outlive this page. */
static void
delete_action (GtkWidget *widget, const char *name, GVariant *id)
{
  ChessGamesPage *self = CHESS_GAMES_PAGE (widget);
  AdwToast *toast = chess_show_toast (widget, _ ("The game is deleted."));

  adw_toast_set_timeout (toast, UNDO_SECONDS);
  adw_toast_set_button_label (toast, _ ("Undo"));
  adw_toast_set_action_target_value (toast, id);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_cb), self->library,
                           G_CONNECT_DEFAULT);
  chess_library_delete (self->library, g_variant_get_string (id, NULL));
}

static void
row_activated_cb (ChessGamesPage *self, guint position)
{
  g_autoptr (ChessGameItem) item = g_list_model_get_item (G_LIST_MODEL (self->shown), position);

  gtk_widget_activate_action (GTK_WIDGET (self),
                              chess_game_item_is_over (item) ? "games.open" : "games.resume", "s",
                              chess_game_item_get_id (item));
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
  chess_library_load (CHESS_GAMES_PAGE (widget)->library);
}

static void
chess_games_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_GAMES_PAGE (object)->model = g_value_dup_object (value);
}

static void
chess_games_page_constructed (GObject *object)
{
  ChessGamesPage *self = CHESS_GAMES_PAGE (object);

  G_OBJECT_CLASS (chess_games_page_parent_class)->constructed (object);

  self->library = g_object_ref (chess_learner_get_library (chess_model_get_learner (self->model)));
  gtk_filter_list_model_set_model (self->matches, G_LIST_MODEL (self->library));
  g_signal_connect_object (self->matches, "items-changed", G_CALLBACK (update_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "items-changed", G_CALLBACK (update_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "notify::loaded", G_CALLBACK (update_state), self,
                           G_CONNECT_SWAPPED);
  update_state (self);
}

static void
chess_games_page_dispose (GObject *object)
{
  ChessGamesPage *self = CHESS_GAMES_PAGE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->library);
  g_clear_object (&self->model);
  g_clear_pointer (&self->export_id, g_free);

  G_OBJECT_CLASS (chess_games_page_parent_class)->dispose (object);
}

static void
chess_games_page_class_init (ChessGamesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = chess_games_page_set_property;
  object_class->constructed = chess_games_page_constructed;
  object_class->dispose = chess_games_page_dispose;
  widget_class->map = chess_games_page_map;

  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, CHESS_TYPE_MODEL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  open_signal = g_signal_new ("open", CHESS_TYPE_GAMES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, CHESS_TYPE_GAME);
  review_signal = g_signal_new ("review", CHESS_TYPE_GAMES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, CHESS_TYPE_GAME);

  gtk_widget_class_install_action (widget_class, "games.open", "s", open_action);
  gtk_widget_class_install_action (widget_class, "games.resume", "s", resume_action);
  gtk_widget_class_install_action (widget_class, "games.review", "s", review_action);
  gtk_widget_class_install_action (widget_class, "games.copy", "s", copy_action);
  gtk_widget_class_install_action (widget_class, "games.delete", "s", delete_action);
  gtk_widget_class_install_action (widget_class, "games.export", "s", export_action);
  gtk_widget_class_install_action (widget_class, "games.export-all", NULL, export_action);

  g_type_ensure (CHESS_TYPE_GAME_ITEM);

  g_type_ensure (CHESS_TYPE_RECENT_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/games/games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessGamesPage, states);
  gtk_widget_class_bind_template_child (widget_class, ChessGamesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, ChessGamesPage, matches);
  gtk_widget_class_bind_template_child (widget_class, ChessGamesPage, shown);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row_cb);
}

static void
chess_games_page_init (ChessGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_grow_on_scroll (self->shown, self->scroller);
  self->cancellable = g_cancellable_new ();
}
