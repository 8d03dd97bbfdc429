#include "ui/class/teach-choices.h"

#include <glib/gi18n.h>

#include "learn/course.h"
#include "model/puzzle-source.h"
#include "ui/class/teach-screen.h"
#include "ui/viewer/position-editor.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screens.h"
#include "words/skills.h"

static const struct
{
  const char *name;
  int rating;
} levels[] = {
  { N_ ("Beginners"), 500 },
  { N_ ("Improvers"), 950 },
  { N_ ("Club Players"), 1400 },
};

/* NULL once the room has closed. */
static ChessLectern *
dup_lectern (GtkWidget *owner)
{
  ChessLectern *lectern;

  g_object_get (owner, "lectern", &lectern, NULL);
  return lectern;
}

static GtkWidget *
create_form (const char *first_title, const char *second_title)
{
  GtkWidget *form = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (form, "boxed-list");
  gtk_list_box_append (GTK_LIST_BOX (form),
                       g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "use-subtitle", TRUE,
                                     "title", first_title, NULL));
  gtk_list_box_append (GTK_LIST_BOX (form),
                       g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "use-subtitle", TRUE,
                                     "title", second_title, NULL));
  return form;
}

static AdwComboRow *
get_row (GtkWidget *form, int index)
{
  return ADW_COMBO_ROW (gtk_list_box_get_row_at_index (GTK_LIST_BOX (form), index));
}

static const ChessLesson *
get_lesson (GtkWidget *form)
{
  return chess_course_get_default ()
      ->lessons->pdata[adw_combo_row_get_selected (get_row (form, 0))];
}

static void
list_steps (GtkWidget *form)
{
  const ChessLesson *lesson = get_lesson (form);
  g_autoptr (GtkStringList) steps = gtk_string_list_new (NULL);

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_autoptr (ChessRunner) runner = chess_runner_new (lesson->steps->pdata[i]);
      g_autofree char *text = chess_runner_dup_text (runner);

      gtk_string_list_take (steps, g_strdup_printf ("%u. %s", i + 1, text));
    }
  adw_combo_row_set_model (get_row (form, 1), G_LIST_MODEL (steps));
}

static void
lesson_chosen_cb (GtkWidget *owner, GtkWidget *form)
{
  g_autoptr (ChessLectern) lectern = dup_lectern (owner);

  if (lectern == NULL)
    return;

  chess_lectern_show_lesson (lectern, get_lesson (form),
                             adw_combo_row_get_selected (get_row (form, 1)));
  chess_teach_screen_open (owner, lectern);
}

static void
lesson_action (GtkWidget *owner, const char *name, GVariant *parameter)
{
  ChessQuestion question = { _ ("Show a Lesson"), _ ("Everyone reads it in their own language."),
                             _ ("Show") };
  GPtrArray *lessons = chess_course_get_default ()->lessons;
  GtkWidget *form = create_form (_ ("Lesson"), _ ("Begin At"));
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; i < lessons->len; i++)
    gtk_string_list_append (titles,
                            chess_lesson_translate (((ChessLesson *) lessons->pdata[i])->title));
  adw_combo_row_set_model (get_row (form, 0), G_LIST_MODEL (titles));
  g_signal_connect_swapped (get_row (form, 0), "notify::selected", G_CALLBACK (list_steps), form);
  list_steps (form);
  chess_ask_with_form (owner, &question, form, lesson_chosen_cb);
}

static int
list_themes (ChessLectern *lectern, ChessSkill themes[CHESS_N_SKILLS])
{
  return chess_sort_puzzle_themes (chess_list_puzzle_themes (chess_lectern_get_puzzles (lectern)),
                                   themes);
}

static void
puzzles_chosen_cb (GtkWidget *owner, GtkWidget *form)
{
  g_autoptr (ChessLectern) lectern = dup_lectern (owner);
  guint theme = adw_combo_row_get_selected (get_row (form, 0));
  ChessSkill themes[CHESS_N_SKILLS];

  if (lectern == NULL || theme >= (guint) list_themes (lectern, themes))
    return;

  chess_lectern_show_puzzles (lectern, themes[theme],
                              levels[adw_combo_row_get_selected (get_row (form, 1))].rating);
  chess_teach_screen_open (owner, lectern);
}

static void
puzzles_action (GtkWidget *owner, const char *name, GVariant *parameter)
{
  ChessQuestion question = { _ ("Show Puzzles"),
                             _ ("You will be told which answers are right, and why."), _ ("Show") };
  g_autoptr (ChessLectern) lectern = dup_lectern (owner);
  GtkWidget *form = create_form (_ ("Theme"), _ ("Suited To"));
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  ChessSkill themes[CHESS_N_SKILLS];
  int count = list_themes (lectern, themes);

  for (int i = 0; i < count; i++)
    gtk_string_list_append (titles, chess_name_skill (themes[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    gtk_string_list_append (names, _ (levels[i].name));
  adw_combo_row_set_model (get_row (form, 0), G_LIST_MODEL (titles));
  adw_combo_row_set_model (get_row (form, 1), G_LIST_MODEL (names));
  chess_ask_with_form (owner, &question, form, puzzles_chosen_cb);
}

static void
board_action (GtkWidget *owner, const char *name, GVariant *parameter)
{
  g_autoptr (ChessLectern) lectern = dup_lectern (owner);

  chess_lectern_show_start (lectern);
  chess_teach_screen_open (owner, lectern);
}

/* While anything is shown, so is every study board that opens. */
static void
study_action (GtkWidget *owner, const char *name, GVariant *parameter)
{
  g_autoptr (ChessLectern) lectern = dup_lectern (owner);

  chess_teach_screen_open (owner, lectern);
  chess_show_toast (owner, _ ("Everyone sees the study board too. Go back to ask the class."));
  gtk_widget_activate_action (
      owner, g_str_equal (name, "show.file") ? "win.open" : "win.study-board", NULL);
}

static void
position_set_cb (GtkWidget *owner, const ChessPosition *position, GtkWidget *editor)
{
  g_autoptr (ChessLectern) lectern = dup_lectern (owner);
  ChessSlide slide = { position->setup, .flipped = position->setup.turn == CHESS_BLACK };

  chess_pop_screen (editor);
  if (lectern == NULL)
    return;

  chess_lectern_show (lectern, &slide);
  chess_teach_screen_open (owner, lectern);
}

static void
position_action (GtkWidget *owner, const char *name, GVariant *parameter)
{
  g_autoptr (ChessLectern) lectern = dup_lectern (owner);
  const ChessSlide *slide = chess_lectern_get_slide (lectern);
  GtkWidget *editor = chess_position_editor_new (slide != NULL ? &slide->setup : NULL);

  chess_position_editor_set_purpose (CHESS_POSITION_EDITOR (editor), _ ("Show"));
  g_signal_connect_object (editor, "play-from", G_CALLBACK (position_set_cb), owner,
                           G_CONNECT_SWAPPED);
  g_signal_connect (editor, "closed", G_CALLBACK (chess_pop_screen), NULL);
  chess_push_screen (owner, editor, _ ("Set Up a Position"));
}

void
chess_teach_install_choices (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "show.lesson", NULL, lesson_action);
  gtk_widget_class_install_action (widget_class, "show.puzzles", NULL, puzzles_action);
  gtk_widget_class_install_action (widget_class, "show.board", NULL, board_action);
  gtk_widget_class_install_action (widget_class, "show.study", NULL, study_action);
  gtk_widget_class_install_action (widget_class, "show.file", NULL, study_action);
  gtk_widget_class_install_action (widget_class, "show.position", NULL, position_action);
}
