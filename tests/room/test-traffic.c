/* Both ends against version-1.traffic, a recording of protocol 1 from before it had capabilities.
 * Each line is "NAME > JSON" for what that client sent, or "NAME < JSON" for what it was sent. */

#include <json-glib/json-glib.h>

#include "fixture.h"

typedef struct
{
  char **lines;
  GHashTable *ids; /* from a recorded id or secret to the live one */
} Recording;

static void
recording_clear (Recording *self)
{
  g_strfreev (self->lines);
  g_hash_table_unref (self->ids);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Recording, recording_clear)

static Recording
read_recording (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "room", "version-1.traffic", NULL), &text, NULL, NULL));
  return (Recording){ g_strsplit (g_strchomp (text), "\n", -1),
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
}

static void
replace_id (gpointer recorded, gpointer live, gpointer text)
{
  g_string_replace (text, recorded, live, 0);
}

static void
assert_same_value (Recording *self, JsonNode *recorded, JsonNode *live)
{
  const char *id =
      json_node_get_value_type (recorded) == G_TYPE_STRING ? json_node_get_string (recorded) : "";

  g_assert_nonnull (live);
  if (!chess_is_hex (id, CHESS_SECRET_LENGTH))
    g_assert_true (json_node_equal (recorded, live));
  else if (g_hash_table_contains (self->ids, id))
    g_assert_cmpstr (g_hash_table_lookup (self->ids, id), ==, json_node_get_string (live));
  else
    g_hash_table_insert (self->ids, g_strdup (id), json_node_dup_string (live));
}

/* Only the times, the random ids and the capabilities may differ. */
static void
assert_same_message (Recording *self, const char *recorded_text, const char *live_text)
{
  g_autoptr (JsonNode) recorded_root = json_from_string (recorded_text, NULL);
  g_autoptr (JsonNode) live_root = json_from_string (live_text, NULL);
  JsonObject *recorded = json_node_get_object (recorded_root),
             *live = json_node_get_object (live_root);
  g_autoptr (GList) names = json_object_get_members (recorded);

  g_test_message ("%s", live_text);
  g_assert_cmpuint (json_object_get_size (live) - json_object_has_member (live, "capabilities"), ==,
                    json_object_get_size (recorded));
  for (GList *name = names; name != NULL; name = name->next)
    if (g_str_has_suffix (name->data, "-time") || g_str_equal (name->data, "started"))
      g_assert_true (json_object_has_member (live, name->data));
    else
      assert_same_value (self, json_object_get_member (recorded, name->data),
                         json_object_get_member (live, name->data));
}

static void
test_old_clients (void)
{
  g_auto (Recording) recording = read_recording ();
  g_autoptr (ChessRoomServer) server = chess_room_server_new (
      &(ChessRoomOptions){ "Class", "127.0.0.1", .hosted = TRUE, .timeout = 600000 }, NULL);
  g_autoptr (GHashTable) clients =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) stranger_free);
  Room room = { .invitation = chess_room_server_get_invitation (server) };

  g_hash_table_insert (recording.ids, g_strdup (strchr (recording.lines[0], ' ') + 1),
                       g_strdup (room.invitation.secret));
  g_hash_table_insert (recording.ids, g_strdup (strchr (recording.lines[1], ' ') + 1),
                       g_strdup (chess_room_server_get_host_token (server)));
  for (char **line = recording.lines + 2; *line != NULL; line++)
    {
      g_auto (GStrv) parts = g_strsplit (*line, " ", 3);
      g_autoptr (GString) text = g_string_new (parts[2]);
      g_autofree char *heard = NULL;
      Stranger *client = g_hash_table_lookup (clients, parts[0]);

      if (client == NULL)
        g_hash_table_insert (clients, g_strdup (parts[0]), client = stranger_new (&room));
      if (*parts[1] == '>')
        {
          g_hash_table_foreach (recording.ids, replace_id, text);
          soup_websocket_connection_send_text (client->websocket, text->str);
          continue;
        }
      WAIT_FOR ((heard = g_queue_pop_head (&client->heard)) != NULL);
      assert_same_message (&recording, text->str, heard);
    }
}

/* Does through the client's own verbs what Aoife did at this point of the recording. */
static void
act_as_recorded (ChessRoomClient *client, const char *text)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse (text, strlen (text));
  const ChessOfferPacket *offer = CHESS_PACKET_AS (ChessOfferPacket, packet);
  g_autoptr (ChessRecord) record = offer != NULL ? chess_start_create_record (&offer->start) : NULL;

  if (offer != NULL)
    chess_room_client_offer (client, record, NULL);
  else if (packet->type == &ChessMovePacket_type)
    play (client, CHESS_PACKET_AS (ChessMovePacket, packet)->move);
  else if (packet->type == &ChessActPacket_type)
    chess_player_act (chess_game_get_player (chess_room_client_get_game (client), CHESS_WHITE),
                      CHESS_PACKET_AS (ChessActPacket, packet)->action);
  else if (packet->type == &ChessSayPacket_type)
    SEND (client, ChessSayPacket, CHESS_PACKET_AS (ChessSayPacket, packet)->phrase);
}

static void
test_old_server (void)
{
  g_auto (Recording) recording = read_recording ();
  g_auto (Line) server = { 0 };
  g_autoptr (ChessRoomClient) client =
      line_dial (&server, 600000, strchr (recording.lines[0], ' ') + 1);

  for (char **line = recording.lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "Aoife < "))
      chess_link_send_text (server.link, strchr (*line, '{'));
    else if (g_str_has_prefix (*line, "Aoife > "))
      {
        g_autofree char *heard = NULL;

        line_settle (&server, client);

        /* It must keep from such a server whatever needs a capability. */
        SEND (client, ChessAdjournPacket);
        act_as_recorded (client, strchr (*line, '{'));
        WAIT_FOR ((heard = g_queue_pop_head (&server.heard)) != NULL);
        assert_same_message (&recording, strchr (*line, '{'), heard);
      }

  line_settle (&server, client);
  g_assert_cmpint (STATE (client), ==, CHESS_ROOM_INSIDE);
  g_assert_cmpint (get_record (client)->outcome.ending, ==, CHESS_ENDING_CHECKMATE);
  g_assert_cmpuint (count_lines (client), ==, 2);
  g_assert_cmpint (chess_chat_get_mode (chess_room_client_get_chat (client)), ==,
                   CHESS_CHAT_CLOSED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/traffic/old-clients", test_old_clients);
  g_test_add_func ("/traffic/old-server", test_old_server);
  return g_test_run ();
}
