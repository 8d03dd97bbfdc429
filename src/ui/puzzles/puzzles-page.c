#include "ui/puzzles/puzzles-page.h"

#include <glib/gi18n.h>

#include "model/dossier.h"
#include "model/puzzle-sessions.h"
#include "model/puzzle-source.h"
#include "model/step-source.h"
#include "ui/learn/exercise-view.h"
#include "ui/puzzles/challenge-bar.h"
#include "ui/puzzles/puzzles-home.h"
#include "ui/puzzles/result-view.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/style.h"

#define SET_SIZE 10

typedef enum
{
  SET_PUZZLES,
  SET_REPEATS,
  SET_DRILL,
  SET_CHALLENGE,
} SetKind;

/* What the learner asked for, so that they can ask for it again. */
typedef struct
{
  SetKind kind;
  guint count;
  ChessSkill skill;
  gboolean follows_course;
  ChessRepeatKinds repeats;
  ChessMethod method;
  ChessChallengeKind challenge;
} Set;

struct _ChessPuzzlesPage
{
  AdwBin parent_instance;

  ChessModel *model;
  ChessLearner *learner;
  ChessDifficulty difficulty;
  GtkWidget *home; /* slow to build, and it may be adding puzzles, so it is kept */

  Set set;
  gboolean waiting;          /* to start it, for the learner's log */
  ChessChallenge *challenge; /* while one is played */
  int rating;                /* when the set began; 0 for none */
};

G_DEFINE_FINAL_TYPE (ChessPuzzlesPage, chess_puzzles_page, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
  PROP_DIFFICULTY,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const ChessAbility *
get_ability (ChessPuzzlesPage *self)
{
  return chess_attempt_log_get_ability (chess_learner_get_log (self->learner));
}

static void
show_view (ChessPuzzlesPage *self, GtkWidget *view)
{
  self->waiting = FALSE;
  if (chess_switch_view (ADW_BIN (self), view))
    g_clear_object (&self->challenge);
}

static void
show_home (ChessPuzzlesPage *self)
{
  if (self->home == NULL)
    self->home = g_object_ref_sink (chess_puzzles_home_new (self->model));
  show_view (self, self->home);
  gtk_widget_grab_focus (self->home);
}

static void
finished_cb (ChessPuzzlesPage *self, ChessExerciseSession *session)
{
  ChessExerciseSummary summary = chess_exercise_session_get_summary (session);
  g_autoptr (ChessPuzzleResult) result =
      self->challenge != NULL
          ? chess_puzzle_result_new_for_challenge (self->challenge)
          : chess_puzzle_result_new (&summary, get_ability (self), self->rating);
  const char *again = self->set.kind == SET_CHALLENGE ? _ ("Try Again")
                      : self->set.kind == SET_DRILL   ? _ ("More Like This")
                                                      : _ ("More Puzzles");
  ChessResultView *view = g_object_new (CHESS_TYPE_RESULT_VIEW, NULL);

  if (self->set.kind == SET_REPEATS && chess_count_repeats (self->learner, self->set.repeats) == 0)
    self->set = (Set){ SET_PUZZLES };
  show_view (self, GTK_WIDGET (view));
  chess_result_view_show (view, result, again);
}

/* Until a first set has shown what a learner can do, it is only what the lessons have taught. */
static ChessSkillSet
list_avoided (ChessPuzzlesPage *self, const Set *set)
{
  ChessDossier dossier = chess_dossier_of (self->learner);

  if (!set->follows_course && chess_ability_count_rated (get_ability (self)) >= SET_SIZE)
    return 0;
  return chess_list_untaught_skills (chess_dossier_get_taught (&dossier) |
                                     chess_skill_set_of (set->skill));
}

/* NULL if there is nothing to do. */
static ChessExerciseSession *
create_session (ChessPuzzlesPage *self, const Set *set)
{
  g_autoptr (ChessExerciseSource) source = NULL;
  ChessPuzzleRequest request = {
    .skills = chess_skill_set_of (set->skill),
    .avoided = list_avoided (self, set),
    .mode = set->skill != CHESS_SKILL_NONE ? CHESS_ATTEMPT_MODE_THEME : CHESS_ATTEMPT_MODE_MIXED,
    .difficulty = self->difficulty,
    .count = set->count > 0 ? set->count : SET_SIZE,
  };

  if (set->kind == SET_CHALLENGE)
    {
      self->challenge = chess_challenge_new (self->model, set->challenge);
      return g_object_ref (chess_challenge_get_session (self->challenge));
    }

  if (set->kind == SET_REPEATS)
    source = chess_repeat_source_new (self->model, set->repeats, request.count);
  else if (set->kind == SET_DRILL)
    source = chess_step_source_new_for_drill (set->method);
  else
    source = chess_puzzle_source_new (self->model, &request);
  return source != NULL ? chess_exercise_session_new (self->model, source) : NULL;
}

static void
start (ChessPuzzlesPage *self, Set set)
{
  g_autoptr (ChessExerciseSession) session = NULL;
  GtkWidget *view;

  /* A try that is still open has to be in the record before the new session reads it. */
  show_view (self, NULL);
  self->set = set;
  self->waiting = !chess_attempt_log_is_loaded (chess_learner_get_log (self->learner));
  if (self->waiting)
    return;

  self->rating = chess_find_shown_rating (get_ability (self));
  session = create_session (self, &set);
  if (session == NULL)
    {
      show_home (self);
      return;
    }

  view = chess_exercise_view_new (session, _ ("All Puzzles"));
  if (self->challenge != NULL)
    chess_exercise_view_set_extra (CHESS_EXERCISE_VIEW (view),
                                   chess_challenge_bar_new (self->challenge));
  g_signal_connect_object (view, "closed", G_CALLBACK (show_home), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "finished", G_CALLBACK (finished_cb), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), view);
  chess_exercise_session_start (session, 0);
}

static void
loaded_cb (ChessPuzzlesPage *self)
{
  if (self->waiting)
    start (self, self->set);
}

static void
start_action (GtkWidget *widget, const char *name, GVariant *skill)
{
  chess_puzzles_page_start (CHESS_PUZZLES_PAGE (widget),
                            chess_skill_from_string (g_variant_get_string (skill, NULL)), 0);
}

static void
challenge_action (GtkWidget *widget, const char *name, GVariant *id)
{
  ChessChallengeKind kind = chess_challenge_kind_from_string (g_variant_get_string (id, NULL));

  if (kind != CHESS_N_CHALLENGES)
    start (CHESS_PUZZLES_PAGE (widget), (Set){ SET_CHALLENGE, .challenge = kind });
}

static void
mistakes_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_puzzles_page_repeat (CHESS_PUZZLES_PAGE (widget), CHESS_REPEATS_MISTAKES, 0);
}

static void
repeats_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_puzzles_page_repeat (CHESS_PUZZLES_PAGE (widget), CHESS_REPEATS_PUZZLES, 0);
}

static void
again_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  Set set = CHESS_PUZZLES_PAGE (widget)->set;

  /* A whole set, even after the few that were left of a task. */
  set.count = 0;
  start (CHESS_PUZZLES_PAGE (widget), set);
}

static void
show_home_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_home (CHESS_PUZZLES_PAGE (widget));
}

static gboolean
chess_puzzles_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  return child != NULL && gtk_widget_grab_focus (child);
}

static void
chess_puzzles_page_constructed (GObject *object)
{
  ChessPuzzlesPage *self = CHESS_PUZZLES_PAGE (object);

  G_OBJECT_CLASS (chess_puzzles_page_parent_class)->constructed (object);

  self->learner = g_object_ref (chess_model_get_learner (self->model));
  g_signal_connect_object (chess_learner_get_log (self->learner), "notify::loaded",
                           G_CALLBACK (loaded_cb), self, G_CONNECT_SWAPPED);
  show_home (self);
}

static void
chess_puzzles_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, CHESS_PUZZLES_PAGE (object)->difficulty);
}

static void
chess_puzzles_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessPuzzlesPage *self = CHESS_PUZZLES_PAGE (object);

  if (id == PROP_MODEL)
    self->model = g_value_dup_object (value);
  else
    self->difficulty = g_value_get_int (value);
}

static void
chess_puzzles_page_dispose (GObject *object)
{
  ChessPuzzlesPage *self = CHESS_PUZZLES_PAGE (object);

  show_view (self, NULL);
  g_clear_object (&self->home);
  g_clear_object (&self->learner);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_puzzles_page_parent_class)->dispose (object);
}

static void
chess_puzzles_page_class_init (ChessPuzzlesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = chess_puzzles_page_constructed;
  object_class->get_property = chess_puzzles_page_get_property;
  object_class->set_property = chess_puzzles_page_set_property;
  object_class->dispose = chess_puzzles_page_dispose;
  widget_class->grab_focus = chess_puzzles_page_grab_focus;
  widget_class->focus = chess_focus_children;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, CHESS_TYPE_MODEL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_DIFFICULTY] =
      g_param_spec_int ("difficulty", NULL, NULL, CHESS_DIFFICULTY_EASIER, CHESS_DIFFICULTY_HARDER,
                        CHESS_DIFFICULTY_NORMAL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "puzzles.start", "s", start_action);
  gtk_widget_class_install_action (widget_class, "puzzles.challenge", "s", challenge_action);
  gtk_widget_class_install_action (widget_class, "puzzles.mistakes", NULL, mistakes_action);
  gtk_widget_class_install_action (widget_class, "puzzles.repeats", NULL, repeats_action);
  gtk_widget_class_install_action (widget_class, "puzzles.again", NULL, again_action);
  gtk_widget_class_install_action (widget_class, "puzzles.show-home", NULL, show_home_action);
  gtk_widget_class_install_property_action (widget_class, "puzzles.difficulty", "difficulty");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "puzzles.show-home", NULL);

  gtk_widget_class_set_css_name (widget_class, "puzzlespage");
  chess_load_style ("/io/github/ficheall/Ficheall/puzzles/puzzles.css");
}

static void
chess_puzzles_page_init (ChessPuzzlesPage *self)
{
}

void
chess_puzzles_page_start (ChessPuzzlesPage *self, ChessSkill skill, guint count)
{
  g_return_if_fail (CHESS_IS_PUZZLES_PAGE (self));

  start (self, (Set){ SET_PUZZLES, count, .skill = skill });
}

void
chess_puzzles_page_follow_course (ChessPuzzlesPage *self, ChessSkill skill, guint count)
{
  g_return_if_fail (CHESS_IS_PUZZLES_PAGE (self));

  start (self, (Set){ SET_PUZZLES, count, .skill = skill, .follows_course = TRUE });
}

void
chess_puzzles_page_repeat (ChessPuzzlesPage *self, ChessRepeatKinds kinds, guint count)
{
  g_return_if_fail (CHESS_IS_PUZZLES_PAGE (self));

  start (self, (Set){ SET_REPEATS, count, .repeats = kinds });
}

void
chess_puzzles_page_drill (ChessPuzzlesPage *self, ChessMethod method)
{
  g_return_if_fail (CHESS_IS_PUZZLES_PAGE (self));

  if (method > 0 && method < CHESS_N_METHODS)
    start (self, (Set){ SET_DRILL, .method = method });
}
