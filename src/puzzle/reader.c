#include "puzzle/reader.h"

#include <glib/gi18n.h>

#include "puzzle/zstd-decompressor.h"
#include "words/encoding.h"

#define BUFFER_SIZE 65536
#define PEEK_SIZE 512
#define MAX_LINE 4096
#define MAX_CELLS 64
#define NO_COLUMN (-1)
#define NO_BREAK_SPACE "\xc2\xa0"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum
{
  ID,
  FEN,
  MOVES,
  RATING,
  THEMES,
  N_COLUMNS,
};

struct _ChessPuzzleReader
{
  GFileInputStream *file;
  GInputStream *text; /* the file as UTF-8 */
  GCancellable *cancellable;
  goffset size;

  char buffer[BUFFER_SIZE];
  gsize start, end; /* of what has not been used */

  char line[MAX_LINE + 1];
  gsize length; /* which may be more than was kept */
  guint64 line_number;
  gboolean after_return;

  int columns[N_COLUMNS];
};

static void
wrap (ChessPuzzleReader *self, GInputStream *outer)
{
  g_object_unref (self->text);
  self->text = outer;
}

/* Lends the start of the text without using it up. */
static const char *
peek (ChessPuzzleReader *self, gsize *length, GError **error)
{
  GBufferedInputStream *buffered;
  gssize count = 1;

  wrap (self, g_buffered_input_stream_new_sized (self->text, PEEK_SIZE));
  buffered = G_BUFFERED_INPUT_STREAM (self->text);
  while (count > 0 && g_buffered_input_stream_get_available (buffered) < PEEK_SIZE)
    count = g_buffered_input_stream_fill (buffered, -1, self->cancellable, error);
  return count < 0 ? NULL : g_buffered_input_stream_peek_buffer (buffered, length);
}

static gboolean
open_file (ChessPuzzleReader *self, GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info = NULL;

  self->file = g_file_read (file, self->cancellable, error);
  if (!self->file)
    return FALSE;
  self->text = g_object_ref (G_INPUT_STREAM (self->file));

  info = g_file_input_stream_query_info (self->file, G_FILE_ATTRIBUTE_STANDARD_SIZE,
                                         self->cancellable, NULL);
  if (info && g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_STANDARD_SIZE))
    self->size = g_file_info_get_size (info);
  return TRUE;
}

static gboolean
decompress (ChessPuzzleReader *self, GError **error)
{
  gsize length;
  const char *start = peek (self, &length, error);

  if (start && chess_zstd_detect (start, length))
    {
      g_autoptr (GConverter) converter = chess_zstd_decompressor_new ();

      wrap (self, g_converter_input_stream_new (self->text, converter));
    }
  return start != NULL;
}

static gboolean
decode (ChessPuzzleReader *self, GError **error)
{
  g_autoptr (GCharsetConverter) converter = NULL;
  gsize length;
  const char *start = peek (self, &length, error);
  ChessEncoding encoding;

  if (!start)
    return FALSE;
  encoding = chess_encoding_detect (start, length);
  if (encoding == CHESS_ENCODING_BYTES)
    return TRUE;
  if (encoding == CHESS_ENCODING_BINARY)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("This is not a puzzle file. Choose a .csv or .csv.zst file."));
      return FALSE;
    }

  converter = g_charset_converter_new (
      "UTF-8", encoding == CHESS_ENCODING_UTF16_LE ? "UTF-16LE" : "UTF-16BE", error);
  if (converter)
    wrap (self, g_converter_input_stream_new (self->text, G_CONVERTER (converter)));
  return converter != NULL;
}

ChessPuzzleReader *
chess_puzzle_reader_new (GFile *file, GCancellable *cancellable, GError **error)
{
  static const int lichess_columns[N_COLUMNS] = { 0, 1, 2, 3, 7 };
  ChessPuzzleReader *self = g_new0 (ChessPuzzleReader, 1);

  memcpy (self->columns, lichess_columns, sizeof self->columns);
  g_set_object (&self->cancellable, cancellable);
  if (open_file (self, file, error) && decompress (self, error) && decode (self, error))
    return self;
  chess_puzzle_reader_free (self);
  return NULL;
}

void
chess_puzzle_reader_free (ChessPuzzleReader *self)
{
  g_clear_object (&self->text);
  g_clear_object (&self->file);
  g_clear_object (&self->cancellable);
  g_free (self);
}

double
chess_puzzle_reader_get_fraction (ChessPuzzleReader *self)
{
  if (self->size <= 0)
    return 0;
  return MIN ((double) g_seekable_tell (G_SEEKABLE (self->file)) / (double) self->size, 1);
}

/* A line ends in LF, CRLF or CR. GDataInputStream would hold one of any length in memory. */
static gboolean
read_line (ChessPuzzleReader *self, GError **error)
{
  for (self->length = 0;;)
    {
      gboolean after_return = self->after_return;
      char byte;

      if (self->start == self->end)
        {
          gssize count =
              g_input_stream_read (self->text, self->buffer, BUFFER_SIZE, self->cancellable, error);

          if (count < 0 || (count == 0 && self->length == 0))
            return FALSE;
          if (count == 0)
            break;
          self->start = 0;
          self->end = count;
        }

      byte = self->buffer[self->start++];
      self->after_return = byte == '\r';
      if (byte == '\n' && after_return)
        continue;
      if (byte == '\n' || byte == '\r')
        break;
      if (self->length < MAX_LINE)
        self->line[self->length] = (char) (byte ? byte : '?');
      self->length++;
    }

  self->line[MIN (self->length, MAX_LINE)] = '\0';
  self->line_number++;
  return TRUE;
}

/* Cuts @line into cells in place, without their quotes and outer spaces, and counts them up to the
 * last that is not empty. The first separator in the line is the one that it uses. */
static int
split (char *line, char *cells[MAX_CELLS])
{
  char separator = line[strcspn (line, ",;\t|")];
  int count = 0;

  for (int i = 0; i < MAX_CELLS && line; i++)
    {
      gboolean quoted = FALSE;
      char *out = cells[i] = line;

      for (; *line && (quoted || *line != separator); line++)
        if (*line == '"')
          quoted = !quoted;
        else if (*line == NO_BREAK_SPACE[0] && line[1] == NO_BREAK_SPACE[1])
          {
            *out++ = ' ';
            line++;
          }
        else
          *out++ = *line;
      line = *line ? line + 1 : NULL;
      *out = '\0';
      if (*g_strstrip (cells[i]))
        count = i + 1;
    }
  return count;
}

/* Whether @cell is @name, in any case and however its words are joined. */
static gboolean
is_named (const char *cell, const char *name)
{
  for (; *cell; cell++)
    if (g_ascii_isalnum (*cell) && g_ascii_tolower (*cell) != *name++)
      return FALSE;
  return *name == '\0';
}

static int
find_column (char **cells, int n_cells, const char *name)
{
  for (int i = 0; i < n_cells; i++)
    if (is_named (cells[i], name))
      return i;
  return NO_COLUMN;
}

static gboolean
read_header (ChessPuzzleReader *self, char **cells, int n_cells)
{
  static const char *const names[N_COLUMNS] = { "puzzleid", "fen", "moves", "rating", "themes" };

  if (find_column (cells, n_cells, names[FEN]) == NO_COLUMN)
    return FALSE;
  for (int i = 0; i < N_COLUMNS; i++)
    self->columns[i] = find_column (cells, n_cells, names[i]);
  if (self->columns[ID] == NO_COLUMN)
    self->columns[ID] = 0;
  return TRUE;
}

static const char *
get_cell (ChessPuzzleReader *self, char **cells, int n_cells, int column)
{
  int place = self->columns[column];

  return place != NO_COLUMN && place < n_cells ? cells[place] : NULL;
}

static void
name_row (ChessPuzzleBadRow *row, const char *id)
{
  g_strlcpy (row->id, id ? id : "", sizeof row->id);
  for (char *letter = row->id; *letter; letter++)
    if (!g_ascii_isprint (*letter))
      *letter = '?';
}

gboolean
chess_puzzle_reader_next (ChessPuzzleReader *self,
                          ChessPuzzle *puzzle,
                          ChessPuzzleBadRow *row,
                          GError **error)
{
  while (read_line (self, error))
    {
      gsize skipped = g_str_has_prefix (self->line, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
      char *cells[MAX_CELLS];
      int n_cells = split (self->line + skipped, cells);
      ChessPuzzleRow text;

      /* Excel's first line may name the separator. */
      if (n_cells == 0 || g_str_equal (cells[0], "sep=") || read_header (self, cells, n_cells))
        continue;

      text = (ChessPuzzleRow){
        .id = get_cell (self, cells, n_cells, ID),
        .fen = get_cell (self, cells, n_cells, FEN),
        .moves = get_cell (self, cells, n_cells, MOVES),
        .rating = get_cell (self, cells, n_cells, RATING),
        .themes = get_cell (self, cells, n_cells, THEMES),
      };
      row->line = self->line_number;
      row->fault = self->length > MAX_LINE ? CHESS_PUZZLE_FAULT_LENGTH
                                           : chess_puzzle_row_parse (&text, puzzle);
      name_row (row, text.id);
      return TRUE;
    }
  return FALSE;
}

static const char *
describe_fault (ChessPuzzleFault fault)
{
  switch (fault)
    {
    case CHESS_PUZZLE_FAULT_COLUMNS:
      return _ ("Some columns are missing.");
    case CHESS_PUZZLE_FAULT_LENGTH:
      return _ ("The row is too long.");
    case CHESS_PUZZLE_FAULT_ID:
      return _ ("The puzzle’s id cannot be used. A spreadsheet may have changed it.");
    case CHESS_PUZZLE_FAULT_POSITION:
      return _ ("The position cannot be read.");
    case CHESS_PUZZLE_FAULT_MOVE:
      return _ ("One of the moves is not allowed.");
    case CHESS_PUZZLE_FAULT_MOVE_COUNT:
      return _ ("The moves must begin with the opponent’s and end with the solver’s.");
    case CHESS_PUZZLE_FAULT_RATING:
      return _ ("The rating cannot be read.");
    default:
      g_return_val_if_reached ("");
    }
}

char *
chess_puzzle_bad_row_describe (const ChessPuzzleBadRow *self)
{
  /* Translators: a line of a puzzle file, the puzzle's id, and a sentence on what is wrong */
  return g_strdup_printf (_ ("Line %lu, “%s”: %s"), (gulong) self->line, self->id,
                          describe_fault (self->fault));
}
