/* Quiet sounds. */

#include "board/sound.h"

#include <gmodule.h>

#include "board/appearance.h"
#include "board/resources.h"

static enum { BACKEND_COLD, BACKEND_STARTING, BACKEND_READY } backend;
static ChessSound waiting; /* the last that was asked for while it started */

static GtkMediaStream *
load_sound (ChessSound sound)
{
  static const char *const names[] = { "move", "capture", "check", "refuse", "end", "success" };
  g_autofree char *path = g_strconcat (CHESS_BOARD_RESOURCES, names[sound], ".wav", NULL);

  G_STATIC_ASSERT (G_N_ELEMENTS (names) == CHESS_N_SOUNDS);
  g_return_val_if_fail (
      g_resource_get_info (chess_board_get_resource (), path, 0, NULL, NULL, NULL), NULL);

  return gtk_media_file_new_for_resource (path);
}

static void
play_now (ChessSound sound)
{
  static GtkMediaStream *streams[CHESS_N_SOUNDS];

  if (streams[sound] == NULL)
    streams[sound] = load_sound (sound);
  if (gtk_media_stream_get_error (streams[sound]) != NULL)
    return;

  if (gtk_media_stream_is_seekable (streams[sound]))
    gtk_media_stream_seek (streams[sound], 0);
  gtk_media_stream_play (streams[sound]);
}

/* GTK's media backend would start GStreamer on the main loop, and that may scan every plug-in. We
 * do not link to it, since a computer without it should only be silent. */
static void
start_backend_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GModule *gstreamer = g_module_open ("libgstreamer-1.0.so.0", G_MODULE_BIND_LAZY);
  gboolean (*init_check) (int *argc, char ***argv, GError **error);

  g_task_return_boolean (
      task, gstreamer != NULL &&
                g_module_symbol (gstreamer, "gst_init_check", (gpointer *) &init_check) &&
                init_check (NULL, NULL, NULL));
}

static void
backend_started_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    g_debug ("GStreamer did not start; sounds depend on another media backend");

  backend = BACKEND_READY;
  play_now (waiting);
}

void
chess_sound_play (ChessSound sound)
{
  g_return_if_fail (sound < CHESS_N_SOUNDS);

  if (!chess_appearance_get_sounds (chess_appearance_get_default ()) || !gtk_is_initialized ())
    return;

  waiting = sound;
  if (backend == BACKEND_READY)
    play_now (sound);
  else if (backend == BACKEND_COLD)
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, backend_started_cb, NULL);

      backend = BACKEND_STARTING;
      g_task_run_in_thread (task, start_backend_worker);
    }
}

ChessSound
chess_sound_for_move (const ChessSetup *setup, ChessMove move)
{
  ChessSetup after = chess_setup_after (setup, move);

  if (chess_setup_checkers (&after))
    return CHESS_SOUND_CHECK;
  return chess_setup_captured_role (setup, move) == CHESS_NO_ROLE ? CHESS_SOUND_MOVE
                                                                  : CHESS_SOUND_CAPTURE;
}
