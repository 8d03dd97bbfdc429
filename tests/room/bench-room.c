/* bench-room CLIENTS SECONDS: each client moves once a second in a room on loopback, and then sends
 * as often to a bare WebSocket echo over the same TLS. Each server is a process of its own. */

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>

#include "core/movegen.h"
#include "room/client.h"
#include "room/dialer.h"
#include "room/server.h"

#define PERIOD 500 /* milliseconds between the moves of one game */

typedef struct
{
  ChessRoomClient *players[CHESS_N_COLORS];
  SoupWebsocketConnection *sockets[CHESS_N_COLORS];
  gint64 sent_at; /* 0 once delivered */
  int sent;
} Pair;

static GArray *delays;
static int rounds;

static void
run_for (guint milliseconds)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  g_timeout_add_once (milliseconds, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);
}

static void
echo_cb (SoupWebsocketConnection *websocket, int type, GBytes *bytes)
{
  soup_websocket_connection_send_message (websocket, type, bytes);
}

static void
accept_cb (SoupServer *server,
           SoupServerMessage *request,
           const char *path,
           SoupWebsocketConnection *websocket,
           gpointer data)
{
  g_signal_connect (g_object_ref (websocket), "message", G_CALLBACK (echo_cb), NULL);
}

static ChessInvitation
start_echo (void)
{
  g_autofree char *pem = chess_identity_generate (NULL);
  g_autoptr (GTlsCertificate) certificate = g_tls_certificate_new_from_pem (pem, -1, NULL);
  g_autofree char *fingerprint = chess_identity_dup_fingerprint (certificate);
  SoupServer *server = soup_server_new ("tls-certificate", certificate, NULL);
  ChessInvitation invitation = { "127.0.0.1" };

  soup_server_add_websocket_handler (server, "/", NULL, NULL, accept_cb, NULL, NULL);
  soup_server_listen_local (server, 0, SOUP_SERVER_LISTEN_HTTPS | SOUP_SERVER_LISTEN_IPV4_ONLY,
                            NULL);
  invitation.port = g_uri_get_port (soup_server_get_uris (server)->data);
  g_strlcpy (invitation.fingerprint, fingerprint, sizeof invitation.fingerprint);
  return invitation;
}

/* A room saved at @path, or with "echo" the peer. It runs until it is killed. */
static void
serve (const char *path)
{
  g_autoptr (ChessSaver) saver = chess_saver_new (path);
  ChessRoomOptions options = { "Bench", "127.0.0.1", .saver = saver };
  ChessInvitation invitation =
      g_str_equal (path, "echo")
          ? start_echo ()
          : chess_room_server_get_invitation (chess_room_server_new (&options, NULL));
  g_autofree char *text = chess_invitation_print (&invitation);

  prctl (PR_SET_PDEATHSIG, SIGKILL);
  g_print ("%s\n", text);
  run_for (G_MAXINT);
}

static GSubprocess *
spawn (const char *program, const char *path, ChessInvitation *invitation)
{
  GSubprocess *server =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, path, NULL);
  char line[512] = "";

  g_input_stream_read (g_subprocess_get_stdout_pipe (server), line, sizeof line - 1, NULL, NULL);
  g_assert_true (chess_invitation_parse (invitation, line, NULL));
  return server;
}

static void
delivered (Pair *pair)
{
  double delay = (double) (g_get_monotonic_time () - pair->sent_at) / 1000;

  g_array_append_val (delays, delay);
  pair->sent_at = 0;
}

static void
game_changed_cb (ChessGame *game, ChessGameEvent event, Pair *pair)
{
  if (event == CHESS_GAME_MOVED && chess_game_get_turn (game) == chess_game_get_user_color (game))
    delivered (pair);
}

/* Any legal move that leaves the game going. */
static void
move (ChessGame *game)
{
  const ChessPosition *position = chess_history_get_current (chess_game_get_record (game)->history);
  ChessPosition next;
  ChessMoveList list;
  ChessMove choice;

  chess_setup_list_moves (&position->setup, &list);
  do
    {
      choice = list.moves[g_random_int_range (0, list.count)];
      next = *position;
      chess_position_play (&next, choice);
    }
  while (chess_position_get_outcome (&next).ending != CHESS_ENDING_NONE);
  chess_player_move (chess_game_get_player (game, position->setup.turn), choice);
}

static gboolean
send_cb (gpointer data)
{
  Pair *pair = data;
  g_autofree char *filler = g_strnfill (500, 'x');
  int side = pair->sent % 2;

  if (pair->sent_at != 0)
    return G_SOURCE_REMOVE;
  pair->sent_at = g_get_monotonic_time ();
  if (pair->players[side] != NULL)
    move (chess_room_client_get_game (pair->players[side]));
  else
    soup_websocket_connection_send_text (pair->sockets[side], filler);
  return ++pair->sent < rounds;
}

static void
begin (gpointer pair)
{
  g_timeout_add (PERIOD, send_cb, pair);
}

static void
seat_pair (Pair *pair, const ChessInvitation *invitation)
{
  g_autoptr (ChessTableItem) last = NULL;
  GListModel *tables;

  for (int side = 0; side < CHESS_N_COLORS; side++)
    {
      g_autofree char *token = chess_secret_generate ();

      pair->players[side] = chess_room_client_new (invitation, token, token, NULL);
      while (chess_room_client_get_state (pair->players[side]) != CHESS_ROOM_INSIDE)
        g_main_context_iteration (NULL, TRUE);
    }
  chess_room_client_send (pair->players[0],
                          CHESS_PACKET (ChessOfferPacket, .start.control.base = 600000));
  tables = chess_roster_get_tables (chess_room_client_get_roster (pair->players[1]));
  while (last == NULL || chess_table_item_get_kind (last) != CHESS_TABLE_OPEN_OFFER)
    {
      g_main_context_iteration (NULL, TRUE);
      g_clear_object (&last);
      last = g_list_model_get_item (tables, g_list_model_get_n_items (tables) - 1);
    }
  chess_room_client_accept (pair->players[1], last);
  for (int side = 0; side < CHESS_N_COLORS; side++)
    {
      while (chess_room_client_get_game (pair->players[side]) == NULL)
        g_main_context_iteration (NULL, TRUE);
      g_signal_connect (chess_room_client_get_game (pair->players[side]), "changed",
                        G_CALLBACK (game_changed_cb), pair);
    }
}

static void
dialled_cb (GObject *source, GAsyncResult *result, gpointer place)
{
  *(SoupWebsocketConnection **) place = chess_room_dial_finish (result, NULL);
}

static void
connect_pair (Pair *pair, const ChessInvitation *invitation)
{
  for (int side = 0; side < CHESS_N_COLORS; side++)
    {
      chess_room_dial_async (invitation, NULL, dialled_cb, &pair->sockets[side]);
      while (pair->sockets[side] == NULL)
        g_main_context_iteration (NULL, TRUE);
      g_signal_connect_swapped (pair->sockets[side], "message", G_CALLBACK (delivered), pair);
    }
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(double *) a > *(double *) b) - (*(double *) a < *(double *) b);
}

static double
read_peak_mib (GSubprocess *server)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (server));
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

/* Returns whether every message arrived. */
static gboolean
measure (const char *program, const char *path, int n_pairs)
{
  gboolean echo = g_str_equal (path, "echo");
  ChessInvitation invitation;
  g_autoptr (GSubprocess) server = spawn (program, path, &invitation);
  Pair *pairs = g_new0 (Pair, n_pairs);

  g_array_set_size (delays, 0);
  for (int i = 0; i < n_pairs; i++)
    (echo ? connect_pair : seat_pair) (&pairs[i], &invitation);
  run_for (PERIOD);
  for (int i = 0; i < n_pairs; i++)
    g_timeout_add_once (g_random_int_range (0, PERIOD), begin, &pairs[i]);
  run_for ((rounds + 3) * PERIOD);

  g_array_sort (delays, compare);
  g_print (
      "%s, %d clients: %u of %d delivered, median %.2f ms, 99%% within %.2f ms, server peak %.1f MiB\n",
      echo ? "echo" : "room", 2 * n_pairs, delays->len, n_pairs * rounds,
      g_array_index (delays, double, delays->len / 2),
      g_array_index (delays, double, delays->len * 99 / 100), read_peak_mib (server));

  g_subprocess_force_exit (server);
  g_subprocess_wait (server, NULL, NULL);
  for (int i = 0; i < 2 * n_pairs; i++)
    g_clear_object (&pairs[i / 2].players[i % 2]);
  g_free (pairs);
  return (int) delays->len == n_pairs * rounds;
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;
  int n_pairs;
  gboolean whole;

  if (argc == 2)
    serve (argv[1]);
  g_assert_cmpint (argc, ==, 3);

  g_random_set_seed (1);
  n_pairs = strtol (argv[1], NULL, 10) / 2;
  rounds = strtol (argv[2], NULL, 10) * 1000 / PERIOD;
  delays = g_array_new (FALSE, TRUE, sizeof (double));
  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  whole = measure (argv[0], path, n_pairs) && measure (argv[0], "echo", n_pairs);
  g_remove (path);
  return !whole;
}
