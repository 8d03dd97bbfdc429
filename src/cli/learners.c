/* ficheall-cli learners, games and today: what is stored on this computer. None changes anything.
 */

#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/command.h"
#include "learn/drill.h"
#include "model/fair-play.h"
#include "model/games-export.h"
#include "model/homework.h"
#include "model/plan.h"
#include "store/attempt-rows.h"
#include "store/games.h"
#include "store/learner-rows.h"
#include "words/csv.h"
#include "words/rules.h"

typedef ChessExit (*PrintFunc) (sqlite3 *db, GPtrArray *learners, gconstpointer option);

static ChessExit
fail_to_read (const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (g_error_matches (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_NEWER))
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s: %s", name,
                           _ ("This file needs a newer version of Ficheall."));
  if (g_error_matches (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_LOCKED))
    return chess_cli_fail (
        CHESS_EXIT_BAD_INPUT, "%s: %s", name,
        _ ("Another program is using this file. Try again when it has finished."));
  return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s: %s", name, error->message);
}

/* A store that cannot be read forbids nothing, as in the window. */
ChessExit
chess_cli_check_fair_play (const ChessHistory *history)
{
  g_autofree char *path = chess_store_dup_default_path ();
  g_autoptr (ChessFairPlay) fair_play = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (sqlite3) db = NULL;
  gboolean damaged;

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    db = chess_connection_open_snapshot (path, &damaged, NULL);
  if (db != NULL)
    fair_play = chess_fair_play_read (db, NULL);
  return chess_fair_play_check (fair_play, history, &error)
             ? CHESS_EXIT_DONE
             : chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", error->message);
}

static ChessExit
print_from_store (int argc, PrintFunc print, gconstpointer option)
{
  g_autofree char *path = chess_store_dup_default_path (), *name = g_filename_display_name (path);
  g_autoptr (GPtrArray) learners = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (sqlite3) db = NULL;
  gboolean damaged;
  ChessExit status;

  if (argc > 1)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("This command takes only options."));

  db = chess_connection_open_snapshot (path, &damaged, &error);
  if (db != NULL)
    learners = chess_db_read_learners (db, g_get_real_time () / G_USEC_PER_SEC, &error);
  if (learners == NULL)
    return fail_to_read (path, error);

  status = print (db, learners, option);
  if (!damaged)
    return status;
  return chess_cli_fail (
      CHESS_EXIT_BAD_INPUT, "%s: %s", name,
      _ ("This file is damaged, so some work may be missing here. Open Ficheall to repair it."));
}

enum
{
  STEPS,
  STARS,
  GAMES,
  ATTEMPTS,
  N_COUNTS,
};

static const char *const count_names[N_COUNTS] = { "steps", "stars", "games", "attempts" };

static void
count (const ChessProfile *learner, int counts[N_COUNTS])
{
  GHashTableIter steps;
  gpointer key, progress;

  counts[STEPS] = counts[STARS] = 0;
  counts[GAMES] = learner->n_games;
  counts[ATTEMPTS] = learner->n_attempts;
  g_hash_table_iter_init (&steps, learner->progress);
  while (g_hash_table_iter_next (&steps, &key, &progress))
    {
      /* Drills never run out, so their stars would say nothing of how far a learner has come. */
      if (g_str_has_prefix (key, CHESS_DRILL_PREFIX))
        continue;
      counts[STEPS] += ((ChessProgress *) progress)->stars > 0;
      counts[STARS] += ((ChessProgress *) progress)->stars;
    }
}

static void
print_json (const ChessProfile *learner)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *identity = g_utf8_make_valid (learner->identity, -1);
  int counts[N_COUNTS];

  count (learner, counts);
  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "identity", identity);
  chess_cli_add_string (builder, "name", learner->name != NULL ? learner->name : "");
  chess_cli_add_string (builder, "language", learner->language);
  for (int i = 0; i < N_COUNTS; i++)
    {
      chess_cli_add_int (builder, count_names[i], counts[i]);
    }
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

static void
print_cell (const char *text)
{
  g_autofree char *cell = chess_csv_quote (text);

  g_print ("%s,", cell);
}

static void
print_row (const ChessProfile *learner)
{
  int counts[N_COUNTS];

  count (learner, counts);
  print_cell (learner->identity);
  print_cell (learner->name);
  print_cell (learner->language);
  g_print ("%d,%d,%d,%d\r\n", counts[STEPS], counts[STARS], counts[GAMES], counts[ATTEMPTS]);
}

static ChessExit
print_learners (sqlite3 *db, GPtrArray *learners, gconstpointer option)
{
  gboolean csv = *(const gboolean *) option;

  if (csv)
    g_print ("identity,name,language,steps,stars,games,attempts\r\n");
  for (guint i = 0; i < learners->len; i++)
    (csv ? print_row : print_json) (learners->pdata[i]);
  return CHESS_EXIT_DONE;
}

ChessExit
chess_cli_learners (int argc, char **argv)
{
  gboolean csv = FALSE;
  const GOptionEntry entries[] = {
    { "csv", 0, 0, G_OPTION_ARG_NONE, &csv, N_ ("Print a table for a spreadsheet") },
    G_OPTION_ENTRY_NULL,
  };
  ChessExit status = chess_cli_parse (&argc, &argv, NULL, entries, NULL);

  return status == CHESS_EXIT_DONE ? print_from_store (argc, print_learners, &csv) : status;
}

static ChessExit
fail_to_find (const char *identity)
{
  g_autofree char *shown = chess_excerpt (identity);

  /* Translators: keep "ficheall-cli learners" as it is. */
  return chess_cli_fail (
      CHESS_EXIT_BAD_INPUT,
      _ ("No learner has the identity “%s”. “ficheall-cli learners” lists them."), shown);
}

static ChessExit
print_games (sqlite3 *db, GPtrArray *learners, gconstpointer identity)
{
  g_autoptr (GOutputStream) out = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  g_autoptr (GError) error = NULL;

  if (identity != NULL && chess_profiles_find (learners, identity) == NULL)
    return fail_to_find (identity);

  for (guint i = 0; i < learners->len; i++)
    {
      const ChessProfile *learner = learners->pdata[i];

      if ((identity == NULL || g_str_equal (identity, learner->identity)) &&
          !chess_games_write_pgn (db, learner->identity, NULL, learner->name, out, &error))
        return chess_cli_fail (CHESS_EXIT_BAD_INPUT, _ ("The output could not be written: %s"),
                               error->message);
    }
  return CHESS_EXIT_DONE;
}

ChessExit
chess_cli_games (int argc, char **argv)
{
  g_autofree char *identity = NULL;
  const GOptionEntry entries[] = {
    { "learner", 0, 0, G_OPTION_ARG_FILENAME, &identity, N_ ("Print only this learner’s games"),
      "IDENTITY" },
    G_OPTION_ENTRY_NULL,
  };
  ChessExit status = chess_cli_parse (&argc, &argv, NULL, entries, NULL);

  return status == CHESS_EXIT_DONE ? print_from_store (argc, print_games, identity) : status;
}

static void
print_task (const ChessTask *task)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = g_strconcat (chess_task_get_title (task), " — ", task->reason, NULL);

  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "kind", chess_task_get_kind_id (task));
  chess_cli_add_string (builder, "id", chess_task_get_id (task));
  chess_cli_add_string (builder, "text", text);
  chess_cli_add_int (builder, "count", task->goal);
  chess_cli_add_boolean (builder, "done", chess_task_is_done (task));
  chess_cli_add_boolean (builder, "homework", task->homework != NULL);
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

static void
keep_attempt (const ChessAttempt *attempt, gpointer attempts)
{
  g_ptr_array_add (attempts, chess_attempt_copy (attempt));
}

static ChessExit
print_plan (sqlite3 *db, GPtrArray *learners, gconstpointer identity)
{
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  g_autoptr (ChessProfile) newcomer = chess_profile_new (NULL, NULL, NULL, "");
  g_autoptr (GPtrArray) attempts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) chess_attempt_free);
  g_autoptr (GPtrArray) homework = NULL;
  g_autoptr (GArray) games = NULL, assigned = NULL;
  g_autoptr (ChessPlan) plan = NULL;
  g_autoptr (GError) error = NULL;
  const ChessProfile *learner = learners->len > 0 ? chess_profiles_get_latest (learners) : newcomer;

  if (identity != NULL)
    learner = chess_profiles_find (learners, identity);
  if (learner == NULL)
    return fail_to_find (identity);

  if (chess_db_foreach_attempt (db, learner->identity, now, keep_attempt, attempts, &error))
    games = chess_db_read_results (db, learner->identity, &error);
  if (games == NULL)
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", error->message);

  homework = chess_homework_read (learner->identity);
  assigned = chess_plan_list_homework (homework, attempts, now);
  plan = chess_plan_new (&(ChessDossier){ learner, attempts, games }, (ChessTask *) assigned->data,
                         assigned->len, now);
  for (guint i = 0; i < plan->tasks->len; i++)
    print_task (chess_plan_get_task (plan, i));
  return CHESS_EXIT_DONE;
}

ChessExit
chess_cli_today (int argc, char **argv)
{
  g_autofree char *identity = NULL;
  const GOptionEntry entries[] = {
    { "learner", 0, 0, G_OPTION_ARG_FILENAME, &identity,
      N_ ("Plan for this learner, not the one who was here last"), "IDENTITY" },
    G_OPTION_ENTRY_NULL,
  };
  ChessExit status = chess_cli_parse (&argc, &argv, NULL, entries, NULL);

  return status == CHESS_EXIT_DONE ? print_from_store (argc, print_plan, identity) : status;
}
