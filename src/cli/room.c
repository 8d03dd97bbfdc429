/* ficheall-cli room: serves a room, with no host, to those who have its invitation. */

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "room/server.h"

typedef struct
{
  ChessRoomServer *server;
  char *trouble;
  gboolean stopped;
} Run;

static gboolean
stop_cb (gpointer data)
{
  ((Run *) data)->stopped = TRUE;
  return G_SOURCE_CONTINUE;
}

static gboolean
report_trouble (gpointer data)
{
  Run *run = data;
  g_autofree char *before = run->trouble;

  run->trouble = chess_room_server_dup_trouble (run->server);
  if (run->trouble != NULL && g_strcmp0 (run->trouble, before) != 0)
    chess_cli_fail (CHESS_EXIT_DONE, "%s", run->trouble);
  return G_SOURCE_CONTINUE;
}

static void
serve (ChessRoomServer *server)
{
  ChessInvitation invitation = chess_room_server_get_invitation (server);
  g_autofree char *text = chess_invitation_print (&invitation);
  Run run = { server };
  guint sources[] = { g_unix_signal_add (SIGINT, stop_cb, &run),
                      g_unix_signal_add (SIGTERM, stop_cb, &run),
                      g_timeout_add_seconds (1, report_trouble, &run) };

  g_print ("%s\n", text);
  while (!run.stopped)
    g_main_context_iteration (NULL, TRUE);

  report_trouble (&run);
  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_source_remove (sources[i]);
  g_free (run.trouble);
}

/* Each address has a room of its own, so the same command brings back the same room. */
static char *
dup_default_path (const char *listen)
{
  g_autofree char *name = g_strconcat ("served-", listen, ".room", NULL);

  return g_build_filename (g_get_user_data_dir (), "ficheall", "rooms", name, NULL);
}

static ChessExit
open_room (const char *listen, const char *name, const char *path)
{
  g_autofree char *uri = g_strconcat ("ficheall://", listen, NULL);
  g_autofree char *host = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (ChessSaver) saver = chess_saver_new (path);
  ChessRoomServer *server = NULL;
  g_autoptr (GError) error = NULL;
  int port;

  if (!g_uri_split_network (uri, G_URI_FLAGS_NONE, NULL, &host, &port, NULL) || port < 0 ||
      strchr (listen, '/') != NULL)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Give --listen HOST:PORT, such as 0.0.0.0:0."));

  if (g_file_get_contents (path, &saved, NULL, &error) ||
      g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    {
      ChessRoomOptions options = { .name = name,
                                   .port = port,
                                   .saver = saver,
                                   .saved = saved,
                                   .address =
                                       g_str_equal (host, "localhost") ? "127.0.0.1" : host };

      g_clear_error (&error);
      server = chess_room_server_new (&options, &error);
    }
  if (server == NULL)
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", error->message);

  serve (server);
  chess_room_server_free (server);
  chess_saver_flush (saver);
  return CHESS_EXIT_DONE;
}

ChessExit
chess_cli_room (int argc, char **argv)
{
  g_autofree char *listen = NULL;
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;
  const GOptionEntry entries[] = {
    { "listen", 0, 0, G_OPTION_ARG_STRING, &listen, N_ ("Where to listen"), "HOST:PORT" },
    { "name", 0, 0, G_OPTION_ARG_STRING, &name, N_ ("The room’s name"), "NAME" },
    { "file", 0, 0, G_OPTION_ARG_FILENAME, &path, N_ ("Where the room is saved"), "FILE" },
    { NULL },
  };
  ChessExit status = chess_cli_parse (&argc, &argv, "", entries, NULL);

  if (status != CHESS_EXIT_DONE)
    return status;
  if (listen == NULL || argc > 1)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Give --listen HOST:PORT, such as 0.0.0.0:0."));

  if (path == NULL)
    path = dup_default_path (listen);
  return open_room (listen, name != NULL ? name : "Ficheall", path);
}
