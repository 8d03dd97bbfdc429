#include "ui/puzzles/puzzles-home.h"

#include "model/puzzle-result.h"
#include "model/puzzle-source.h"
#include "model/repeat-source.h"
#include "ui/puzzles/puzzle-card.h"
#include "ui/puzzles/puzzle-importer.h"
#include "ui/widgets/focus.h"

struct _ChessPuzzlesHome
{
  AdwBin parent_instance;

  GtkLabel *rating;
  GtkWidget *start_button;
  GtkWidget *due_list, *mistakes_row, *repeats_row;
  GtkLabel *mistakes_count, *repeats_count;
  GtkFlowBox *challenges, *themes, *drills;
  ChessPuzzleImporter *importer;

  ChessLearner *learner;
  ChessSkillSet shown; /* the themes that have a card */
};

G_DEFINE_FINAL_TYPE (ChessPuzzlesHome, chess_puzzles_home, ADW_TYPE_BIN)

static void
add_card (GtkFlowBox *box, GtkWidget *card)
{
  gtk_flow_box_append (
      box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL));
}

/* Puzzles are only ever added, so themes are too. */
static void
add_themes (ChessPuzzlesHome *self, ChessPuzzleSet *puzzles)
{
  ChessSkill skills[CHESS_N_SKILLS];
  ChessSkillSet fresh = chess_list_puzzle_themes (puzzles) & ~self->shown;
  int count = chess_sort_puzzle_themes (fresh, skills);

  for (int i = 0; i < count; i++)
    add_card (self->themes,
              chess_puzzle_card_new_for_theme (chess_learner_get_log (self->learner), skills[i]));
  self->shown |= fresh;
}

static gboolean
show_due (ChessPuzzlesHome *self, GtkWidget *row, GtkLabel *label, ChessRepeatKinds kinds)
{
  guint count = chess_count_repeats (self->learner, kinds);
  g_autofree char *text = g_strdup_printf ("%u", count);

  gtk_label_set_text (label, text);
  gtk_widget_set_visible (row, count > 0);
  return count > 0;
}

static void
update (ChessPuzzlesHome *self)
{
  g_autofree char *rating = chess_describe_puzzle_rating (
      chess_attempt_log_get_ability (chess_learner_get_log (self->learner)));
  gboolean mistakes =
      show_due (self, self->mistakes_row, self->mistakes_count, CHESS_REPEATS_MISTAKES);
  gboolean repeats = show_due (self, self->repeats_row, self->repeats_count, CHESS_REPEATS_PUZZLES);

  gtk_label_set_text (self->rating, rating);
  gtk_widget_set_visible (self->due_list, mistakes || repeats);
}

/* A new day may have begun since it was last seen. */
static void
chess_puzzles_home_map (GtkWidget *widget)
{
  update (CHESS_PUZZLES_HOME (widget));

  GTK_WIDGET_CLASS (chess_puzzles_home_parent_class)->map (widget);
}

static gboolean
chess_puzzles_home_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CHESS_PUZZLES_HOME (widget)->start_button);
}

static void
chess_puzzles_home_finalize (GObject *object)
{
  g_clear_object (&CHESS_PUZZLES_HOME (object)->learner);

  G_OBJECT_CLASS (chess_puzzles_home_parent_class)->finalize (object);
}

static void
chess_puzzles_home_class_init (ChessPuzzlesHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_puzzles_home_finalize;
  widget_class->map = chess_puzzles_home_map;
  widget_class->grab_focus = chess_puzzles_home_grab_focus;
  widget_class->focus = chess_focus_children;

  g_type_ensure (CHESS_TYPE_PUZZLE_IMPORTER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/puzzles/puzzles-home.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, rating);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, start_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, due_list);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, mistakes_row);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, repeats_row);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, mistakes_count);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, repeats_count);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, challenges);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, themes);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, drills);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzlesHome, importer);
}

static void
chess_puzzles_home_init (ChessPuzzlesHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_puzzles_home_new (ChessModel *model)
{
  ChessPuzzlesHome *self = g_object_new (CHESS_TYPE_PUZZLES_HOME, NULL);
  ChessPuzzleSet *puzzles = chess_model_get_puzzles (model);
  ChessAttemptLog *log = chess_learner_get_log (chess_model_get_learner (model));

  self->learner = g_object_ref (chess_model_get_learner (model));
  for (ChessChallengeKind kind = 0; kind < CHESS_N_CHALLENGES; kind++)
    add_card (self->challenges, chess_puzzle_card_new_for_challenge (log, kind));
  add_themes (self, puzzles);
  for (ChessMethod method = 1; method < CHESS_N_METHODS; method++)
    add_card (self->drills, chess_puzzle_card_new_for_drill (method));
  chess_puzzle_importer_set_adder (self->importer, chess_model_get_puzzle_adder (model));

  g_signal_connect_object (puzzles, "changed", G_CALLBACK (add_themes), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (log, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
