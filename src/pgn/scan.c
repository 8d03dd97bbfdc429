/* Gathers an index's entries from a stream, a batch at a time. It blocks, so it runs on a worker.
 */

#include "pgn/scan.h"

#include "pgn/parser.h"

#define FIRST_BATCH_SIZE 100
#define BATCH_TIME (50 * G_TIME_SPAN_MILLISECOND)
#define MAX_FIELD_BYTES 200

void
chess_pgn_scan_init (ChessPgnScan *self)
{
  *self = (ChessPgnScan){ .batch = g_array_new (FALSE, FALSE, sizeof (ChessPgnEntry)),
                          .strings = g_string_chunk_new (1 << 16) };
}

void
chess_pgn_scan_clear (ChessPgnScan *self)
{
  g_clear_pointer (&self->source, chess_pgn_source_free);
  g_clear_pointer (&self->batch, g_array_unref);
  g_clear_pointer (&self->strings, g_string_chunk_free);
}

static const char *
keep_tag (GStringChunk *strings, const ChessPgnGame *game, const char *name)
{
  const char *value = chess_pgn_game_get_known_tag (game, name);
  char cut[MAX_FIELD_BYTES];
  const char *end;

  if (value == NULL)
    return "";
  g_strlcpy (cut, value, sizeof cut);
  g_utf8_validate (cut, -1, &end);
  cut[end - cut] = '\0';
  return g_string_chunk_insert_const (strings, cut);
}

void
chess_pgn_entry_describe (ChessPgnEntry *entry, const ChessPgnGame *game, GStringChunk *strings)
{
  entry->white = keep_tag (strings, game, "White");
  entry->black = keep_tag (strings, game, "Black");
  entry->event = keep_tag (strings, game, "Event");
  entry->date = keep_tag (strings, game, "Date");
  entry->opening = keep_tag (strings, game, "Opening");
  entry->eco = keep_tag (strings, game, "ECO");
  entry->result = chess_pgn_game_get_result (game);
}

static void
note_style (ChessPgnScan *self, const ChessPgnText *text)
{
  ChessPgnInput *input = chess_pgn_source_get_input (self->source);
  ChessPgnRange *style = &self->style;

  style->charset = chess_pgn_input_get_charset (input);
  style->packed = chess_pgn_input_is_packed (input);
  style->encoding = chess_pgn_source_get_encoding (self->source);
  if (!style->windows_1252 && !text->too_big)
    style->windows_1252 = !g_utf8_validate_len (text->start, text->end - text->start, NULL);
  for (const char *c = text->start; style->line_end == NULL && c + 1 < text->end; c++)
    if (*c == '\n' || *c == '\r')
      style->line_end = *c == '\n' ? "\n" : c[1] == '\n' ? "\r\n" : "\r";
}

static void
add_entry (ChessPgnScan *self, const ChessPgnText *text)
{
  g_autoptr (ChessPgnGame) game = chess_pgn_parse_tags (text);
  ChessPgnEntry entry = {
    .offset = text->offset, .size = text->size, .line = text->line, .too_big = text->too_big
  };

  chess_pgn_entry_describe (&entry, game, self->strings);
  g_array_append_val (self->batch, entry);
  note_style (self, text);
}

gboolean
chess_pgn_scan_run (ChessPgnScan *self, GCancellable *cancellable, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + BATCH_TIME;
  GError *failure = NULL;
  ChessPgnText text;

  while (chess_pgn_source_next (self->source, &text, cancellable, &failure))
    {
      add_entry (self, &text);
      if (text.number == FIRST_BATCH_SIZE || g_get_monotonic_time () > deadline)
        return TRUE;
    }
  self->ended = TRUE;
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}
