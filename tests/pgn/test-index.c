/* Indexing a file, reading one game of it, and saving one game among the others. */

#include <glib/gstdio.h>

#include "pgn/index.h"
#include "support.h"

#define BEFORE "My games\r\n\r\n[Site \"Dún\"]\r\n\r\n1.e4 *\r\n\r\n"
#define AFTER "\r\n\r\n[white “Ó Sé”]\r\n\r\n1.c4 Ke7 1-0\r\n"
#define ROSTER                                                                                     \
  "[Event \"?\"]\r\n[Site \"?\"]\r\n[Date \"????.??.??\"]\r\n[Round \"?\"]\r\n[White \"?\"]\r\n[Black \"?\"]\r\n[Result \"*\"]\r\n\r\n"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static GAsyncResult *
wait_for (GAsyncResult **slot)
{
  while (*slot == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *slot;
}

static GFile *
write_file (GBytes *bytes)
{
  GFile *file = g_file_new_build_filename (g_get_user_data_dir (), "games.pgn", NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (bytes, NULL),
                                      g_bytes_get_size (bytes), NULL));
  return file;
}

static ChessPgnIndex *
load (GFile *file)
{
  ChessPgnIndex *index = chess_pgn_index_new_for_file (file);
  g_autoptr (GAsyncResult) result = NULL;

  chess_pgn_index_load_async (index, NULL, keep_result, &result);
  g_assert_true (chess_pgn_index_load_finish (index, wait_for (&result), NULL));
  return index;
}

static ChessPgnGame *
read_at (ChessPgnIndex *index, guint position, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  chess_pgn_index_read_async (index, position, NULL, keep_result, &result);
  return chess_pgn_index_read_finish (index, wait_for (&result), error);
}

static gboolean
save_comment (ChessPgnIndex *index, guint position, const char *comment, GError **error)
{
  g_autoptr (ChessPgnGame) game = read_game ("1. d4 *");
  g_autoptr (GAsyncResult) result = NULL;

  chess_pgn_node_set_comment (chess_pgn_game_get_end (game), CHESS_PGN_AFTER_MOVE, comment);
  chess_pgn_index_save_async (index, position, game, keep_result, &result);
  return chess_pgn_index_save_finish (index, wait_for (&result), error);
}

static void
assert_contents (GFile *file, GBytes *expected)
{
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
test_save (gconstpointer charset)
{
  g_autoptr (GBytes) old = encode (BEFORE "1.d4 *" AFTER, charset);
  g_autoptr (GBytes) new = encode (BEFORE ROSTER "1. d4 {Café} *" AFTER, charset);
  g_autoptr (GFile) file = write_file (old);
  g_autoptr (ChessPgnIndex) index = load (file);
  g_autoptr (ChessPgnGame) second = NULL;
  g_autoptr (ChessPgnGame) third = NULL;

  g_assert_cmpuint (chess_pgn_index_get_length (index), ==, 3);
  g_assert_cmpstr (chess_pgn_index_get_entry (index, 2)->white, ==, "Ó Sé");
  g_assert_cmpint (chess_pgn_index_get_entry (index, 2)->result, ==, CHESS_RESULT_WHITE_WINS);

  g_assert_true (save_comment (index, 1, "អុក 𝄞", NULL));
  second = read_at (index, 1, NULL);
  g_assert_cmpstr (chess_pgn_game_get_end (second)->comments[0], ==, "អុក 𝄞");

  g_assert_true (save_comment (index, 1, "Café", NULL));
  assert_contents (file, new);
  third = read_at (index, 2, NULL);
  g_assert_true (g_str_has_prefix (chess_pgn_game_get_error (third)->message, "Game 3, line 19:"));
}

static void
test_changed_on_disk (void)
{
  g_autoptr (GBytes) ours = encode ("1. e4 *\n\n1. d4 *\n", "UTF-8");
  g_autoptr (GBytes) theirs = encode ("1. a4 *\n\n1. h4 *\n", "UTF-8");
  g_autoptr (GFile) file = write_file (ours);
  g_autoptr (ChessPgnIndex) index = load (file);
  g_autoptr (GError) error = NULL;

  g_object_unref (write_file (theirs));
  g_assert_false (save_comment (index, 0, "Mine", &error));
  g_assert_error (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_CHANGED_ON_DISK);
  assert_contents (file, theirs);
  g_assert_null (read_at (index, 1, NULL));
}

static void
assert_kept (ChessPgnIndex *index, const char *comment, GBytes *original)
{
  g_autoptr (ChessPgnGame) game = read_at (index, 1, NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  chess_pgn_node_set_comment (chess_pgn_game_get_root (game), CHESS_PGN_AFTER_MOVE, comment);
  chess_pgn_index_save_async (index, 1, game, keep_result, &result);
  g_assert_false (chess_pgn_index_save_finish (index, wait_for (&result), &error));
  g_assert_error (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_KEEPS_ORIGINAL);
  assert_contents (chess_pgn_index_get_file (index), original);
}

static void
test_guess_is_not_saved (void)
{
  static const char *const rows[][2] = {
    { "1. e4 {Хороший ход} *\n\n1. d4 {Тоже неплохо} *\n", "CP1251" },
    { "1. e4 *\n\n1. d4 {Dún} *\n", "CP1252" },
    { "1. e4 *\n\n1. d4 d5; 2. c4 e6\n", "UTF-8" },
    { "1. e4 *\n\n1. d4 d5 2. Pf3 Lc5 *\n", "UTF-8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GBytes) bytes = encode (rows[i][0], rows[i][1]);
      g_autoptr (GFile) file = write_file (bytes);
      g_autoptr (ChessPgnIndex) index = load (file);

      assert_kept (index, "Моё", bytes);
    }
}

static void
test_compressed (void)
{
  g_autoptr (GBytes) text = encode ("1. e4 {Хороший ход} *\n\n1. d4 {Тоже неплохо} *\n", "CP1251");
  g_autoptr (GInputStream) plain = g_memory_input_stream_new_from_bytes (text);
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GInputStream) packed = g_converter_input_stream_new (plain, G_CONVERTER (gzip));
  char data[256];
  gsize size = 0;
  gboolean whole = g_input_stream_read_all (packed, data, sizeof data, &size, NULL, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GFile) file = write_file (bytes);
  g_autoptr (ChessPgnIndex) index = load (file);
  g_autoptr (ChessPgnGame) second = read_at (index, 1, NULL);

  g_assert_true (whole);
  g_assert_cmpstr (chess_pgn_game_get_end (second)->comments[0], ==, "Тоже неплохо");
  g_assert_cmpstr (chess_pgn_index_get_charset (index)->name, ==, "Windows-1251");
  assert_kept (index, "Mine", bytes);
}

static void
test_link_and_mode (void)
{
  g_autoptr (GBytes) bytes = encode ("1. e4 *\n\n1. d4 *\n", "UTF-8");
  g_autoptr (GFile) file = write_file (bytes);
  g_autoptr (GFile) link = g_file_new_build_filename (g_get_user_data_dir (), "link.pgn", NULL);
  g_autoptr (ChessPgnIndex) index = NULL;
  GStatBuf status;

  g_chmod (g_file_peek_path (file), 0640);
  g_assert_true (g_file_make_symbolic_link (link, "games.pgn", NULL, NULL));
  index = load (link);
  g_assert_true (save_comment (index, 0, "Mine", NULL));

  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpint (g_stat (g_file_peek_path (file), &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
  g_assert_cmpint (status.st_size, >, 100);
}

static GFile *
write_many (guint count)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "[White \"%u\"]\n\n1. e4 e5 *\n\n", i);
  bytes = g_string_free_to_bytes (text);
  return write_file (bytes);
}

static void
test_cancel (void)
{
  g_autoptr (GFile) file = write_many (20000);
  g_autoptr (ChessPgnIndex) index = chess_pgn_index_new_for_file (file);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  g_signal_connect_swapped (index, "grown", G_CALLBACK (g_cancellable_cancel), cancellable);
  chess_pgn_index_load_async (index, cancellable, keep_result, &result);
  g_assert_false (chess_pgn_index_load_finish (index, wait_for (&result), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (chess_pgn_index_get_length (index), >, 0);
  g_assert_cmpfloat (chess_pgn_index_get_progress (index), <, 0.5);
}

static void
test_save_while_loading (void)
{
  g_autoptr (GFile) file = write_many (20000);
  g_autoptr (ChessPgnIndex) index = chess_pgn_index_new_for_file (file);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (ChessPgnGame) last = NULL;

  chess_pgn_index_load_async (index, NULL, keep_result, &result);
  while (chess_pgn_index_get_length (index) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (save_comment (index, 0, "Mine", NULL));
  g_assert_true (chess_pgn_index_load_finish (index, wait_for (&result), NULL));

  last = read_at (index, 19999, NULL);
  g_assert_cmpstr (chess_pgn_game_get_tag (last, "White"), ==, "19999");
  g_assert_cmpint (chess_pgn_game_get_end (last)->ply, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/index/save/utf-8", "UTF-8", test_save);
  g_test_add_data_func ("/index/save/utf-16", "UTF-16", test_save);
  g_test_add_data_func ("/index/save/utf-16be", "UTF-16BE", test_save);
  g_test_add_data_func ("/index/save/windows-1252", "WINDOWS-1252", test_save);
  g_test_add_func ("/index/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/index/guess-is-not-saved", test_guess_is_not_saved);
  g_test_add_func ("/index/compressed", test_compressed);
  g_test_add_func ("/index/link-and-mode", test_link_and_mode);
  g_test_add_func ("/index/cancel", test_cancel);
  g_test_add_func ("/index/save-while-loading", test_save_while_loading);

  return run_with_own_data_folder ();
}
