/* The rule book's widget in a real window. */

#include "board/board.h"
#include "book/book.h"
#include "ui/rules/rules-view.h"
#include "words/language.h"

#define NARROW 300

typedef struct
{
  GtkWindow *window;
  GtkWidget *widget;
  ChessRulesView *view;
} Fixture;

/* The first visible widget of @type under @root; for a label, the first that starts with @text. */
static gpointer
find (GtkWidget *root, GType type, const char *text)
{
  gpointer found = NULL;

  if (!gtk_widget_get_visible (root))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (root, type) &&
      (text == NULL || g_str_has_prefix (gtk_label_get_text (GTK_LABEL (root)), text)))
    return root;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, type, text);
  return found;
}

static gboolean
shows (Fixture *f, const char *text)
{
  return find (f->widget, GTK_TYPE_LABEL, text) != NULL;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->widget = chess_rules_view_new ();
  f->view = CHESS_RULES_VIEW (f->widget);
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", f->view, NULL);
  g_assert_false (shows (f, "The king"));
  gtk_window_present (f->window);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (f->view), (gpointer *) &f->view);
  gtk_window_destroy (f->window);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_null (f->view);
}

static void
test_every_topic_fits (Fixture *f, gconstpointer language)
{
  const ChessBook *book = chess_book_get (language);

  g_object_set (f->view, "language", language, NULL);
  for (guint i = 0; i < book->topics->len; i++)
    {
      const ChessTopic *topic = book->topics->pdata[i];
      int width;

      chess_rules_view_show_topic (f->view, topic->id);
      g_assert_true (shows (f, ((ChessBlock *) topic->blocks->pdata[0])->text));
      gtk_widget_measure (f->widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      g_assert_cmpint (width, <=, NARROW);
    }
}

static void
test_try_moves (Fixture *f, gconstpointer data)
{
  ChessMoveAttempt jump = { chess_square_parse ("a1"), chess_square_parse ("b3"), CHESS_NO_ROLE };
  GtkWidget *diagram, *reset;
  ChessBoard *board;
  ChessSetup start;

  chess_rules_view_show_topic (f->view, "aim");
  diagram = find (f->widget, g_type_from_name ("ChessDiagramView"), NULL);
  board = find (diagram, CHESS_TYPE_BOARD, NULL);
  reset = gtk_widget_get_next_sibling (find (diagram, GTK_TYPE_LABEL, "Move the rook"));
  start = *chess_board_get_setup (board);

  g_signal_emit_by_name (board, "attempted", &jump);
  g_assert_true (shows (f, "Show Rule"));
  g_assert_true (chess_setup_same (chess_board_get_setup (board), &start));

  g_signal_emit_by_name (board, "typed", "Ra8");
  g_assert_cmpint (chess_setup_role_at (chess_board_get_setup (board), chess_square_parse ("a8")),
                   ==, CHESS_ROOK);

  g_signal_emit_by_name (reset, "clicked");
  g_assert_false (shows (f, "Show Rule"));
  g_assert_true (chess_setup_same (chess_board_get_setup (board), &start));
}

static void
test_search_and_turn (Fixture *f, gconstpointer data)
{
  GtkEditable *entry = find (f->widget, GTK_TYPE_SEARCH_ENTRY, NULL);

  gtk_editable_set_text (entry, "INCREMENT");
  g_assert_false (shows (f, "The king"));
  g_signal_emit_by_name (entry, "activate");
  g_assert_cmpstr (chess_rules_view_get_topic (f->view), ==, "clocks");

  gtk_widget_activate_action (f->widget, "rules.next", NULL);
  g_assert_cmpstr (chess_rules_view_get_topic (f->view), ==, "stalemate");
  gtk_widget_activate_action (f->widget, "rules.previous", NULL);
  g_assert_cmpstr (chess_rules_view_get_topic (f->view), ==, "clocks");

  gtk_editable_set_text (entry, "<rocket>");
  g_signal_emit_by_name (entry, "activate");
  g_assert_cmpstr (chess_rules_view_get_topic (f->view), ==, "clocks");
}

static void
test_practise (Fixture *f, gconstpointer data)
{
  chess_rules_view_show_topic (f->view, "rook");

  g_assert_true (shows (f, "Practise This"));
  chess_rules_view_show_topic (f->view, "chess960");
  g_assert_false (shows (f, "Practise This"));
}

int
main (int argc, char **argv)
{
  gsize n_languages;
  const ChessLanguage *languages = chess_language_list (&n_languages);

  chess_language_init ();
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  for (gsize i = 0; i < n_languages; i++)
    {
      g_autofree char *path = g_strconcat ("/view/every-topic-fits/", languages[i].code, NULL);

      g_test_add (path, Fixture, languages[i].code, set_up, test_every_topic_fits, tear_down);
    }
  g_test_add ("/view/try-moves", Fixture, NULL, set_up, test_try_moves, tear_down);
  g_test_add ("/view/search-and-turn", Fixture, NULL, set_up, test_search_and_turn, tear_down);
  g_test_add ("/view/practise", Fixture, NULL, set_up, test_practise, tear_down);
  return g_test_run ();
}
