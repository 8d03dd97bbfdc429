/* A class's printouts, read back with pdftotext. */

#include "../home.h"
#include "computer.h"
#include "tournament/pairing.h"
#include "ui/class/print-table.h"
#include "ui/class/tournament-print.h"

#define N_NAMES 45

static char *
dup_name (int number)
{
  return g_strdup_printf ("<b>Pupil%02d", number);
}

/* Takes @printout, and returns the text of each page. */
static GStrv
print (ChessPrintout printout)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "paper.pdf", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const char *argv[] = { PDFTOTEXT, "-raw", "-enc", "UTF-8", path, "-", NULL };
  GAsyncResult *pending = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *text = NULL;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  chess_save_pdf_async (file, printout, keep_result_cb, &pending);
  result = await (&pending);
  g_assert_true (chess_save_pdf_finish (result, NULL));
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &text, NULL, NULL, NULL));
  return g_strsplit (g_strchomp (text), "\f", -1);
}

static void
assert_each_name (GStrv pages, guint times)
{
  g_autofree char *whole = g_strjoinv (" ", pages);

  for (int number = 1; number <= N_NAMES; number++)
    {
      g_autofree char *name = dup_name (number);
      g_auto (GStrv) parts = g_strsplit (whole, name, -1);

      g_assert_cmpuint (g_strv_length (parts) - 1, ==, times);
    }
}

static void
test_tournament (void)
{
  g_autoptr (ChessTournament) tournament = chess_tournament_new ("Cup", CHESS_TOURNAMENT_SWISS, 1);
  g_autoptr (ChessBulletin) bulletin = chess_bulletin_new ();
  g_autoptr (GArray) pairings = NULL;
  g_auto (GStrv) before = NULL;
  g_auto (GStrv) after = NULL;

  for (int number = 1; number <= N_NAMES; number++)
    {
      g_autofree char *name = dup_name (number);

      chess_tournament_add_entrant (tournament, number, name, 0);
    }
  pairings = chess_tournament_pair (tournament, NULL, NULL);
  chess_tournament_add_round (tournament, pairings);
  chess_bulletin_update (bulletin, &(ChessBulletinNews){ tournament });
  before = print (chess_printout_of_bulletin (bulletin));
  g_assert_true (g_str_has_prefix (before[0], "Cup · Round 1 of 1"));
  g_assert_cmpuint (g_strv_length (before), >, 1);
  assert_each_name (before, 2);

  for (int number = 1; number < N_NAMES; number++)
    chess_tournament_set_result (tournament, 0, number, CHESS_ROUND_DRAW);
  chess_bulletin_update (bulletin, &(ChessBulletinNews){ tournament });
  after = print (chess_printout_of_bulletin (bulletin));
  g_assert_true (g_str_has_prefix (after[0], "First place: <b>Pupil45\n"));
  home_remove ();
}

static void
test_table (void)
{
  Computer *teacher = computer_new ("Teacher");
  ChessClass *class = chess_meeting_get_class (chess_school_add_class (teacher->school, "Club"));
  g_auto (GStrv) pages = NULL;

  for (int number = 1; number <= N_NAMES; number++)
    {
      g_autofree char *name = dup_name (number);

      chess_class_add_names (class, name);
    }
  pages = print (chess_printout_of_class (class));
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  g_assert_true (g_str_has_prefix (pages[1], "Club · "));
  assert_each_name (pages, 1);
  computer_free (teacher);
  home_remove ();
}

int
main (int argc, char **argv)
{
  home_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paper/tournament", test_tournament);
  g_test_add_func ("/paper/table", test_table);
  return g_test_run ();
}
