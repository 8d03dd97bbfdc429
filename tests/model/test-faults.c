/* A seeded run of changes is made again and again, with a failure at each write in turn. Whatever
 * was acknowledged survives, and so does the rest once the disk is well. */

#include <glib/gstdio.h>

#include "core/movegen.h"
#include "faulty-disk.h"
#include "rig.h"

#define N_CHANGES 6
#define FOR_GOOD G_MAXINT

static void
play_at_random (ChessModel *model, GRand *random)
{
  ChessGame *game = chess_model_get_game (model);
  ChessMoveList moves;

  chess_setup_list_moves (&chess_history_get_current (chess_game_get_record (game)->history)->setup,
                          &moves);
  chess_player_move (chess_game_get_player (game, chess_game_get_turn (game)),
                     moves.moves[g_rand_int_range (random, 0, moves.count)]);
}

/* Change number @index of a run. Each adds to what is there. */
static void
change (ChessModel *model, GRand *random, int index)
{
  g_autofree char *name = g_strdup_printf ("n%d", index);

  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
      rig_start (model);
      break;
    case 1:
      rig_solve (chess_model_get_learner (model), name, g_rand_int_range (random, 1, 4));
      break;
    case 2:
      chess_learner_mark_done (chess_model_get_learner (model), name, 1);
      break;
    case 3:
      rig_switch (model, chess_model_add_learner (model, name));
      break;
    default:
      if (chess_model_get_game (model) == NULL)
        rig_start (model);
      else
        play_at_random (model, random);
    }
}

typedef struct
{
  guint32 seed;
  char *states[N_CHANGES + 1]; /* the database after each number of changes */
} Run;

static int acknowledged; /* how many changes the run has been told are saved */

static const char *
new_home (void)
{
  static int number;
  g_autofree char *name = g_strdup_printf ("%d/ficheall.db", number++);
  const char *path = rig_path (name);
  g_autofree char *sample = rig_read_sample ("version-2.sql");

  /* So every run begins with a migration, which may fail too. */
  faulty_disk_fail (FAULT_NONE, 0, 0);
  rig_run_sql (path, sample);
  return path;
}

/* Leaves the model open. Fills in @run's states if @noting. */
static ChessModel *
make_changes (Run *run, const char *path, gboolean noting)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (run->seed);
  ChessModel *model;

  g_atomic_int_set (&acknowledged, 0);
  model = rig_open (path);
  for (int i = 0; i <= N_CHANGES; i++)
    {
      if (i > 0)
        change (model, random, i);
      if (rig_flush (model))
        g_atomic_int_set (&acknowledged, i);
      if (noting)
        run->states[i] = rig_dump (path);
    }
  return model;
}

static void
run_init (Run *run, guint32 seed)
{
  run->seed = seed;
  rig_close (make_changes (run, new_home (), TRUE));
  g_assert_cmpstr (run->states[0], !=, run->states[N_CHANGES]);
}

static void
run_clear (Run *run)
{
  for (int i = 0; i <= N_CHANGES; i++)
    g_free (run->states[i]);
}

/* The database is as it was after @least changes or more: never less, and never half of one. */
static void
assert_survives (const Run *run, const char *path, int least)
{
  ChessModel *model = rig_open (path);
  g_autofree char *notice = chess_model_take_notice (model), *state = NULL;

  g_assert_true (rig_flush (model));
  g_assert_null (notice);
  rig_close (model);

  state = rig_dump (path);
  while (least < N_CHANGES && !g_str_equal (state, run->states[least]))
    least++;
  g_assert_cmpstr (state, ==, run->states[least]);
}

typedef struct
{
  const char *path;
  Fault fault;
  int length;     /* how many operations fail in a row */
  gboolean mends; /* whether the disk is well again by the end */
  guint32 seed;
} Case;

static const Case cases[] = {
  { "/faults/full/once", FAULT_FULL, 1, TRUE, 1 },
  { "/faults/full/for-a-while", FAULT_FULL, FOR_GOOD, TRUE, 2 },
  { "/faults/full/for-good", FAULT_FULL, FOR_GOOD, FALSE, 3 },
  { "/faults/io-error/once", FAULT_IO_ERROR, 1, TRUE, 4 },
  { "/faults/io-error/for-good", FAULT_IO_ERROR, FOR_GOOD, FALSE, 5 },
  { "/faults/locked/for-a-while", FAULT_LOCKED, FOR_GOOD, TRUE, 6 },
};

static void
test_fault (gconstpointer data)
{
  const Case *row = data;
  gboolean failed = TRUE;
  int first;
  Run run;

  run_init (&run, row->seed);
  for (first = 0; failed; first++)
    {
      const char *path = new_home ();
      ChessModel *model;

      faulty_disk_fail (row->fault, first, row->length);
      model = make_changes (&run, path, FALSE);
      failed = faulty_disk_count_faults () > 0;
      if (row->mends)
        faulty_disk_fail (FAULT_NONE, 0, 0);
      rig_close (model);

      faulty_disk_fail (FAULT_NONE, 0, 0);
      assert_survives (&run, path, row->mends ? N_CHANGES : acknowledged);
    }
  g_test_message ("Failed at each of %d operations", first - 1);
  g_assert_cmpint (first, >, 3 * N_CHANGES);
  run_clear (&run);
}

typedef struct
{
  int acknowledged;
  GBytes *database, *journal;
} Corpse;

static const char *victim;
static GArray *corpses;

static GBytes *
read_file (const char *path)
{
  char *contents;
  gsize length;

  return g_file_get_contents (path, &contents, &length, NULL) ? g_bytes_new_take (contents, length)
                                                              : NULL;
}

/* Takes @bytes. */
static void
write_file (const char *path, GBytes *bytes)
{
  if (bytes == NULL)
    return;

  g_unlink (path);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  g_bytes_unref (bytes);
}

static void
keep_corpse (void)
{
  g_autofree char *journal = g_strconcat (victim, "-journal", NULL);
  Corpse corpse = { g_atomic_int_get (&acknowledged), read_file (victim), read_file (journal) };

  g_array_append_val (corpses, corpse);
}

static void
test_kill (gconstpointer seed)
{
  Run run;

  run_init (&run, GPOINTER_TO_UINT (seed));
  corpses = g_array_new (FALSE, FALSE, sizeof (Corpse));
  victim = new_home ();
  faulty_disk_watch (keep_corpse);
  rig_close (make_changes (&run, victim, FALSE));
  faulty_disk_watch (NULL);

  for (guint i = 0; i < corpses->len; i++)
    {
      Corpse *corpse = &g_array_index (corpses, Corpse, i);
      const char *path = new_home ();
      g_autofree char *journal = g_strconcat (path, "-journal", NULL);

      write_file (path, corpse->database);
      write_file (journal, corpse->journal);
      assert_survives (&run, path, corpse->acknowledged);
    }
  g_test_message ("Killed at each of %u operations", corpses->len);
  g_assert_cmpuint (corpses->len, >, 3 * N_CHANGES);
  g_array_unref (corpses);
  run_clear (&run);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_fault);
  g_test_add_data_func ("/faults/kill", GUINT_TO_POINTER (7), test_kill);

  return g_test_run ();
}
