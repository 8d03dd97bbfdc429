#include "fixture.h"

#include <glib/gstdio.h>

#include "core/notation.h"

void
spin (void)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (200);
}

gpointer
peek_item (GListModel *list, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (list, position);

  return item;
}

gboolean
get_boolean (gpointer object, const char *property)
{
  gboolean value;

  g_object_get (object, property, &value, NULL);
  return value;
}

ChessRoomClient *
visit (const ChessInvitation *invitation, const char *name, const char *token)
{
  g_autofree char *fresh = chess_secret_generate ();
  ChessRoomClient *client =
      chess_room_client_new (invitation, name, token != NULL ? token : fresh, NULL);

  WAIT_FOR (STATE (client) != CHESS_ROOM_CONNECTING);
  if (STATE (client) == CHESS_ROOM_INSIDE)
    settle (client);
  return client;
}

ChessRoomClient *
knock (Room *self, const char *name)
{
  ChessInvitation place = self->invitation;

  place.secret[0] = '\0';
  return visit (&place, name, NULL);
}

Room *
room_new (guint timeout)
{
  Room *self = g_new0 (Room, 1);
  ChessRoomOptions options = { "Class", "127.0.0.1", .hosted = TRUE, .timeout = timeout };

  self->folder = g_dir_make_tmp (NULL, NULL);
  self->path = g_build_filename (self->folder, "class.room", NULL);
  options.saver = self->saver = chess_saver_new (self->path);
  self->server = chess_room_server_new (&options, NULL);
  self->invitation = chess_room_server_get_invitation (self->server);
  self->host =
      visit (&self->invitation, "Teacher", chess_room_server_get_host_token (self->server));
  return self;
}

void
room_free (Room *self)
{
  gint64 quiet = g_get_monotonic_time () + 20 * G_TIME_SPAN_MILLISECOND;

  g_clear_object (&self->host);
  g_clear_object (&self->white);
  g_clear_object (&self->black);
  g_clear_pointer (&self->server, chess_room_server_close);
  chess_saver_write (self->saver, g_strdup (""));
  chess_saver_flush (self->saver);
  g_object_unref (self->saver);
  WAIT_FOR (g_get_monotonic_time () > quiet && !g_main_context_pending (NULL));
  g_assert_no_errno (g_rmdir (self->folder));
  g_free (self->folder);
  g_free (self->path);
  g_free (self);
}

void
room_start_game (Room *self, gint64 base)
{
  self->white = visit (&self->invitation, "Aoife", WHITE_TOKEN);
  self->black = visit (&self->invitation, "Bopha", NULL);
  SEND (self->white, ChessOfferPacket, .start.control.base = base);
  WAIT_FOR (COUNT (self->black, tables) == 1);
  SEND (self->black, ChessTakePacket,
        .table = chess_table_item_get_id (ITEM (self->black, tables, 0)));
  WAIT_FOR (count_moves (self->white) == 0 && count_moves (self->black) == 0);
  settle (self->white);
  settle (self->black);
}

const ChessRecord *
get_record (ChessRoomClient *client)
{
  return chess_game_get_record (chess_room_client_get_game (client));
}

int
count_moves (ChessRoomClient *client)
{
  if (chess_room_client_get_game (client) == NULL)
    return -1;
  return chess_history_get_length (get_record (client)->history);
}

guint
count_lines (ChessRoomClient *client)
{
  return g_list_model_get_n_items (G_LIST_MODEL (chess_room_client_get_chat (client)));
}

const char *
get_table (ChessRoomClient *client)
{
  return chess_room_client_get_game_info (client)->table.id;
}

void
play (ChessRoomClient *client, const char *text)
{
  const ChessSetup *setup = &chess_history_get_current (get_record (client)->history)->setup;
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (setup, text, &move), ==, CHESS_NOTATION_OK);
  chess_player_move (chess_game_get_player (chess_room_client_get_game (client), setup->turn),
                     move);
}

void
room_play (Room *self, const char *moves)
{
  g_auto (GStrv) list = g_strsplit (moves, " ", -1);

  for (char **move = list; *move != NULL; move++)
    {
      int ply = count_moves (self->white);
      ChessRoomClient *mover = ply % 2 == 0 ? self->white : self->black;

      play (mover, *move);
      WAIT_FOR (count_moves (self->white) == ply + 1 && count_moves (self->black) == ply + 1);
      settle (mover);
    }
}

void
act (ChessRoomClient *client, ChessAction action)
{
  ChessGame *game = chess_room_client_get_game (client);
  ChessColor color = chess_game_get_user_color (game);

  WAIT_FOR (chess_game_allows (game, color, action));
  chess_player_act (chess_game_get_player (game, color), action);
  settle (client);
}

static void
refused_cb (GString *given, const char *reason)
{
  g_string_append (given, reason);
}

void
expect_refusal (ChessRoomClient *client, const char *reason)
{
  g_autoptr (GString) given = g_string_new (NULL);
  gulong handler = g_signal_connect_swapped (client, "refused", G_CALLBACK (refused_cb), given);

  WAIT_FOR (given->len > 0);
  g_signal_handler_disconnect (client, handler);
  g_assert_cmpstr (given->str, ==, reason);
}

void
settle (ChessRoomClient *client)
{
  SEND (client, ChessPingPacket);
  expect_refusal (client, "forbidden");
}

static void
heard_cb (Stranger *self, int type, GBytes *bytes)
{
  g_autoptr (ChessPacket) packet =
      chess_packet_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if (packet->type == &ChessByePacket_type)
    self->bye = g_strdup (CHESS_PACKET_AS (ChessByePacket, packet)->reason);
  if (packet->type != &ChessPingPacket_type)
    g_queue_push_tail (&self->heard,
                       g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
}

static void
dialled_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Stranger *self = data;

  self->websocket = chess_room_dial_finish (result, NULL);
  g_signal_connect_swapped (self->websocket, "message", G_CALLBACK (heard_cb), self);
}

Stranger *
stranger_new (Room *room)
{
  Stranger *self = g_new0 (Stranger, 1);

  chess_room_dial_async (&room->invitation, NULL, dialled_cb, self);
  WAIT_FOR (self->websocket != NULL);
  return self;
}

gboolean
stranger_is_cut_off (Stranger *self)
{
  return soup_websocket_connection_get_state (self->websocket) != SOUP_WEBSOCKET_STATE_OPEN;
}

void
stranger_free (Stranger *self)
{
  g_signal_handlers_disconnect_by_data (self->websocket, self);
  g_object_unref (self->websocket);
  g_queue_clear_full (&self->heard, g_free);
  g_free (self->bye);
  g_free (self);
}

static void
received_cb (gpointer data, ChessLink *link, const ChessPacket *packet)
{
  ((Line *) data)->link = link;
  g_queue_push_tail (&((Line *) data)->heard, chess_packet_print (packet));
  chess_link_set_member (link, data);
}

static void
lost_cb (gpointer data, ChessLink *link)
{
  ((Line *) data)->link = NULL;
  ((Line *) data)->losses++;
}

ChessRoomClient *
line_dial (Line *self, guint timeout, const char *secret)
{
  static const ChessListenerFuncs funcs = { received_cb, lost_cb };
  g_autofree char *pem = chess_identity_generate (NULL);
  g_autoptr (GTlsCertificate) certificate = g_tls_certificate_new_from_pem (pem, -1, NULL);
  g_autofree char *fingerprint = chess_identity_dup_fingerprint (certificate);
  g_autoptr (GInetAddress) address = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  ChessRoomClient *client;

  self->listener = chess_listener_new (address, 0, certificate, timeout, &funcs, self, NULL);
  self->invitation.port = chess_listener_get_port (self->listener);
  g_strlcpy (self->invitation.host, "127.0.0.1", sizeof self->invitation.host);
  g_strlcpy (self->invitation.fingerprint, fingerprint, sizeof self->invitation.fingerprint);
  g_strlcpy (self->invitation.secret, secret, sizeof self->invitation.secret);
  client = chess_room_client_new (&self->invitation, "Aoife", WHITE_TOKEN, NULL);
  WAIT_FOR (self->link != NULL);
  return client;
}

void
line_settle (Line *self, ChessRoomClient *client)
{
  g_autoptr (GString) given = g_string_new (NULL);
  gulong handler = g_signal_connect_swapped (client, "refused", G_CALLBACK (refused_cb), given);

  chess_link_send (self->link, CHESS_PACKET (ChessRefusedPacket, "settled"));
  WAIT_FOR (g_str_has_suffix (given->str, "settled"));
  g_signal_handler_disconnect (client, handler);
}

void
line_clear (Line *self)
{
  chess_listener_free (self->listener);
  g_queue_clear_full (&self->heard, g_free);
}
