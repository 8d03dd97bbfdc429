/* Lichess's file, however it was saved. */

#include <zstd.h>

#include "../home.h"
#include "puzzle/reader.h"
#include "samples.h"

#define READ_MATE "mate1," MATE_PLAY ",3500,mate mateIn1 backRankMate\n"
#define READ_FORK "fork1," FORK_PLAY ",3600,fork\n"

/* The good rows as they are stored, the number of each bad one with its fault, and any error. */
static char *
read_all (const char *text, gssize length, GError **error)
{
  g_autoptr (GFile) file = sample_write (home_use (), text, length);
  g_autoptr (ChessPuzzleReader) reader = chess_puzzle_reader_new (file, NULL, error);
  GString *out = g_string_new (NULL);
  ChessPuzzleBadRow row;
  ChessPuzzle puzzle;

  while (reader && chess_puzzle_reader_next (reader, &puzzle, &row, error))
    {
      if (row.fault == CHESS_PUZZLE_FAULT_NONE)
        chess_puzzle_row_write (out, &puzzle);
      else
        {
          g_autofree char *sentence = chess_puzzle_bad_row_describe (&row);

          g_assert_true (g_utf8_validate (sentence, -1, NULL));
          g_string_append_printf (out, "%u:%d", (guint) row.line, row.fault);
        }
      g_string_append_c (out, '\n');
    }
  return g_string_free (out, FALSE);
}

static void
assert_reads (const char *text, gssize length, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *read = read_all (text, length, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (read, ==, expected);
}

static void
assert_refused (const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;

  g_free (read_all (text, (gssize) length, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

typedef struct
{
  const char *path, *text;
} Form;

static const Form forms[] = {
  { "/reader/form/plain", SAMPLE },
  { "/reader/form/no-header", MATE_ROW "\n" FORK_ROW },
  { "/reader/form/mark", "\xef\xbb\xbf" MATE_ROW "\r\n" FORK_ROW "\r\n" },
  { "/reader/form/returns", HEADER "\r" MATE_ROW "\r" FORK_ROW "\r" },
  { "/reader/form/empty-rows", "\n" HEADER "\n,,,,\n" MATE_ROW "\n \n" FORK_ROW "\n\n" },
  { "/reader/form/joined", HEADER "\n" MATE_ROW "\n" HEADER "\n" FORK_ROW },
  { "/reader/form/semicolons",
    "sep=;\nmate1;" MATE_FEN ";b7b6 a1a8;3.500;0,5;;;mate mateIn1 backRankMate\n"
    "fork1;" FORK_FEN ";a6a8 d5c7 e8d7 c7a8;3600,00;;;;fork" },
  { "/reader/form/quotes",
    "\"mate1\",\"" MATE_FEN
    "\",\"b7b6 a1a8\",\"3,500\",\"a,\"\"b\",,,\"mate mateIn1 backRankMate\"\n"
    " fork1 , " FORK_FEN " , a6a8  d5c7 e8d7 c7a8 , 3600.0 ,,,, fork " },
  { "/reader/form/no-break-spaces",
    "mate1," MATE_PLAY ",3\u00a0500,,,,mate\u00a0mateIn1 backRankMate\n" FORK_ROW },
  { "/reader/form/other-order", "THEMES\trating\tPuzzle ID\tmoves\tfen\n"
                                "mate mateIn1 backRankMate\t3500\tmate1\tb7b6 a1a8\t" MATE_FEN "\n"
                                "fork\t3600\tfork1\ta6a8 d5c7 e8d7 c7a8\t" FORK_FEN },
};

static void
test_form (gconstpointer data)
{
  assert_reads (((const Form *) data)->text, -1, READ_MATE READ_FORK);
}

static void
test_utf16 (void)
{
  gsize length;
  g_autofree char *text = g_convert (SAMPLE, -1, "UTF-16", "UTF-8", NULL, &length, NULL);

  assert_reads (text, (gssize) length, READ_MATE READ_FORK);
}

typedef struct
{
  const char *path, *row;
  ChessPuzzleFault fault;
} BadCase;

static const BadCase bad_cases[] = {
  { "/reader/bad/title", "My puzzles", CHESS_PUZZLE_FAULT_COLUMNS },
  { "/reader/bad/no-id", "," MATE_PLAY ",900", CHESS_PUZZLE_FAULT_ID },
  { "/reader/bad/rounded-id", "1.00E+05," MATE_PLAY ",900", CHESS_PUZZLE_FAULT_ID },
  { "/reader/bad/latin-1-id", "caf\xe9," MATE_PLAY ",900", CHESS_PUZZLE_FAULT_ID },
  { "/reader/bad/no-kings", "a,8/8/8/8/8/8/P7/8 w - - 0 1,a2a3,900", CHESS_PUZZLE_FAULT_POSITION },
  { "/reader/bad/illegal-move", "a," MATE_FEN ",b7b6 a1b8,900", CHESS_PUZZLE_FAULT_MOVE },
  { "/reader/bad/no-moves", "a," MATE_FEN ",,900", CHESS_PUZZLE_FAULT_MOVE_COUNT },
  { "/reader/bad/no-answer", "a," MATE_FEN ",b7b6,900", CHESS_PUZZLE_FAULT_MOVE_COUNT },
  { "/reader/bad/no-rating", "a," MATE_PLAY, CHESS_PUZZLE_FAULT_RATING },
  { "/reader/bad/negative-rating", "a," MATE_PLAY ",-900", CHESS_PUZZLE_FAULT_RATING },
  { "/reader/bad/huge-rating", "a," MATE_PLAY ",99999999999", CHESS_PUZZLE_FAULT_RATING },
  { "/reader/bad/open-quote", "a,\"" MATE_PLAY ",900", CHESS_PUZZLE_FAULT_COLUMNS },
};

static void
assert_bad_between (const char *row, ChessPuzzleFault fault)
{
  g_autofree char *text = g_strconcat (HEADER "\r\n" MATE_ROW "\r\n", row, "\r\n" FORK_ROW, NULL);
  g_autofree char *expected = g_strdup_printf (READ_MATE "3:%d\n" READ_FORK, fault);

  assert_reads (text, -1, expected);
}

static void
test_bad (gconstpointer data)
{
  const BadCase *bad = data;

  assert_bad_between (bad->row, bad->fault);
}

static void
test_long_rows (void)
{
  g_autofree char *line = g_strnfill (200000, 'x');
  g_autoptr (GString) moves = g_string_new ("a," FORK_FEN ",");

  assert_bad_between (line, CHESS_PUZZLE_FAULT_LENGTH);
  for (int i = 0; i <= CHESS_PUZZLE_MAX_MOVES; i += 4)
    g_string_append (moves, "a6a7 e1e2 a7a6 e2e1 ");
  assert_bad_between (g_string_append (moves, ",900")->str, CHESS_PUZZLE_FAULT_LENGTH);
}

static void
append_frame (GString *out, const char *text)
{
  gsize start = out->len, bound = ZSTD_compressBound (strlen (text));

  g_string_set_size (out, start + bound);
  g_string_truncate (out, start + ZSTD_compress (out->str + start, bound, text, strlen (text), 1));
}

static void
test_zstd_frames (void)
{
  static const char skippable[] = { 0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0, 1, 2, 3, 4 };
  g_autoptr (GString) file = g_string_new_len (skippable, sizeof skippable);

  append_frame (file, HEADER "\n" MATE_ROW "\nfor");
  g_string_append_len (file, skippable, sizeof skippable);
  append_frame (file, &FORK_ROW[strlen ("for")]);
  assert_reads (file->str, (gssize) file->len, READ_MATE READ_FORK);
}

static void
test_zstd_large (void)
{
  g_autoptr (GString) text = sample_new_many (5000);
  g_autoptr (GString) file = g_string_new (NULL);
  g_autofree char *expected = read_all (text->str, -1, NULL);

  append_frame (file, text->str);
  assert_reads (file->str, (gssize) file->len, expected);
  assert_refused (file->str, file->len - 1);
  assert_refused (file->str, file->len / 2);
  assert_refused (file->str, 5);
  g_string_append (file, "rubbish after the end");
  assert_refused (file->str, file->len);
}

static void
test_binary (void)
{
  static const char picture[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1";

  assert_refused (picture, sizeof picture);
}

int
main (int argc, char **argv)
{
  home_init ();
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    g_test_add_data_func (forms[i].path, &forms[i], test_form);
  for (gsize i = 0; i < G_N_ELEMENTS (bad_cases); i++)
    g_test_add_data_func (bad_cases[i].path, &bad_cases[i], test_bad);
  g_test_add_func ("/reader/form/utf-16", test_utf16);
  g_test_add_func ("/reader/bad/long", test_long_rows);
  g_test_add_func ("/reader/zstd/frames", test_zstd_frames);
  g_test_add_func ("/reader/zstd/large", test_zstd_large);
  g_test_add_func ("/reader/binary", test_binary);
  return g_test_run ();
}
