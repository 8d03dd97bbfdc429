/* Talks to a UCI engine in another process. */

#include "peer.h"

#include "core/fen.h"
#include "engine/search.h"

Peer *
peer_new (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  Peer *self = g_new0 (Peer, 1);

  self->process = g_subprocess_newv (
      argv, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  g_assert_no_error (error);
  self->output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->process));
  self->heard = g_string_new (NULL);
  return self;
}

Peer *
peer_new_stockfish (void)
{
  g_autofree char *path = g_find_program_in_path ("stockfish");

  if (!path)
    path = g_find_program_in_path ("/usr/games/stockfish");
  return path ? peer_new ((const char *[]){ path, NULL }) : NULL;
}

void
peer_end_input (Peer *self)
{
  g_output_stream_close (g_subprocess_get_stdin_pipe (self->process), NULL, NULL);
}

void
peer_free (Peer *self)
{
  g_autoptr (GError) error = NULL;

  peer_end_input (self);
  g_subprocess_wait_check (self->process, NULL, &error);
  g_assert_no_error (error);
  g_object_unref (self->output);
  g_object_unref (self->process);
  g_string_free (self->heard, TRUE);
  g_free (self);
}

void
peer_send (Peer *self, const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) line = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (line, format, arguments);
  va_end (arguments);
  g_string_append_c (line, '\n');
  g_output_stream_write_all (g_subprocess_get_stdin_pipe (self->process), line->str, line->len,
                             NULL, NULL, &error);
  g_assert_no_error (error);
}

const char *
peer_await (Peer *self, const char *prefix)
{
  g_string_truncate (self->heard, 0);
  for (;;)
    {
      g_autofree char *line = g_data_input_stream_read_line (self->output, NULL, NULL, NULL);
      gsize start = self->heard->len;

      if (!line)
        g_error ("The engine ended before it said \"%s\"", prefix);
      g_string_append (self->heard, line);
      if (g_str_has_prefix (line, prefix))
        return self->heard->str + start + strlen (prefix);
      g_string_append_c (self->heard, '\n');
    }
}

ChessMove
peer_await_move (Peer *self, const ChessSetup *setup)
{
  const char *answer = peer_await (self, "bestmove ");
  g_autofree char *text = g_strndup (answer, strcspn (answer, " "));
  ChessMove move = CHESS_NO_MOVE;

  if (chess_setup_parse_move (setup, text, &move) != CHESS_NOTATION_OK)
    g_error ("The engine played \"%s\", which is not legal", text);
  return move;
}

void
peer_send_history (Peer *self, const ChessHistory *history)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  char fen[CHESS_FEN_SIZE], text[CHESS_MOVE_TEXT_SIZE];

  for (int ply = 0; ply < chess_history_get_length (history); ply++)
    g_string_append_printf (
        moves, " %s",
        chess_setup_write_coordinates (&chess_history_get_position (history, ply)->setup,
                                       chess_history_get_move (history, ply), text));
  peer_send (self, "position fen %s moves%s",
             chess_setup_write_fen (&chess_history_get_position (history, 0)->setup, fen),
             moves->str);
}

int
peer_get_score (const Peer *self)
{
  const char *text = g_strrstr (self->heard->str, " score ");
  int number = text ? (int) strtol (strchr (text + strlen (" score "), ' '), NULL, 10) : 0;

  return text && g_str_has_prefix (text, " score mate") ? CLAMP (number, -1, 1) * CHESS_SCORE_MATE
                                                        : number;
}
