#include "ui/nearby/room-page.h"

#include <glib/gi18n.h>

#include "ui/nearby/calls.h"
#include "ui/nearby/nearby.h"
#include "ui/nearby/room-lists.h"
#include "ui/nearby/sign.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/game-options.h"

struct _ChessRoomPage
{
  GtkBox parent_instance;

  GtkLabel *state;
  GtkSpinner *spinner;
  ChessSign *sign;
  GtkWidget *host_advice;
  GtkWidget *copy;
  GtkButton *leave;
  GtkWidget *inside;
  GtkWidget *door;
  GtkListBox *knocks;
  GtkListBox *tables;
  GtkListBox *people;
  GtkWidget *tools;
  GtkSwitch *phrases_only;
  GtkSwitch *locked;
  ChessGameOptions *options;

  gboolean updating;
};

G_DEFINE_FINAL_TYPE (ChessRoomPage, chess_room_page, GTK_TYPE_BOX)

static ChessRoomClient *
get_client (void)
{
  return chess_nearby_get_client (chess_nearby_get ());
}

static ChessRoomServer *
get_server (void)
{
  return chess_nearby_get_server (chess_nearby_get ());
}

static void
update (ChessRoomPage *self)
{
  ChessRoomClient *client = get_client ();
  gboolean host = get_server () != NULL;
  g_autofree char *state = NULL;
  const ChessRoomView *view;

  if (client == NULL)
    return;

  view = chess_room_client_get_view (client);
  state = chess_calls_describe_state (client);
  gtk_label_set_text (self->state, state);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), view->state != CHESS_ROOM_INSIDE);
  chess_sign_set_fingerprint (self->sign, chess_room_client_get_invitation (client)->fingerprint);
  gtk_button_set_label (self->leave, host ? _ ("Close Room") : _ ("Leave Room"));
  gtk_widget_set_visible (self->host_advice, host);
  gtk_widget_set_visible (self->copy, host);
  gtk_widget_set_visible (self->tools, host);
  gtk_widget_set_visible (self->inside, *view->me != '\0');
  gtk_widget_set_sensitive (self->inside, view->state == CHESS_ROOM_INSIDE);

  gtk_widget_set_visible (self->door, chess_room_list_knocks (self->knocks, client) > 0);
  chess_room_list_tables (self->tables, client);
  chess_room_list_people (self->people, client);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "room.offer",
                                 !chess_room_is_playing (client, view->me));

  self->updating = TRUE;
  gtk_switch_set_active (self->phrases_only, view->phrases_only);
  gtk_switch_set_active (self->locked, view->locked);
  self->updating = FALSE;
}

static void
rules_cb (ChessRoomPage *self)
{
  ChessPacket rules = { CHESS_PACKET_RULES, .locked = gtk_switch_get_active (self->locked),
                        .phrases_only = gtk_switch_get_active (self->phrases_only) };

  if (!self->updating)
    chess_nearby_send (chess_nearby_get (), &rules);
}

/* Sends @request with the game that the options describe. */
static void
send_game (ChessRoomPage *self, ChessPacket request)
{
  g_autoptr (ChessRecord) record =
      chess_game_options_create_record (self->options, &(ChessSeat){ CHESS_SEAT_REMOTE });
  char fen[CHESS_FEN_SIZE];

  if (record == NULL)
    return;

  chess_packet_set_start (&request, record, fen);
  request.color = chess_packet_write_color (chess_record_get_home_color (record));
  chess_nearby_send (chess_nearby_get (), &request);
}

static void
offer_action (GtkWidget *widget, const char *name, GVariant *rival)
{
  send_game (CHESS_ROOM_PAGE (widget),
             (ChessPacket){ CHESS_PACKET_OFFER, .member = g_variant_get_string (rival, NULL) });
}

static void
pair_cb (ChessRoomPage *self)
{
  send_game (self, (ChessPacket){ CHESS_PACKET_PAIR });
}

static void
show_cb (ChessRoomPage *self)
{
  send_game (self, (ChessPacket){ CHESS_PACKET_SHOW });
}

static void
mute_action (GtkWidget *widget, const char *name, GVariant *member)
{
  ChessChat *chat = chess_room_client_get_chat (get_client ());
  const char *id = g_variant_get_string (member, NULL);

  chess_chat_set_muted (chat, id, !chess_chat_is_muted (chat, id));
  update (CHESS_ROOM_PAGE (widget));
}

static void
copy_cb (ChessRoomPage *self)
{
  ChessInvitation invitation = chess_room_server_get_invitation (get_server ());
  g_autofree char *text = chess_invitation_print (&invitation);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  chess_show_toast (GTK_WIDGET (self), _ ("Copied. Anyone who has the invitation can come in."));
}

static void
leave_answered_cb (GtkWidget *widget, gboolean accepted)
{
  if (accepted)
    chess_nearby_leave (chess_nearby_get ());
}

static void
leave_cb (ChessRoomPage *self)
{
  const ChessRoomView *view = chess_room_client_get_view (get_client ());
  gboolean host = get_server () != NULL;
  ChessQuestion question = {
    .heading = gtk_button_get_label (self->leave),
    .body = host ? _ ("Everyone will have to leave, and their games will stop.")
                 : _ ("If you leave now, you give up your game."),
    .accept = gtk_button_get_label (self->leave),
    .destructive = TRUE,
  };

  if (host ? view->members->len > 1 : chess_room_is_playing (get_client (), view->me))
    chess_ask (GTK_WIDGET (self), &question, leave_answered_cb);
  else
    chess_nearby_leave (chess_nearby_get ());
}

static gboolean
chess_room_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (widget));
}

static void
chess_room_page_class_init (ChessRoomPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = chess_room_page_grab_focus;

  g_type_ensure (CHESS_TYPE_GAME_OPTIONS);
  g_type_ensure (CHESS_TYPE_SIGN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/nearby/room-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, state);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, sign);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, host_advice);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, copy);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, leave);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, inside);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, door);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, knocks);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, tables);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, people);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, tools);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, phrases_only);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, locked);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPage, options);
  gtk_widget_class_bind_template_callback (widget_class, rules_cb);
  gtk_widget_class_bind_template_callback (widget_class, pair_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_install_action (widget_class, "room.offer", "s", offer_action);
  gtk_widget_class_install_action (widget_class, "room.mute", "s", mute_action);
}

static void
chess_room_page_init (ChessRoomPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (chess_nearby_get (), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
