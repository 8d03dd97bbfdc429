/* Reads the games of a stream one after another, in the memory that one of them needs. */

#include "pgn/reader.h"

#include "pgn/parser.h"
#include "words/language.h"

ChessPgnReader *
chess_pgn_reader_new (GInputStream *stream)
{
  g_autoptr (ChessPgnInput) input = chess_pgn_input_new (stream, chess_language_get ()->code);

  return chess_pgn_source_new (input);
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

void
chess_pgn_reader_set_charset (ChessPgnReader *self, const ChessCharset *charset)
{
  chess_pgn_input_set_charset (chess_pgn_source_get_input (self), charset);
}

const ChessCharset *
chess_pgn_reader_get_charset (ChessPgnReader *self)
{
  return chess_pgn_input_get_charset (chess_pgn_source_get_input (self));
}

ChessPgnGame *
chess_pgn_reader_next (ChessPgnReader *self, GCancellable *cancellable, GError **error)
{
  ChessPgnText text;

  return chess_pgn_source_next (self, &text, cancellable, error) ? chess_pgn_parse (&text) : NULL;
}
