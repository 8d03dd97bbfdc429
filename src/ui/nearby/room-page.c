#include "ui/nearby/room-page.h"

#include <glib/gi18n.h>

#include "ui/chat/chat-box.h"
#include "ui/nearby/close-room.h"
#include "ui/nearby/member-row.h"
#include "ui/nearby/sign.h"
#include "ui/nearby/table-row.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/game-options.h"

struct _ChessRoomPage
{
  GtkBox parent_instance;

  GtkButton *copy, *leave;
  GtkBox *inside;
  GtkWidget *people, *tools, *show;
  GtkListBox *knocks;
  GtkListBox *tables;
  GtkListBox *members;
  GtkSwitch *phrases_only;
  GtkSwitch *locked;
  ChessGameOptions *options;
  AdwBin *chat;

  ChessRoomSession *session;
  ChessRoomClient *client;
};

G_DEFINE_FINAL_TYPE (ChessRoomPage, chess_room_page, GTK_TYPE_BOX)

enum
{
  PROP_SESSION = 1,
  PROP_CLIENT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static gboolean
is_inside (ChessRoomPage *self, ChessRoomState state)
{
  return state == CHESS_ROOM_INSIDE;
}

static gboolean
is_pupil (ChessRoomPage *self, gboolean is_class, gboolean hosting)
{
  return is_class && !hosting;
}

static gboolean
has_text (ChessRoomPage *self, const char *text)
{
  return text != NULL && *text != '\0';
}

static char *
describe_joining (ChessRoomPage *self, gboolean is_class)
{
  return g_strdup (
      is_class
          ? _ ("Pupils choose Class in the main menu, then Join a Class. They look for these pictures, and knock.")
          : _ ("Others choose Nearby, look for these pictures, and knock."));
}

/* A class has a chat of its own, a page for teaching, and too many people to list first. */
static void
is_class_cb (ChessRoomPage *self)
{
  if (!chess_room_client_is_class (self->client) || adw_bin_get_child (self->chat) != NULL)
    return;

  adw_bin_set_child (self->chat, chess_chat_box_new (chess_room_client_get_chat (self->client)));
  gtk_widget_set_visible (self->show, FALSE);
  gtk_box_reorder_child_after (self->inside, self->people, self->tools);
  gtk_box_reorder_child_after (self->inside, self->tools,
                               gtk_widget_get_first_child (GTK_WIDGET (self->inside)));
}

static char *
dup_leave_label (ChessRoomPage *self, gboolean hosting)
{
  return g_strdup (hosting ? _ ("Close Room") : _ ("Leave Room"));
}

static GtkWidget *
create_member_row (gpointer member, gpointer client)
{
  return chess_member_row_new (member, client);
}

static GtkWidget *
create_table_row (gpointer table, gpointer unused)
{
  return chess_table_row_new (table);
}

/* When the focused row goes, GTK would move the focus on to the button of someone else. A list has
 * no focus child while its window is not active, so the window is asked. */
static void
items_changed_cb (GtkWidget *list, guint position, guint removed, guint added)
{
  GtkRoot *root = gtk_widget_get_root (list);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *row = focus != NULL && gtk_widget_is_ancestor (focus, list)
                       ? gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BOX_ROW)
                       : NULL;
  int index = row != NULL ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) : -1;

  if (index >= (int) position && index < (int) (position + removed))
    gtk_widget_grab_focus (gtk_widget_get_ancestor (list, CHESS_TYPE_ROOM_PAGE));
}

static void
bind_list (ChessRoomPage *self,
           GtkListBox *list,
           GListModel *items,
           GtkListBoxCreateWidgetFunc create_row)
{
  /* First, so that it runs while the row is still there. */
  g_signal_connect_object (items, "items-changed", G_CALLBACK (items_changed_cb), list,
                           G_CONNECT_SWAPPED);
  gtk_list_box_bind_model (list, items, create_row, self->client, NULL);
}

static void
playing_cb (ChessRoomPage *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "room.offer",
                                 !chess_room_session_is_playing (self->session));
}

static void
admit_all_cb (ChessRoomPage *self)
{
  chess_room_client_admit_all (self->client);
}

/* NULL if the options describe no game, which they then say. */
static ChessRecord *
create_record (ChessRoomPage *self)
{
  return chess_game_options_create_record (self->options, &(ChessSeat){ CHESS_SEAT_REMOTE });
}

static void
offer_action (GtkWidget *widget, const char *name, GVariant *rival)
{
  ChessRoomPage *self = CHESS_ROOM_PAGE (widget);
  g_autoptr (ChessRecord) record = create_record (self);

  if (record != NULL)
    chess_room_client_offer (self->client, record, g_variant_get_string (rival, NULL));
}

static void
pair_answered_cb (GtkWidget *widget, gboolean own_position)
{
  ChessRoomPage *self = CHESS_ROOM_PAGE (widget);
  g_autoptr (ChessRecord) record = create_record (self);
  g_autoptr (ChessRecord) usual = NULL;
  ChessPosition start;

  if (record == NULL)
    return;

  chess_position_init_standard (&start);
  usual = chess_record_new (&start, record->control);
  chess_room_client_pair (self->client, own_position ? record : usual);
}

/* The options are remembered, so their position may have been meant for something else. */
static void
pair_cb (ChessRoomPage *self)
{
  ChessQuestion question = { _ ("Start From Your Own Position?"),
                             _ ("You have chosen a position for the games that you start."),
                             _ ("Your Own Position") };

  if (chess_game_options_has_own_position (self->options))
    chess_ask_or_discard (GTK_WIDGET (self), &question, _ ("Starting Position"), pair_answered_cb);
  else
    pair_answered_cb (GTK_WIDGET (self), TRUE);
}

static void
copy_cb (ChessRoomPage *self)
{
  g_autofree char *text = chess_room_session_dup_invitation (self->session);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  chess_show_toast (GTK_WIDGET (self), _ ("Copied. Anyone who has the invitation can come in."));
}

static void
leave_answered_cb (GtkWidget *widget, gboolean accepted)
{
  if (accepted)
    chess_room_session_leave (CHESS_ROOM_PAGE (widget)->session);
}

static void
leave_cb (ChessRoomPage *self)
{
  ChessRoster *roster = chess_room_client_get_roster (self->client);
  guint people = g_list_model_get_n_items (chess_roster_get_members (roster)) +
                 g_list_model_get_n_items (chess_roster_get_knocks (roster));
  gboolean host = chess_room_session_is_hosting (self->session);
  ChessQuestion question = {
    .heading = gtk_button_get_label (self->leave),
    .body = _ ("If you leave now, you give up your game."),
    .accept = gtk_button_get_label (self->leave),
    .destructive = TRUE,
  };

  if (host && people > 1)
    chess_ask_to_close_room (GTK_WIDGET (self), self->session);
  else if (chess_room_session_is_playing (self->session))
    chess_ask (GTK_WIDGET (self), &question, leave_answered_cb);
  else
    chess_room_session_leave (self->session);
}

static void
chess_room_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (chess_room_page_parent_class)->map (widget);
  chess_room_session_add_viewer (CHESS_ROOM_PAGE (widget)->session);
}

static void
chess_room_page_unmap (GtkWidget *widget)
{
  chess_room_session_remove_viewer (CHESS_ROOM_PAGE (widget)->session);
  GTK_WIDGET_CLASS (chess_room_page_parent_class)->unmap (widget);
}

static gboolean
chess_room_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (widget));
}

static void
chess_room_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessRoomPage *self = CHESS_ROOM_PAGE (object);

  if (id == PROP_SESSION)
    g_value_set_object (value, self->session);
  else
    g_value_set_object (value, self->client);
}

static void
chess_room_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessRoomPage *self = CHESS_ROOM_PAGE (object);

  if (id == PROP_SESSION)
    self->session = g_value_dup_object (value);
  else
    self->client = g_value_dup_object (value);
}

static void
chess_room_page_dispose (GObject *object)
{
  ChessRoomPage *self = CHESS_ROOM_PAGE (object);

  g_clear_object (&self->session);
  g_clear_object (&self->client);

  G_OBJECT_CLASS (chess_room_page_parent_class)->dispose (object);
}

static void
chess_room_page_class_init (ChessRoomPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_room_page_get_property;
  object_class->set_property = chess_room_page_set_property;
  object_class->dispose = chess_room_page_dispose;
  widget_class->map = chess_room_page_map;
  widget_class->unmap = chess_room_page_unmap;
  widget_class->grab_focus = chess_room_page_grab_focus;

  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, CHESS_TYPE_ROOM_SESSION, flags);
  props[PROP_CLIENT] = g_param_spec_object ("client", NULL, NULL, CHESS_TYPE_ROOM_CLIENT, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (CHESS_TYPE_GAME_OPTIONS);
  g_type_ensure (CHESS_TYPE_SIGN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/nearby/room-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, copy);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, leave);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, inside);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, people);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, tools);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, show);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, knocks);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, tables);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, members);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, phrases_only);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, locked);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, options);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, chat);
  gtk_widget_class_bind_template_callback (widget_class, is_inside);
  gtk_widget_class_bind_template_callback (widget_class, is_pupil);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, describe_joining);
  gtk_widget_class_bind_template_callback (widget_class, dup_leave_label);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
  gtk_widget_class_bind_template_callback (widget_class, admit_all_cb);
  gtk_widget_class_bind_template_callback (widget_class, pair_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_install_action (widget_class, "room.offer", "s", offer_action);
}

static void
chess_room_page_init (ChessRoomPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_button_wrap_label (self->copy);
  chess_button_wrap_label (self->leave);
}

GtkWidget *
chess_room_page_new (ChessRoomSession *session)
{
  const GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  ChessRoomClient *client = chess_room_session_get_client (session);
  ChessRoster *roster = chess_room_client_get_roster (client);
  ChessRoomPage *self =
      g_object_new (CHESS_TYPE_ROOM_PAGE, "session", session, "client", client, NULL);

  bind_list (self, self->knocks, chess_roster_get_knocks (roster), create_member_row);
  bind_list (self, self->members, chess_roster_get_members (roster), create_member_row);
  bind_list (self, self->tables, chess_roster_get_tables (roster), create_table_row);
  g_object_bind_property (client, "phrases-only", self->phrases_only, "active", both_ways);
  g_object_bind_property (client, "locked", self->locked, "active", both_ways);
  g_signal_connect_object (roster, "notify::playing", G_CALLBACK (playing_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "notify::is-class", G_CALLBACK (is_class_cb), self,
                           G_CONNECT_SWAPPED);
  is_class_cb (self);
  playing_cb (self);
  return GTK_WIDGET (self);
}
