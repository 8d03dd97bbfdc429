#include "ui/lobby/lobby.h"

#include "ui/common/game-options.h"
#include "ui/common/session.h"
#include "ui/common/settings.h"
#include "ui/lobby/opponent-picker.h"

struct _ChessLobby
{
  AdwBin parent_instance;

  AdwViewStack *pages;
  ChessOpponentPicker *picker;
  ChessGameOptions *computer_options;
  ChessGameOptions *friend_options;
  GtkWidget *start_button;
};

G_DEFINE_FINAL_TYPE (ChessLobby, chess_lobby, ADW_TYPE_BIN)

static void
start_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessLobby *self = CHESS_LOBBY (widget);
  ChessRecord *record;

  if (g_str_equal (adw_view_stack_get_visible_child_name (self->pages), "computer"))
    record = chess_game_options_create_record (self->computer_options,
                                               chess_opponent_picker_get_seat (self->picker));
  else
    record =
        chess_game_options_create_record (self->friend_options, &(ChessSeat){ CHESS_SEAT_HUMAN });

  if (record != NULL)
    chess_session_start (chess_session_get (), record);
}

/* So that Enter starts a game. */
static gboolean
chess_lobby_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CHESS_LOBBY (widget)->start_button);
}

static void
chess_lobby_class_init (ChessLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = chess_lobby_grab_focus;

  gtk_widget_class_install_action (widget_class, "lobby.start", NULL, start_action);
  gtk_widget_class_install_action (widget_class, "default.activate", NULL, start_action);

  g_type_ensure (CHESS_TYPE_GAME_OPTIONS);
  g_type_ensure (CHESS_TYPE_OPPONENT_PICKER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/lobby/lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, pages);
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, picker);
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, computer_options);
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, friend_options);
  gtk_widget_class_bind_template_child (widget_class, ChessLobby, start_button);
}

static void
chess_lobby_init (ChessLobby *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_game_options_set_show_color (self->friend_options, FALSE);
  g_settings_bind (chess_settings_get (), "lobby-page", self->pages, "visible-child-name",
                   G_SETTINGS_BIND_DEFAULT);
}

GtkWidget *
chess_lobby_new (void)
{
  return g_object_new (CHESS_TYPE_LOBBY, NULL);
}

void
chess_lobby_show_page (ChessLobby *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->pages, name);
}
