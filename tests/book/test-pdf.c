/* The book as a PDF, read back with pdftotext. */

#include <glib/gstdio.h>
#include <string.h>

#include "book/book.h"
#include "ui/rules/worksheet.h"
#include "words/language.h"

typedef struct
{
  char *folder;
  char *path;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = g_dir_make_tmp ("ficheall-XXXXXX", NULL);
  f->path = g_build_filename (f->folder, "rules.pdf", NULL);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_remove (f->path);
  g_assert_no_errno (g_rmdir (f->folder));
  g_free (f->path);
  g_free (f->folder);
}

/* Lines break where the page says, so texts are compared without spaces or hyphens. */
static char *
squeeze (const char *text)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE);
  g_auto (GStrv) words = g_strsplit_set (plain, " -\n", -1);

  return g_strjoinv ("", words);
}

static GStrv
read_pages (const char *path)
{
  const char *argv[] = { PDFTOTEXT, "-raw", "-enc", "UTF-8", path, "-", NULL };
  g_autofree char *text = NULL;
  g_autofree char *squeezed = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &text, NULL, NULL, NULL));
  squeezed = squeeze (text);
  return g_strsplit (squeezed, "\f", -1);
}

/* The first page from @page on that holds the whole of @text. */
static int
find_page (GStrv pages, int page, const char *text)
{
  g_autofree char *squeezed = squeeze (text);

  while (pages[page] && strstr (pages[page], squeezed) == NULL)
    page++;
  if (pages[page] == NULL)
    g_error ("No page holds the whole of “%s”", text);
  return page;
}

static void
keep_result_cb (GObject *file, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static gboolean
save (const char *path, const char *language, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  chess_save_pdf_async (file, chess_printout_of_book (language), keep_result_cb, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return chess_save_pdf_finish (result, error);
}

static void
test_whole (Fixture *f, gconstpointer language)
{
  const ChessBook *book = chess_book_get (language);
  g_auto (GStrv) pages = NULL;
  int page = 1;

  g_assert_true (save (f->path, language, NULL));
  pages = read_pages (f->path);

  for (guint i = 0; i < book->topics->len; i++)
    {
      const ChessTopic *topic = book->topics->pdata[i];
      g_autofree char *opening =
          g_strconcat (topic->title, ((ChessBlock *) topic->blocks->pdata[0])->term, NULL);
      g_autofree char *entry = NULL;

      page = find_page (pages, page, ((ChessBlock *) topic->blocks->pdata[0])->text);
      g_assert_cmpint (find_page (pages, page, opening), ==, page);
      entry = g_strdup_printf ("%s%d", topic->title, page + 1);
      g_assert_cmpint (find_page (pages, 0, entry), ==, 0);

      for (guint j = 0; j < topic->blocks->len; j++)
        page = find_page (pages, page, ((ChessBlock *) topic->blocks->pdata[j])->text);
    }
}

/* Shaping reorders Khmer letters, so only the Latin text in it can be read back. */
static void
test_save_khmer (Fixture *f, gconstpointer data)
{
  g_auto (GStrv) pages = NULL;

  g_assert_true (save (f->path, "km", NULL));
  pages = read_pages (f->path);
  g_assert_cmpint (find_page (pages, 0, "Skewer"), >, 10);
}

/* The Arabic titles stand at the right, so the numbers in the contents must be at the left. */
static void
test_right_to_left (Fixture *f, gconstpointer data)
{
  const char *argv[] = { PDFTOTEXT, "-l",  "1",  "-x",   "0",     "-y", "0",
                         "-W",      "100", "-H", "1000", f->path, "-",  NULL };
  g_autofree char *left_edge = NULL;
  g_auto (GStrv) numbers = NULL;

  g_assert_true (save (f->path, "ar", NULL));
  g_assert_true (
      g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &left_edge, NULL, NULL, NULL));
  numbers = g_regex_split_simple ("[0-9]+", left_edge, 0, 0);
  g_assert_cmpuint (g_strv_length (numbers), >, chess_book_get ("ar")->topics->len);
}

static void
test_missing_folder (Fixture *f, gconstpointer data)
{
  g_autofree char *path = g_build_filename (f->folder, "missing", "rules.pdf", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (save (path, "en", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_handout (Fixture *f, gconstpointer data)
{
  static const char lesson[] =
      "[lesson a]\ntitle: A\n[move m]\ntext: <b>Mate\nwhite: Kg1 Ra1\nblack: Kg8 f7-h7\ngoal: mate";
  g_autoptr (GBytes) bytes = g_bytes_new_static (lesson, strlen (lesson));
  g_autoptr (ChessLessonFile) own = chess_lesson_file_new ("Club.lesson", bytes, TRUE);
  g_autoptr (ChessAssignment) assignment = chess_assignment_new ();
  g_autoptr (ChessPuzzleSet) puzzles = chess_puzzle_set_new (NULL);
  g_autoptr (GFile) file = g_file_new_for_path (f->path);
  g_autoptr (ChessWorksheet) worksheet = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  ChessHandout *handout = chess_handout_new ("Club");
  const ChessLanguage *language = chess_language_get ();
  g_auto (GStrv) pages = NULL;

  chess_assignment_add_task (assignment, chess_homework_task_new_for_file (own));
  chess_assignment_add_task (assignment, chess_homework_task_new_for_puzzles (CHESS_SKILL_FORK, 6));
  worksheet = chess_worksheet_new (assignment, puzzles);
  chess_handout_add_worksheet (handout, worksheet);
  chess_handout_add_answers (handout, worksheet);
  chess_handout_address (handout, "Aoife", "ga");
  chess_handout_add_summary (handout);
  chess_handout_add_certificate (handout, "Club", NULL, 1);
  chess_save_pdf_async (file, chess_handout_finish (handout), keep_result_cb, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (chess_save_pdf_finish (result, NULL));
  g_assert_true (chess_language_get () == language);
  pages = read_pages (f->path);
  g_assert_cmpint (find_page (pages, 0, "<b>Mate"), ==, 0);
  g_assert_cmpint (find_page (pages, 0, "7."), ==, 1);
  g_assert_cmpint (find_page (pages, 0, "Ra8#"), ==, 2);
  g_assert_cmpint (find_page (pages, 0, chess_book_get ("ga")->title), ==, 3);
  g_assert_cmpint (find_page (pages, 4, "Aoife"), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/pdf/whole-in-english", Fixture, "en", set_up, test_whole, tear_down);
  g_test_add ("/pdf/whole-in-irish", Fixture, "ga", set_up, test_whole, tear_down);
  g_test_add ("/pdf/save-khmer", Fixture, NULL, set_up, test_save_khmer, tear_down);
  g_test_add ("/pdf/right-to-left", Fixture, NULL, set_up, test_right_to_left, tear_down);
  g_test_add ("/pdf/missing-folder", Fixture, NULL, set_up, test_missing_folder, tear_down);
  g_test_add ("/pdf/handout", Fixture, NULL, set_up, test_handout, tear_down);
  return g_test_run ();
}
