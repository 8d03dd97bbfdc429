#include "ui/class/teach-page.h"

#include "ui/class/meeting-page.h"
#include "ui/class/teach-choices.h"
#include "ui/class/teach-game.h"
#include "ui/class/teach-screen.h"
#include "ui/widgets/tool-button.h"

struct _ChessTeachPage
{
  AdwBin parent_instance;

  GtkWidget *open, *no_games;
  GtkFlowBox *games;
  GtkFilterListModel *running;
  GBindingGroup *lectern_bindings;
  GtkWidget *shown;

  ChessSchool *school;
  ChessMeeting *meeting;
  ChessLectern *lectern; /* NULL while the room is closed */
};

G_DEFINE_FINAL_TYPE (ChessTeachPage, chess_teach_page, ADW_TYPE_BIN)

enum
{
  PROP_LECTERN = 1,
};

static ChessGame *
find_game (ChessTeachPage *self, ChessTableItem *table)
{
  return chess_table_item_get_player (table, CHESS_WHITE) != NULL
             ? chess_meeting_find_game (self->meeting, chess_table_item_get_id (table))
             : NULL;
}

static gboolean
is_game (gpointer table, gpointer self)
{
  return find_game (self, table) != NULL;
}

static GtkWidget *
create_game (gpointer table, gpointer data)
{
  ChessTeachPage *self = data;

  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                       chess_teach_game_new (self->lectern, table, find_game (self, table)), NULL);
}

static void
games_changed_cb (ChessTeachPage *self)
{
  gtk_widget_set_visible (self->no_games,
                          g_list_model_get_n_items (G_LIST_MODEL (self->running)) == 0);
}

static void
room_changed_cb (ChessTeachPage *self)
{
  ChessRoomSession *session = chess_meeting_get_session (self->meeting);
  ChessRoomClient *client = session != NULL ? chess_room_session_get_client (session) : NULL;
  ChessLectern *lectern =
      client != NULL ? chess_lectern_of (session, chess_school_get_model (self->school)) : NULL;

  g_set_object (&self->lectern, lectern);
  g_binding_group_set_source (self->lectern_bindings, self->lectern);
  gtk_filter_list_model_set_model (
      self->running,
      client != NULL ? chess_roster_get_tables (chess_room_client_get_roster (client)) : NULL);
  gtk_widget_set_visible (self->open, client != NULL);
}

static void
open_room_cb (ChessTeachPage *self)
{
  chess_open_meeting (GTK_WIDGET (self), self->school, self->meeting);
  gtk_widget_activate_action (GTK_WIDGET (self), "class.page", "s", "room");
}

static void
go_to_board_cb (ChessTeachPage *self)
{
  chess_teach_screen_open (GTK_WIDGET (self), self->lectern);
}

static void
put_away_cb (ChessTeachPage *self)
{
  chess_lectern_put_away (self->lectern);
}

static void
chess_teach_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_TEACH_PAGE (object)->lectern);
}

static void
chess_teach_page_dispose (GObject *object)
{
  ChessTeachPage *self = CHESS_TEACH_PAGE (object);

  if (self->running != NULL)
    gtk_filter_list_model_set_model (self->running, NULL);
  g_clear_object (&self->running);
  g_clear_object (&self->lectern_bindings);
  g_clear_object (&self->lectern);
  g_clear_object (&self->meeting);
  g_clear_object (&self->school);

  G_OBJECT_CLASS (chess_teach_page_parent_class)->dispose (object);
}

static void
chess_teach_page_class_init (ChessTeachPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_teach_page_get_property;
  object_class->dispose = chess_teach_page_dispose;

  g_object_class_install_property (object_class, PROP_LECTERN,
                                   g_param_spec_object ("lectern", NULL, NULL, CHESS_TYPE_LECTERN,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  chess_teach_install_choices (widget_class);
  g_type_ensure (CHESS_TYPE_TOOL_BUTTON);
  gtk_widget_class_set_css_name (widget_class, "teachpage");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/class/teach-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessTeachPage, open);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachPage, shown);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachPage, games);
  gtk_widget_class_bind_template_child (widget_class, ChessTeachPage, no_games);
  gtk_widget_class_bind_template_callback (widget_class, open_room_cb);
  gtk_widget_class_bind_template_callback (widget_class, go_to_board_cb);
  gtk_widget_class_bind_template_callback (widget_class, put_away_cb);
}

static void
chess_teach_page_init (ChessTeachPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->lectern_bindings = g_binding_group_new ();
  g_binding_group_bind (self->lectern_bindings, "showing", self->shown, "visible",
                        G_BINDING_SYNC_CREATE);
  self->running =
      gtk_filter_list_model_new (NULL, GTK_FILTER (gtk_custom_filter_new (is_game, self, NULL)));
  gtk_flow_box_bind_model (self->games, G_LIST_MODEL (self->running), create_game, self, NULL);
  g_signal_connect_object (self->running, "items-changed", G_CALLBACK (games_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
chess_teach_page_new (ChessSchool *school, ChessMeeting *meeting)
{
  ChessTeachPage *self = g_object_new (CHESS_TYPE_TEACH_PAGE, NULL);

  self->school = g_object_ref (school);
  self->meeting = g_object_ref (meeting);
  g_signal_connect_object (meeting, "notify::open", G_CALLBACK (room_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_school_get_session (school), "notify::client",
                           G_CALLBACK (room_changed_cb), self, G_CONNECT_SWAPPED);
  room_changed_cb (self);
  return GTK_WIDGET (self);
}
