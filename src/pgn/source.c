/* Takes the text of one game after another from a stream, holding only one at a time. */

#include "pgn/source.h"

#include <glib/gi18n.h>

#include "pgn/error.h"
#include "pgn/splitter.h"

#define READ_SIZE ((gsize) 64 << 10)
#define GROWTH 8

/* The largest game, and room to see what follows it. */
#define WINDOW_LIMIT (CHESS_PGN_MAX_BYTES + READ_SIZE)

struct _ChessPgnSource
{
  GInputStream *stream;
  ChessEncoding encoding;
  gboolean started, ended;
  GString *raw;    /* bytes not yet in the window */
  GString *window; /* UTF-16 is turned into UTF-8 on its way here */

  gsize used; /* how much of the window is done with */
  goffset offset;
  guint line, n_games;
  gboolean in_big_game;
};

ChessPgnSource *
chess_pgn_source_new (ChessPgnInput *input)
{
  ChessPgnSource *self = g_new0 (ChessPgnSource, 1);

  self->stream = g_object_ref (G_INPUT_STREAM (input));
  self->raw = g_string_new (NULL);
  self->window = g_string_new (NULL);
  self->line = 1;
  return self;
}

void
chess_pgn_source_free (ChessPgnSource *self)
{
  g_object_unref (self->stream);
  g_string_free (self->raw, TRUE);
  g_string_free (self->window, TRUE);
  g_free (self);
}

ChessPgnInput *
chess_pgn_source_get_input (const ChessPgnSource *self)
{
  return CHESS_PGN_INPUT (self->stream);
}

ChessEncoding
chess_pgn_source_get_encoding (const ChessPgnSource *self)
{
  return self->encoding;
}

static gboolean
read_block (ChessPgnSource *self, GCancellable *cancellable, GError **error)
{
  gsize kept = self->raw->len, count, used;

  g_string_set_size (self->raw, kept + READ_SIZE);
  if (!g_input_stream_read_all (self->stream, self->raw->str + kept, READ_SIZE, &count, cancellable,
                                error))
    return FALSE;
  used = kept + count;
  g_string_truncate (self->raw, used);
  self->ended = count < READ_SIZE;

  if (!self->started)
    self->encoding = chess_encoding_detect (self->raw->str, used);
  self->started = TRUE;
  if (self->encoding == CHESS_ENCODING_BINARY)
    self->ended = TRUE;
  else if (self->encoding == CHESS_ENCODING_BYTES)
    g_string_append_len (self->window, self->raw->str, used);
  else
    used = chess_encoding_append_utf16 (self->window, self->raw->str, used, self->encoding);
  g_string_erase (self->raw, 0, used);
  return TRUE;
}

/* Multiplies what is in view, so that scanning a game again after each call stays linear. */
static gboolean
widen (ChessPgnSource *self, GCancellable *cancellable, GError **error)
{
  gsize wanted;

  g_string_erase (self->window, 0, self->used);
  self->used = 0;
  wanted = MIN (GROWTH * self->window->len, WINDOW_LIMIT);
  do
    if (!read_block (self, cancellable, error))
      return FALSE;
  while (!self->ended && self->window->len < wanted);
  return TRUE;
}

static void
advance (ChessPgnSource *self, const char *to)
{
  const char *from = self->window->str + self->used;

  self->line += chess_pgn_count_lines (from, to);
  self->offset += self->encoding == CHESS_ENCODING_BYTES
                      ? (gsize) (to - from)
                      : chess_encoding_measure_utf16 (from, to - from);
  self->used += to - from;
}

/* Gives up the window but for its last few bytes, without parting a CRLF. */
static void
discard (ChessPgnSource *self)
{
  gsize keep = MIN (self->window->len - self->used, 256);
  const char *to = self->window->str + self->window->len - keep;

  advance (self, to + (keep > 0 && *to == '\n'));
}

/* Finds a line that starts a game's tags: it follows a blank line, or is the Event tag. */
static const char *
find_next_tags (const char *from, const char *end)
{
  ChessPgnTagSpan tag;

  for (const char *at = from; (at = memchr (at, '[', end - at)) != NULL; at++)
    if (at - from >= 4 && (at[-1] == '\n' || at[-1] == '\r') &&
        chess_pgn_tag_scan (&tag, at, end) &&
        (chess_pgn_tag_identify (&tag) == 0 || at[-2] == at[-1] ||
         memcmp (at - 4, "\r\n\r\n", 4) == 0))
      return at;
  return NULL;
}

static gboolean
skip_big_game (ChessPgnSource *self, GCancellable *cancellable, GError **error)
{
  const char *next;

  self->in_big_game = FALSE;
  while ((next = find_next_tags (self->window->str + self->used,
                                 self->window->str + self->window->len)) == NULL &&
         !self->ended)
    {
      discard (self);
      if (!widen (self, cancellable, error))
        return FALSE;
    }
  advance (self, next != NULL ? next : self->window->str + self->window->len);
  return TRUE;
}

static void
take_game (ChessPgnSource *self, const ChessPgnPiece *piece, ChessPgnText *text)
{
  advance (self, piece->start);
  *text = (ChessPgnText){ .start = piece->start,
                          .end = piece->end,
                          .offset = self->offset,
                          .number = ++self->n_games,
                          .line = self->line,
                          .too_big = (gsize) (piece->end - piece->start) > CHESS_PGN_MAX_BYTES };
  if (text->too_big)
    text->end = text->start + READ_SIZE;
  advance (self, piece->end);
  text->size = self->offset - text->offset;
}

/* For a piece that fills the window and still has no end. */
static void
take_big_game (ChessPgnSource *self, ChessPgnPiece *piece, ChessPgnText *text)
{
  piece->end = piece->start + CHESS_PGN_MAX_BYTES + 1;
  piece->end += *piece->end == '\n';
  take_game (self, piece, text);
  self->in_big_game = TRUE;
}

gboolean
chess_pgn_source_next (ChessPgnSource *self,
                       ChessPgnText *text,
                       GCancellable *cancellable,
                       GError **error)
{
  if (self->in_big_game && !skip_big_game (self, cancellable, error))
    return FALSE;

  for (;;)
    {
      const char *at = self->window->str + self->used, *end = self->window->str + self->window->len;
      gboolean starved = FALSE, full = (gsize) (end - at) >= WINDOW_LIMIT;
      ChessPgnLexer lexer = { at, end, self->window->str, &starved };
      ChessPgnPiece piece;
      gboolean found = chess_pgn_split (lexer, &piece);

      if (starved && !self->ended && !full)
        {
          if (!widen (self, cancellable, error))
            return FALSE;
        }
      else if (!found && self->ended)
        break;
      else if (!found)
        discard (self);
      else if (starved && !self->ended && piece.start > at)
        advance (self, piece.start);
      else if (starved && !self->ended && (gsize) (piece.end - at) > CHESS_PGN_MAX_BYTES)
        {
          take_big_game (self, &piece, text);
          return TRUE;
        }
      else if (piece.is_game)
        {
          take_game (self, &piece, text);
          return TRUE;
        }
      else
        advance (self, piece.end);
    }

  if (self->n_games == 0)
    g_set_error_literal (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_NO_GAMES,
                         /* Translators: PGN is the file format for chess games. */
                         _ ("No chess games in PGN were found here."));
  return FALSE;
}
