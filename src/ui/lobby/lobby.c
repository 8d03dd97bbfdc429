#include "ui/lobby/lobby.h"

#include "ui/lobby/computer-page.h"
#include "ui/lobby/multiplayer.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/game-options.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/style.h"

struct _ChessLobby
{
  AdwBin parent_instance;

  AdwViewStack *pages;
  ChessComputerPage *computer;
  ChessGameOptions *friend_options;
  GtkWidget *start_bar;
  GtkWidget *start_button;

  ChessModel *model;
  ChessOpponentList *opponents;
};

G_DEFINE_FINAL_TYPE (ChessLobby, chess_lobby, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
};

static gboolean
is_showing (ChessLobby *self, const char *name)
{
  return g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), name) == 0;
}

/* The network's pages are built, and the network touched, only once the user turns to them. */
static void
page_changed_cb (ChessLobby *self)
{
  gboolean local = is_showing (self, "computer") || is_showing (self, "two-players");
  const char *name = adw_view_stack_get_visible_child_name (self->pages);
  GtkWidget *page = adw_view_stack_get_visible_child (self->pages);

  gtk_widget_set_visible (self->start_bar, local);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "default.activate", local);
  if (local)
    g_settings_set_string (chess_settings_get (), "lobby-page", name);
  else if (page != NULL && adw_bin_get_child (ADW_BIN (page)) == NULL)
    adw_bin_set_child (ADW_BIN (page), chess_multiplayer_create_page (self->model, name));
}

static void
start_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessLobby *self = CHESS_LOBBY (widget);
  g_autoptr (GError) error = NULL;
  ChessRecord *record;

  if (is_showing (self, "computer"))
    {
      record = chess_game_options_create_record (
          chess_computer_page_get_options (self->computer),
          chess_opponent_item_get_seat (chess_opponent_list_get_chosen (self->opponents)));
      chess_opponent_list_remember (self->opponents);
    }
  else
    record =
        chess_game_options_create_record (self->friend_options, &(ChessSeat){ CHESS_SEAT_HUMAN });

  if (record != NULL && !chess_model_start_game (self->model, record, &error))
    chess_show_toast (widget, error->message);
}

/* So that Enter starts a game. */
static gboolean
chess_lobby_grab_focus (GtkWidget *widget)
{
  ChessLobby *self = CHESS_LOBBY (widget);

  return gtk_widget_get_visible (self->start_bar) && gtk_widget_grab_focus (self->start_button);
}

static void
chess_lobby_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_LOBBY (object)->model = g_value_dup_object (value);
}

static void
chess_lobby_constructed (GObject *object)
{
  ChessLobby *self = CHESS_LOBBY (object);
  ChessLibrary *library = chess_learner_get_library (chess_model_get_learner (self->model));

  G_OBJECT_CLASS (chess_lobby_parent_class)->constructed (object);

  self->opponents = chess_opponent_list_new (library, chess_settings_get ());
  chess_computer_page_bind (self->computer, self->opponents);
}

static void
chess_lobby_dispose (GObject *object)
{
  ChessLobby *self = CHESS_LOBBY (object);

  g_clear_object (&self->opponents);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_lobby_parent_class)->dispose (object);
}

static void
chess_lobby_class_init (ChessLobbyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = chess_lobby_set_property;
  object_class->constructed = chess_lobby_constructed;
  object_class->dispose = chess_lobby_dispose;

  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, CHESS_TYPE_MODEL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  widget_class->grab_focus = chess_lobby_grab_focus;
  widget_class->focus = chess_focus_children;

  gtk_widget_class_install_action (widget_class, "lobby.start", NULL, start_action);
  gtk_widget_class_install_action (widget_class, "default.activate", NULL, start_action);

  chess_load_style ("/io/github/ficheall/Ficheall/lobby/lobby.css");
  g_type_ensure (CHESS_TYPE_GAME_OPTIONS);
  g_type_ensure (CHESS_TYPE_COMPUTER_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/lobby/lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, pages);
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, computer);
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, friend_options);
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, start_button);
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, start_bar);
}

static void
chess_lobby_init (ChessLobby *self)
{
  g_autofree char *page = g_settings_get_string (chess_settings_get (), "lobby-page");

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_view_stack_set_visible_child_name (self->pages, page);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (page_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
chess_lobby_new (ChessModel *model)
{
  return g_object_new (CHESS_TYPE_LOBBY, "model", model, NULL);
}

void
chess_lobby_show_page (ChessLobby *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->pages, name);
  if (!gtk_widget_get_visible (self->start_bar))
    gtk_widget_child_focus (adw_view_stack_get_visible_child (self->pages), GTK_DIR_TAB_FORWARD);
}

void
chess_lobby_offer_invitation (ChessLobby *self, const char *text)
{
  chess_lobby_show_page (self, "nearby");
  chess_multiplayer_offer_invitation (
      adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages))), text);
}

void
chess_lobby_use_position (ChessLobby *self, const ChessPosition *position)
{
  chess_game_options_use_position (chess_computer_page_get_options (self->computer), position);
  chess_game_options_use_position (self->friend_options, position);
}
