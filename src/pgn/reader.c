/* Reads the games of a stream one after another, in the memory that one of them needs. */

#include "pgn/reader.h"

#include "pgn/parser.h"

ChessPgnReader *
chess_pgn_reader_new (GInputStream *stream)
{
  return chess_pgn_source_new (stream);
}

ChessPgnReader *
chess_pgn_reader_new_for_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  return stream != NULL ? chess_pgn_reader_new (G_INPUT_STREAM (stream)) : NULL;
}

ChessPgnReader *
chess_pgn_reader_new_for_text (const char *text, gssize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length < 0 ? strlen (text) : (gsize) length);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return chess_pgn_reader_new (stream);
}

void
chess_pgn_reader_free (ChessPgnReader *self)
{
  chess_pgn_source_free (self);
}

ChessPgnGame *
chess_pgn_reader_next (ChessPgnReader *self, GCancellable *cancellable, GError **error)
{
  ChessPgnText text;

  return chess_pgn_source_next (self, &text, cancellable, error) ? chess_pgn_parse (&text) : NULL;
}
