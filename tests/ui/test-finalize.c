/* Every page and screen is finalized once it is dropped, and then so are the window and the model.
 */

#include "ui/lobby/multiplayer.h"
#include "ui/open.h"
#include "ui/widgets/settings.h"
#include "ui/window.h"
#include "words/language.h"

#define PATIENCE (20 * G_TIME_SPAN_SECOND)
#define GAME "[White \"Aoife\"]\n\n1. e4 {Bold} e5 (1... c5) *\n\n"

typedef struct
{
  const char *path;
  const char *type;       /* the name of what has to appear */
  const char *actions[3]; /* detailed names, each activated from the focus */
  const char *text;       /* to paste */
  const char *presses[5]; /* the labels of rows and buttons, to press after the actions */
} Case;

static const Case cases[] = {
  { "/finalize/play", "ChessPlayPage", { "win.page::play" } },
  { "/finalize/hint", "ChessPlayPage", { "win.play-random", "play.hint" } },
  { "/finalize/rules-beside-board", "ChessRulesView", { "win.rules-beside-board" } },
  { "/finalize/review", "ChessReviewView", { "win.page::play", "play.review" } },
  { "/finalize/learn", "ChessLearnPage", { "win.page::learn" } },
  { "/finalize/lesson", "ChessExerciseView", { "win.practise::castling" } },
  { "/finalize/path", "ChessStopButton", { "win.page::learn", "learn.show-path" } },
  { "/finalize/small-game", "ChessSmallGameView", { "win.open-lesson::five-pawns" } },
  { "/finalize/puzzles", "ChessPuzzleCard", { "win.page::puzzles" } },
  { "/finalize/puzzle", "ChessExerciseView", { "win.puzzles(('fork', uint32 0))" } },
  { "/finalize/challenge",
    "ChessChallengeBar",
    { "win.page::puzzles", "puzzles.challenge::race" } },
  { "/finalize/rules", "ChessRulesView", { "win.rules", "win.show-rule::castling" } },
  { "/finalize/games", "ChessGameRow", { "win.page::games" } },
  { "/finalize/own-game", "ChessGameViewer", { "win.page::games", "games.open::mate" } },
  { "/finalize/lobby", "ChessOpponentCard", { "win.new-game" } },
  { "/finalize/nearby", "ChessNearbyPage", { "win.lobby::nearby" } },
  { "/finalize/class", "ChessClassScreen", { "win.class" } },
  { "/finalize/join-class", "ChessNearbyPage", { "win.class" }, .presses = { "Join a Class" } },
  { "/finalize/pupil", "ChessPupilView", { "win.class" }, .presses = { "Club", "Aoife" } },
  { "/finalize/homework",
    "ChessHomeworkForm",
    { "win.class" },
    .presses = { "Club", "Homework", "Set Homework…" } },
  { "/finalize/tournament",
    "ChessBulletinRow",
    { "win.class" },
    .presses = { "Club", "Tournament", "New Tournament", "Start the Round" } },
  { "/finalize/teach",
    "ChessTeachScreen",
    { "win.class" },
    .presses = { "Club", "Open the Room", "Teach", "A New Board" } },
  { "/finalize/online", "ChessOnlinePage", { "win.lobby::online" } },
  { "/finalize/progress", "ChessProgressView", { "win.progress" } },
  { "/finalize/learners", "ChessLearnerRow", { "win.learners" } },
  { "/finalize/languages", "AdwPreferencesPage", { "win.languages" } },
  { "/finalize/editor", "ChessPositionEditor", { "win.editor" } },
  { "/finalize/study-board", "ChessAnalysisPanel", { "win.study-board", "viewer.analyse" } },
  { "/finalize/one-game", "ChessGameViewer", .text = GAME },
  { "/finalize/many-games", "ChessFileView", .text = GAME GAME },
  { "/finalize/welcome", "ChessWelcome" },
};

/* The objects that have yet to be finalized. */
static GHashTable *alive;

static void
forget (gpointer object)
{
  g_hash_table_remove (alive, object);
}

/* An object's data outlives its disposal, as a weak reference does not. */
static void
watch (gpointer object)
{
  g_object_set_data_full (object, "watched", object, forget);
  g_hash_table_add (alive, object);
}

/* Leaves out what is inside a widget of the type @spared. */
static void
watch_our_widgets (GtkWidget *parent, GType spared)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (g_str_has_prefix (G_OBJECT_TYPE_NAME (child), "Chess"))
        watch (child);
      if (G_OBJECT_TYPE (child) != spared)
        watch_our_widgets (child, spared);
    }
}

static gboolean
shows (GtkWidget *widget, const char *type)
{
  gboolean found =
      g_str_equal (G_OBJECT_TYPE_NAME (widget), type) && gtk_widget_get_width (widget) > 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !found;
       child = gtk_widget_get_next_sibling (child))
    found = shows (child, type);
  return found;
}

/* FALSE once it is @deadline. */
static gboolean
iterate (gint64 deadline)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  return g_get_monotonic_time () < deadline;
}

static void
assert_all_finalized (void)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;
  GHashTableIter iter;
  GObject *object;

  while (g_hash_table_size (alive) > 0 && iterate (deadline))
    ;
  g_hash_table_iter_init (&iter, alive);
  while (g_hash_table_iter_next (&iter, (gpointer *) &object, NULL))
    g_test_message ("%s has %u references", G_OBJECT_TYPE_NAME (object), object->ref_count);
  g_assert_cmpuint (g_hash_table_size (alive), ==, 0);
}

static void
loaded_cb (GObject *model, GAsyncResult *result, gpointer done)
{
  chess_model_load_finish (CHESS_MODEL (model), result);
  *(gboolean *) done = TRUE;
}

/* A new one each time, in the throwaway home that the test runs in. */
static ChessModel *
load_model (void)
{
  g_autofree char *name = g_uuid_string_random ();
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, "ficheall.db", NULL);
  ChessModel *model = chess_model_new (path);
  gboolean done = FALSE;

  chess_model_load_async (model, loaded_cb, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  return model;
}

static void
add_finished_game (ChessModel *model)
{
  ChessPosition start;
  ChessRecord *record;

  chess_position_init_standard (&start);
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  g_free (record->id);
  record->id = g_strdup ("mate");
  g_assert_true (chess_record_push_text (record, "f2f3 e7e5 g2g4 d8h4", ""));
  record->outcome = chess_history_get_outcome (record->history);
  g_assert_true (chess_model_start_game (model, record, NULL));
}

static void
activate (GtkWindow *window, const char *detailed_name)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_name, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (focus != NULL ? focus : GTK_WIDGET (window),
                                                     name, target));
}

static gboolean
press (GtkWidget *widget, const char *text)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return FALSE;

  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
    {
      GtkWidget *button = gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON);
      GtkWidget *row = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW);

      if (button == NULL)
        return row != NULL && gtk_widget_activate (row);
      g_signal_emit_by_name (button, "clicked");
      return TRUE;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (press (child, text))
      return TRUE;
  return FALSE;
}

static void
write_class (void)
{
  g_autofree char *id = g_strnfill (32, 'c');
  g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), "ficheall", "classes", id, NULL);
  g_autofree char *path = g_build_filename (folder, "class", NULL);
  g_autofree char *text =
      g_strdup_printf ("{\"type\":\"class\",\"version\":1,\"name\":\"Club\"}\n"
                       "{\"type\":\"pupil\",\"id\":\"%032d\",\"name\":\"Aoife\"}\n"
                       "{\"type\":\"pupil\",\"id\":\"%032d\",\"name\":\"Dara\"}\n",
                       1, 2);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
show_case (ChessWindow *window, const Case *row)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  if (row->text != NULL)
    chess_open_text (GTK_WIDGET (chess_window_get_shell (window)), row->text);
  else if (row->actions[0] == NULL)
    chess_window_show_start (window);
  else
    add_finished_game (chess_window_get_model (window));

  gtk_window_present (GTK_WINDOW (window));
  for (const char *const *action = row->actions; *action != NULL; action++)
    activate (GTK_WINDOW (window), *action);
  for (const char *const *text = row->presses; *text != NULL; text++)
    while (!press (GTK_WIDGET (window), *text))
      g_assert_true (iterate (deadline));
  while (!shows (GTK_WIDGET (window), row->type))
    g_assert_true (iterate (deadline));
}

static void
test_finalize (gconstpointer row)
{
  ChessModel *model = load_model ();
  ChessWindow *window = chess_window_new (GTK_APPLICATION (g_application_get_default ()), model);

  g_settings_reset (chess_settings_get (), "page");
  show_case (window, row);
  watch_our_widgets (GTK_WIDGET (chess_window_get_shell (window)), ADW_TYPE_HEADER_BAR);
  gtk_widget_set_sensitive (GTK_WIDGET (window), FALSE);
  chess_shell_drop_pages (chess_window_get_shell (window));
  assert_all_finalized ();

  watch (window);
  watch_our_widgets (GTK_WIDGET (window), G_TYPE_NONE);
  gtk_window_destroy (GTK_WINDOW (window));
  assert_all_finalized ();

  watch (model);
  watch (chess_model_get_coach (model));
  watch (chess_model_get_learner (model));
  watch (chess_learner_get_library (chess_model_get_learner (model)));
  if (chess_model_get_game (model) != NULL)
    watch (chess_model_get_game (model));
  chess_multiplayer_shut_down (model);
  g_object_unref (model);
  assert_all_finalized ();
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;

  g_setenv ("FICHEALL_ROOM_ADDRESS", "127.0.0.1", TRUE);
  chess_language_init ();
  g_test_init (&argc, &argv, NULL);
  gtk_disable_setlocale ();
  application = adw_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  alive = g_hash_table_new (NULL, NULL);
  write_class ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_finalize);

  return g_test_run ();
}
