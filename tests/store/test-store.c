/* Games come back whole, and trouble with the file loses nothing. */

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "stores.h"

static guint
count_games_in (const char *path)
{
  ChessStore *store = chess_store_new (path);
  guint count = count_games (store);

  close_store (store);
  return count;
}

static void
assert_problem (ChessStore *store, const char *words)
{
  g_autofree char *problem = NULL;

  count_games (store);
  problem = chess_store_dup_problem (store);
  if (words == NULL)
    g_assert_cmpstr (problem, ==, NULL);
  else
    g_assert_true (problem != NULL && strstr (problem, words) != NULL);
}

static void
test_round_trip (void)
{
  static const char name[] = "Seán'); DROP TABLE games; -- អុក";
  g_autofree char *path = dup_path ("test.db");
  ChessStore *store = chess_store_new (path);
  g_autoptr (ChessRecord) record = NULL;
  g_autoptr (GPtrArray) games = NULL;
  const ChessRecord *back;
  ChessPosition start;
  ChessMove castle;

  g_assert_true (chess_position_parse_fen (&start, "1k6/8/8/8/8/8/8/6KR w H - 0 1", TRUE, NULL));
  record = chess_record_new (&start, (ChessTimeControl){ 180000, 2000 });
  g_assert_true (chess_seat_init (&record->seats[CHESS_BLACK], "engine:/a b/c", name));
  chess_store_save_game (store, record);
  save_new_game (store);

  g_assert_cmpint (chess_setup_parse_move (&start.setup, "O-O", &castle), ==, CHESS_NOTATION_OK);
  record->remaining[CHESS_WHITE] = 130000;
  chess_record_push (record, castle);
  record->remaining[CHESS_BLACK] = 85000;
  chess_store_save_game (store, record);
  close_store (store);

  store = chess_store_new (path);
  games = list_games (store);
  g_assert_cmpuint (games->len, ==, 2);
  back = games->pdata[0];
  g_assert_cmpstr (back->id, ==, record->id);
  g_assert_cmpstr (back->seats[CHESS_BLACK].name, ==, name);
  g_assert_cmpstr (back->seats[CHESS_BLACK].program, ==, "/a b/c");
  g_assert_cmpint (chess_history_get_move (back->history, 0), ==, castle);
  g_assert_cmpint (back->remaining[CHESS_WHITE], ==, 130000);
  g_assert_cmpint (back->remaining[CHESS_BLACK], ==, 85000);
  g_assert_cmpint (back->control.increment, ==, 2000);
  close_store (store);
}

static void
test_version_1 (void)
{
  g_autofree char *path = dup_path ("test.db"), *sql = read_sample ("version-1.sql");
  g_autoptr (GPtrArray) games = NULL;
  const ChessRecord *timed, *mate;
  ChessStore *store;

  run_sql (path, sql);
  store = chess_store_new (path);
  games = list_games (store);
  assert_problem (store, NULL);

  g_assert_cmpuint (games->len, ==, 2);
  timed = games->pdata[0];
  mate = games->pdata[1];
  g_assert_cmpint (timed->remaining[CHESS_BLACK], ==, 85000);
  g_assert_cmpint (chess_move_kind (chess_history_get_move (timed->history, 0)), ==,
                   CHESS_MOVE_CASTLE);
  g_assert_cmpint (mate->seats[CHESS_BLACK].kind, ==, CHESS_SEAT_LEVEL);
  g_assert_cmpint (mate->outcome.ending, ==, CHESS_ENDING_CHECKMATE);
  close_store (store);
}

typedef struct
{
  const char *path;
  const char *sql; /* run on a good database, or */
  int damage_from; /* the byte from which it is scribbled over */
  const char *words;
} Trouble;

static const Trouble troubles[] = {
  { "/store/newer", "PRAGMA user_version = 999", 0, "newer version" },
  { "/store/not-ours", "PRAGMA application_id = 7", 0, "damaged" },
  { "/store/not-a-database", NULL, 0, "damaged" },
  { "/store/damaged-page", NULL, 4096, "damaged" },
};

static void
test_trouble (gconstpointer data)
{
  const Trouble *trouble = data;
  g_autofree char *path = dup_path ("test.db"), *before = NULL, *after = NULL;
  ChessStore *store = chess_store_new (path);
  gsize size, size_after;

  save_new_game (store);
  close_store (store);
  if (trouble->sql != NULL)
    run_sql (path, trouble->sql);
  g_assert_true (g_file_get_contents (path, &before, &size, NULL));
  if (trouble->sql == NULL)
    memset (before + trouble->damage_from, 'x', size - trouble->damage_from);
  g_assert_true (g_file_set_contents (path, before, size, NULL));

  store = chess_store_new (path);
  save_new_game (store);
  assert_problem (store, trouble->words);
  g_assert_cmpuint (count_games (store), ==, 1);
  g_assert_true (g_file_get_contents (path, &after, &size_after, NULL));
  g_assert_cmpmem (before, size, after, size_after);

  if (chess_store_is_damaged (store))
    {
      chess_store_start_afresh (store);
      assert_problem (store, NULL);
      g_assert_cmpuint (count_games_in (path), ==, 1);
    }
  close_store (store);
}

static void
test_damaged_in_use (void)
{
  g_autofree char *path = dup_path ("test.db"), *scribble = g_strnfill (4096, 'x');
  ChessStore *store = chess_store_new (path);

  assert_problem (store, NULL);
  g_assert_true (
      g_file_set_contents_full (path, scribble, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  save_new_game (store);
  assert_problem (store, "damaged");
  g_assert_cmpuint (count_games (store), ==, 1);
  close_store (store);
}

/* A limit on the size of files stands in for a full disk. */
static void
test_full_disk (void)
{
  g_autofree char *path = NULL;
  struct rlimit roomy, full;
  ChessStore *store;

  path = dup_path ("test.db");
  store = chess_store_new (path);
  save_new_game (store);
  assert_problem (store, NULL);

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &roomy));
  full = (struct rlimit){ 0, roomy.rlim_max };
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &full));
  save_new_game (store);
  count_games (store);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &roomy));
  assert_problem (store, "disk is full");

  save_new_game (store);
  assert_problem (store, NULL);
  close_store (store);
  g_assert_cmpuint (count_games_in (path), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/store/round-trip", test_round_trip);
  g_test_add_func ("/store/version-1", test_version_1);
  g_test_add_func ("/store/damaged-in-use", test_damaged_in_use);
  g_test_add_func ("/store/full-disk", test_full_disk);
  for (gsize i = 0; i < G_N_ELEMENTS (troubles); i++)
    g_test_add_data_func (troubles[i].path, &troubles[i], test_trouble);

  return g_test_run ();
}
