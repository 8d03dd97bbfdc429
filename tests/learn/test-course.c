/* The course as a whole: its size, its positions, its words and its placement check. */

#include "core/fen.h"
#include "learn/course.h"
#include "words/skills.h"

static GPtrArray *
list_steps (void)
{
  const ChessCourse *course = chess_course_get_default ();
  GPtrArray *steps = g_ptr_array_new ();

  for (guint i = 0; i < course->lessons->len; i++)
    g_ptr_array_extend (steps, ((ChessLesson *) course->lessons->pdata[i])->steps, NULL, NULL);
  return steps;
}

static void
test_shape (void)
{
  const ChessCourse *course = chess_course_get_default ();
  g_autoptr (GPtrArray) steps = list_steps ();
  const ChessStep *first = steps->pdata[0];
  int count[CHESS_N_STEP_KINDS] = { 0 };

  for (guint i = 0; i < steps->len; i++)
    count[((ChessStep *) steps->pdata[i])->kind]++;
  for (int kind = 0; kind < CHESS_N_STEP_KINDS; kind++)
    g_assert_cmpint (count[kind], >, 0);

  g_assert_cmpuint (course->chapters->len, >=, 7);
  g_assert_cmpuint (course->lessons->len, >=, 32);
  g_assert_cmpuint (steps->len - count[CHESS_STEP_SHOW], >=, 210);
  g_assert_cmpint (first->kind, ==, CHESS_STEP_STARS);
  g_assert_cmpuint (chess_setup_occupied (&first->start.setup), ==,
                    first->start.setup.by_role[CHESS_ROOK]);
}

static void
test_distinct (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) steps = list_steps ();

  g_ptr_array_extend (steps, chess_course_get_default ()->placement->steps, NULL, NULL);
  for (guint i = 0; i < steps->len; i++)
    {
      const ChessStep *step = steps->pdata[i];
      char fen[CHESS_FEN_SIZE];

      if (step->kind == CHESS_STEP_SHOW)
        continue;
      *strchr (chess_setup_write_fen (&step->start.setup, fen), ' ') = '\0';
      if (g_hash_table_contains (seen, fen))
        g_test_fail_printf ("%s repeats %s", step->key, (char *) g_hash_table_lookup (seen, fen));
      g_hash_table_insert (seen, g_strdup (fen), step->key);
    }
}

static void
test_legal (void)
{
  g_autoptr (GPtrArray) steps = list_steps ();

  for (guint i = 0; i < steps->len; i++)
    {
      const ChessStep *step = steps->pdata[i];
      gboolean judged = step->goal.parts && step->kind != CHESS_STEP_STARS &&
                        !chess_goal_has (&step->goal, CHESS_GOAL_RACE);
      ChessPosition position;

      if ((judged || step->question != CHESS_ASK_NOTHING) &&
          !chess_position_from_setup (&position, &step->start.setup, NULL))
        g_test_fail_printf ("%s is not a legal position", step->key);
    }
}

static gboolean
says (const char *text, const char *word)
{
  return text && g_regex_match_simple (word, text, G_REGEX_CASELESS, 0);
}

static void
test_words_are_taught_first (void)
{
  static const char *const first_uses[][2] = {
    { "captur", "rook/capture" },
    { "diagonal", "bishop/first" },
    { "bishop", "bishop/first" },
    { "queen", "queen/first" },
    { "\\bking", "king/first" },
    { "knight", "knight/first" },
    { "attack", "capturing/turns" },
    { "guard", "capturing/guarded" },
    { "\\bfile", "board/files" },
    { "\\brank", "board/ranks" },
    { "check", "check/idea" },
    { "checkmate", "checkmate/idea" },
    { "stalemate", "stalemate/idea" },
    { "draw", "stalemate/idea" },
    { "promot", "promotion/first" },
    { "castl", "castling/short" },
    { "passant", "en-passant/first" },
    { "points", "values/points" },
    { "trade", "trades/good" },
    { "fork", "fork/idea" },
    { "\\bpin", "pin/idea" },
    { "skewer", "skewer/idea" },
    { "discover", "discovered-attack/idea" },
    { "resign", "clock/resign" },
  };
  g_autoptr (GPtrArray) steps = list_steps ();

  for (gsize i = 0; i < G_N_ELEMENTS (first_uses); i++)
    {
      const char *word = first_uses[i][0], *found = NULL;

      for (guint j = 0; j < steps->len && !found; j++)
        {
          const ChessStep *step = steps->pdata[j];

          if (says (step->text, word) || says (step->hint, word) || says (step->why, word))
            found = step->key;
        }
      g_assert_cmpstr (found, ==, first_uses[i][1]);
    }
}

static void
test_find (void)
{
  const ChessCourse *course = chess_course_get_default ();
  const ChessLesson *rook = chess_course_find_lesson (course, "rook");

  for (guint i = 0; i < course->lessons->len; i++)
    g_assert_nonnull (((ChessLesson *) course->lessons->pdata[i])->topic);
  g_assert_true (chess_course_find_topic (course, "rook") == rook);
  g_assert_true (chess_course_find_step (course, "rook/first") == rook->steps->pdata[0]);
  g_assert_true (chess_course_find_lesson (course, "placement") == course->placement);
  g_assert_null (chess_course_find_step (course, "rook/retired"));
  g_assert_null (chess_course_find_step (course, ""));
  g_assert_null (chess_course_find_topic (course, "no-such-topic"));
}

static void
test_skills (void)
{
  const ChessCourse *course = chess_course_get_default ();
  g_autoptr (GPtrArray) steps = list_steps ();

  g_ptr_array_extend (steps, course->placement->steps, NULL, NULL);
  for (guint i = 0; i < steps->len; i++)
    g_assert_cmpuint (((ChessStep *) steps->pdata[i])->skills, !=, 0);

  for (ChessSkill skill = 1; skill < CHESS_N_SKILLS; skill++)
    if (!chess_course_find_skill (course, skill) || !chess_name_skill (skill))
      g_test_fail_printf ("%s needs a lesson and a name", chess_skill_to_string (skill));

  g_assert_cmpstr (chess_course_find_skill (course, CHESS_SKILL_FORK)->id, ==, "fork");
  g_assert_cmpstr (chess_course_find_skill (course, CHESS_SKILL_DOUBLE_CHECK)->id, ==,
                   "double-check");
  g_assert_null (chess_course_find_skill (course, CHESS_SKILL_NONE));
}

static void
test_skills_in_a_file (void)
{
  static const char good[] = "[lesson a]\ntitle: A\nskills: pin, MateIn1\n"
                             "[show shared]\ntext: T\n[show own]\ntext: T\nskills: fork\n";
  static const char bad[] = "[lesson a]\ntitle: A\nskills: spoon\n[show b]\ntext: T\n";
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessCourse) course = chess_course_new_from_data (good, strlen (good), &error);

  g_assert_no_error (error);
  g_assert_cmpuint (chess_course_find_step (course, "a/shared")->skills, ==,
                    chess_skill_set_of (CHESS_SKILL_PIN) |
                        chess_skill_set_of (CHESS_SKILL_MATE_IN_1));
  g_assert_cmpuint (chess_course_find_step (course, "a/own")->skills, ==,
                    chess_skill_set_of (CHESS_SKILL_FORK));

  g_assert_null (chess_course_new_from_data (bad, strlen (bad), &error));
  g_assert_true (g_pattern_match_simple ("Line 3: *spoon*fork*", error->message));
}

static void
test_placement (void)
{
  const ChessCourse *course = chess_course_get_default ();
  int stars[CHESS_COURSE_MAX_STEPS] = { 0 };
  g_autoptr (GPtrArray) none = chess_course_list_skippable (course, stars);
  g_autoptr (GPtrArray) some = NULL;

  g_assert_cmpuint (none->len, ==, 0);

  stars[0] = 3;
  stars[1] = 2;
  some = chess_course_list_skippable (course, stars);
  g_assert_true (g_ptr_array_find (some, chess_course_find_lesson (course, "rook"), NULL));
  g_assert_false (g_ptr_array_find (some, chess_course_find_lesson (course, "knight"), NULL));
}

/* Someone who passes it all starts after the chapters on the rules. */
static void
test_placement_covers_the_rules (void)
{
  const ChessCourse *course = chess_course_get_default ();
  int stars[CHESS_COURSE_MAX_STEPS];
  g_autoptr (GPtrArray) skipped = NULL;

  for (guint i = 0; i < course->placement->steps->len; i++)
    stars[i] = 3;
  skipped = chess_course_list_skippable (course, stars);

  for (guint i = 0; i < 3; i++)
    {
      const ChessCourseChapter *chapter = course->chapters->pdata[i];

      for (guint j = 0; j < chapter->stops->len; j++)
        {
          const ChessStop *stop = chapter->stops->pdata[j];

          g_assert_true (!stop->lesson || g_ptr_array_find (skipped, stop->lesson, NULL));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/course/shape", test_shape);
  g_test_add_func ("/course/distinct", test_distinct);
  g_test_add_func ("/course/legal", test_legal);
  g_test_add_func ("/course/words-are-taught-first", test_words_are_taught_first);
  g_test_add_func ("/course/find", test_find);
  g_test_add_func ("/course/skills", test_skills);
  g_test_add_func ("/course/skills-in-a-file", test_skills_in_a_file);
  g_test_add_func ("/course/placement", test_placement);
  g_test_add_func ("/course/placement-covers-the-rules", test_placement_covers_the_rules);

  return g_test_run ();
}
