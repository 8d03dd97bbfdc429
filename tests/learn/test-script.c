/* How steps are acted out, and when the hand comes. */

#include "answers.h"
#include "learn/course.h"
#include "learn/guide.h"
#include "learn/script.h"

/* A cue is its kind, after "…" if there is a pause, and before "*" if it has marks of its own. */
typedef struct
{
  const char *step;
  const char *answers; /* NULL for the opening; "?" asks for a hint */
  const char *cues;
} Case;

static const Case cases[] = {
  { "rook/first", NULL, "hand-back …point" },
  { "rook/lines", NULL, "hand-back" },
  { "en-passant/first", NULL, "hand-back bare …play" },
  { "capturing/guarded", NULL, "hand-back …show* …play* …show* …play" },
  { "rook/first", "Rd6", "show hand-back conclude" },
  { "checkmate/back-row", "Ra8", "show hand-back conclude*" },
  { "checkmate/back-row", "Ra7", "show hold …play conclude …hand-back" },
  { "fork/knight", "Nc7", "show explain* …play hand-back conclude" },
  { "board/corner", "h1", "hand-back conclude" },
  { "fork/knight", "? ?", "hand-back conclude" },
  { "fork/knight", "? ? ?", "hand-back conclude point" },
};

static const ChessStep *
find_step (const char *key)
{
  return chess_course_find_step (chess_course_get_default (), key);
}

static void
assert_cues (GArray *script, const char *expected)
{
  static const char *const names[] = {
    "bare", "show", "play", "hold", "hand-back", "explain", "conclude", "offer", "point",
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < script->len; i++)
    {
      const ChessCue *cue = &g_array_index (script, ChessCue, i);

      g_string_append_printf (text, "%s%s%s%s", i > 0 ? " " : "", cue->pause > 0 ? "…" : "",
                              names[cue->kind], cue->marks && cue->marks->len > 0 ? "*" : "");
    }
  g_assert_cmpstr (text->str, ==, expected);
  g_array_unref (script);
}

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  const ChessStep *step = find_step (row->step);
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  g_auto (GStrv) answers = g_strsplit (row->answers ? row->answers : "", " ", -1);
  g_autoptr (ChessFeedback) feedback = NULL;

  for (char **answer = answers; *answer; answer++)
    {
      g_clear_pointer (&feedback, chess_feedback_free);
      feedback = **answer == '?' ? ask_hint (runner) : type_answer (runner, *answer);
    }
  assert_cues (feedback ? chess_script_new_answer (step, feedback)
                        : chess_script_new_opening (step, TRUE),
               row->cues);
}

static void
test_reduced_motion (void)
{
  const ChessStep *step = find_step ("capturing/guarded");

  assert_cues (chess_script_new_opening (step, FALSE), "hand-back");
  assert_cues (chess_script_new_replay (step), "hand-back …show* …play* …show* …play");
}

/* The board plays each move from the scene before it, and the whole is short enough to watch. */
static void
check_film (const ChessStep *step)
{
  g_autoptr (GArray) script = chess_script_new_opening (step, TRUE);
  ChessSetup shown = step->start.setup;
  guint length = 0;

  for (guint i = 1; i < script->len; i++)
    {
      const ChessCue *cue = &g_array_index (script, ChessCue, i);

      if (cue->kind == CHESS_CUE_PLAY)
        {
          g_assert_true (chess_setup_is_legal (&shown, cue->scene.last_move));
          chess_setup_play (&shown, cue->scene.last_move);
          g_assert_true (chess_setup_same (&shown, &cue->scene.setup));
        }
      shown = cue->scene.setup;
      length += cue->pause;
    }
  g_assert_cmpuint (length, <, 60000);
}

static void
test_films (void)
{
  const GPtrArray *lessons = chess_course_get_default ()->lessons;
  int count = 0;

  for (guint i = 0; i < lessons->len; i++)
    {
      const GPtrArray *steps = ((const ChessLesson *) lessons->pdata[i])->steps;

      for (guint j = 0; j < steps->len; j++)
        if (chess_step_has_film (steps->pdata[j]))
          {
            check_film (steps->pdata[j]);
            count++;
          }
    }
  g_assert_cmpint (count, >, 20);
}

static void
test_guide (void)
{
  ChessGuide guide = chess_guide_start (find_step ("rook/tour"));

  g_assert_true (chess_guide_notice (&guide, CHESS_GUIDE_TOUCHED_STAR));

  g_assert_false (chess_guide_notice (&guide, CHESS_GUIDE_ERRED));
  g_assert_false (chess_guide_notice (&guide, CHESS_GUIDE_ADVANCED));
  g_assert_false (chess_guide_notice (&guide, CHESS_GUIDE_ERRED));
  g_assert_true (chess_guide_notice (&guide, CHESS_GUIDE_ERRED));

  g_assert_true (chess_guide_is_waiting (&guide));
  g_assert_true (chess_guide_notice (&guide, CHESS_GUIDE_PAUSED));
  g_assert_false (chess_guide_is_waiting (&guide));
  g_assert_false (chess_guide_notice (&guide, CHESS_GUIDE_PAUSED));
}

static void
test_guide_gives_nothing_away (void)
{
  ChessGuide guide = chess_guide_start (find_step ("fork/knight"));

  g_assert_false (chess_guide_is_waiting (&guide));
  for (int i = 0; i < 3; i++)
    g_assert_false (chess_guide_notice (&guide, CHESS_GUIDE_ERRED));
  g_assert_false (chess_guide_notice (&guide, CHESS_GUIDE_TOUCHED_STAR));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/script/%s/%s", cases[i].step,
                                               cases[i].answers ? cases[i].answers : "opening");

      g_test_add_data_func (g_strdelimit (path, " ", '-'), &cases[i], test_case);
    }
  g_test_add_func ("/script/reduced-motion", test_reduced_motion);
  g_test_add_func ("/script/films", test_films);
  g_test_add_func ("/guide/stuck", test_guide);
  g_test_add_func ("/guide/gives-nothing-away", test_guide_gives_nothing_away);

  return g_test_run ();
}
