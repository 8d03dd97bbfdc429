#include "game/uci-process.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>

#define MAX_LINE (64 * 1024)

struct _ChessUciProcess
{
  GObject parent_instance;

  GSubprocess *process;
  GCancellable *cancellable;
  GString *unread;
  guint deadline_id;
};

G_DEFINE_FINAL_TYPE (ChessUciProcess, chess_uci_process, G_TYPE_OBJECT)

static guint line_signal, failed_signal;

static void read_more (ChessUciProcess *self);

static void
read_cb (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, &error);
  g_autoptr (ChessUciProcess) self = NULL;
  const char *end;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self = g_object_ref (data);
  if (bytes == NULL || g_bytes_get_size (bytes) == 0 || self->unread->len > MAX_LINE)
    {
      g_signal_emit (self, failed_signal, 0, _ ("The chess engine closed unexpectedly."));
      return;
    }

  g_string_append_len (self->unread, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  while ((end = memchr (self->unread->str, '\n', self->unread->len)) != NULL)
    {
      gssize length = end - self->unread->str;
      g_autofree char *line =
          g_strdelimit (g_utf8_make_valid (self->unread->str, length), "\t", ' ');

      g_string_erase (self->unread, 0, length + 1);
      g_signal_emit (self, line_signal, 0, g_strstrip (line));
    }
  read_more (self);
}

/* At a low priority, so that a program which never stops talking cannot hold up the window. */
static void
read_more (ChessUciProcess *self)
{
  g_input_stream_read_bytes_async (g_subprocess_get_stdout_pipe (self->process), 4096,
                                   G_PRIORITY_DEFAULT_IDLE, self->cancellable, read_cb, self);
}

static void
chess_uci_process_finalize (GObject *object)
{
  ChessUciProcess *self = CHESS_UCI_PROCESS (object);

  chess_uci_process_excuse (self);
  g_cancellable_cancel (self->cancellable);
  /* Asking politely is no use: GNU Chess crashes on "quit", and outlives its input. */
  if (self->process != NULL)
    g_subprocess_force_exit (self->process);
  g_clear_object (&self->process);
  g_object_unref (self->cancellable);
  g_string_free (self->unread, TRUE);

  G_OBJECT_CLASS (chess_uci_process_parent_class)->finalize (object);
}

static void
chess_uci_process_class_init (ChessUciProcessClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_uci_process_finalize;

  line_signal = g_signal_new ("line", CHESS_TYPE_UCI_PROCESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  failed_signal = g_signal_new ("failed", CHESS_TYPE_UCI_PROCESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  /* Writing to a program that has died must not kill us too. */
  signal (SIGPIPE, SIG_IGN);
}

static void
chess_uci_process_init (ChessUciProcess *self)
{
  self->cancellable = g_cancellable_new ();
  self->unread = g_string_new (NULL);
}

static void
die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

/* What a program needs before it speaks UCI, if anything. */
static const char *
get_argument (const char *program)
{
  g_autofree char *name = g_path_get_basename (program);

  if (g_str_equal (name, "gnuchess"))
    return "--uci";
  return g_str_equal (name, "ficheall-cli") ? "uci" : NULL;
}

ChessUciProcess *
chess_uci_process_new (const char *program, GError **error)
{
  g_autoptr (ChessUciProcess) self = g_object_new (CHESS_TYPE_UCI_PROCESS, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  const char *argv[] = { program, get_argument (program), NULL };
  g_autoptr (GError) cause = NULL;

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  if (g_path_is_absolute (program))
    self->process = g_subprocess_launcher_spawnv (launcher, argv, &cause);
  else
    g_set_error_literal (&cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, g_strerror (ENOENT));
  if (self->process == NULL)
    {
      g_set_error (error, cause->domain, cause->code,
                   /* Translators: %s is the system's reason. */
                   _ ("The chess engine could not be started: %s."), cause->message);
      return NULL;
    }

  read_more (self);
  return g_steal_pointer (&self);
}

void
chess_uci_process_send (ChessUciProcess *self, const char *text)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (self->process);
  gssize written;

  while (*text != '\0' && (written = g_pollable_stream_write (
                               input, text, MIN (strlen (text), PIPE_BUF), FALSE, NULL, NULL)) > 0)
    text += written;
}

static void
deadline_cb (gpointer data)
{
  ChessUciProcess *self = data;

  self->deadline_id = 0;
  g_signal_emit (self, failed_signal, 0, _ ("The chess engine did not answer, so it was stopped."));
}

void
chess_uci_process_ask (ChessUciProcess *self, const char *command, int milliseconds)
{
  chess_uci_process_send (self, command);
  chess_uci_process_excuse (self);
  self->deadline_id = g_timeout_add_once (milliseconds, deadline_cb, self);
}

void
chess_uci_process_excuse (ChessUciProcess *self)
{
  g_clear_handle_id (&self->deadline_id, g_source_remove);
}
