#include "class/report.h"

#include <glib/gi18n.h>
#include <string.h>

#include "chat/text.h"
#include "game/names.h"
#include "learn/course.h"
#include "model/puzzle-result.h"
#include "words/csv.h"
#include "words/dates.h"
#include "words/skills.h"

#define MAX_WRONG_MOVES 120 /* characters */

/* By which spreadsheets know UTF-8. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

G_STATIC_ASSERT ((int) CHESS_GRADE_MASTERED == (int) CHESS_MASTERY_MASTERED);

ChessReport
chess_report_of (ChessPupil *pupil)
{
  ChessDossier dossier = chess_pupil_get_dossier (pupil);
  ChessReport self = { .begun = chess_dossier_get_taught (&dossier) };

  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    {
      ChessSkillAbility ability =
          chess_ability_get_skill (chess_work_get_ability (chess_pupil_get_work (pupil)), skill);

      self.begun |= ability.mastery != CHESS_MASTERY_NEW ? chess_skill_set_of (skill) : 0;
      self.stuck |= ability.stuck ? chess_skill_set_of (skill) : 0;
      if (ability.stuck)
        self.grades[skill] = CHESS_GRADE_STUCK;
      else if (chess_skill_set_has (self.begun, skill))
        self.grades[skill] = (ChessGrade) MAX (ability.mastery, CHESS_MASTERY_LEARNING);
    }
  return self;
}

int
chess_report_count (const ChessReport *self, ChessGrade grade)
{
  int count = 0;

  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    count += self->grades[skill] == grade;
  return count;
}

ChessSkillSet
chess_report_get_columns (ChessClass *class)
{
  GListModel *pupils = chess_class_get_pupils (class);
  ChessSkillSet columns = 0;

  for (guint i = 0; i < g_list_model_get_n_items (pupils); i++)
    {
      g_autoptr (ChessPupil) pupil = g_list_model_get_item (pupils, i);

      columns |= chess_report_of (pupil).begun;
    }
  return columns;
}

const char *
chess_name_grade (ChessGrade grade)
{
  if (grade != CHESS_GRADE_STUCK)
    return chess_name_mastery ((ChessMastery) grade);

  /* Translators: most of a pupil's latest tries at a skill went wrong. */
  return C_ ("mastery", "Stuck");
}

char *
chess_report_describe_stuck (const ChessReport *self)
{
  g_autoptr (GString) skills = g_string_new (NULL);

  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (self->stuck, skill))
      g_string_append_printf (skills, "%s%s", skills->len > 0 ? " · " : "",
                              chess_name_skill (skill));

  /* Translators: %s is a list of skills, such as "The fork · The pin". */
  return skills->len > 0 ? g_strdup_printf (_ ("Needs help with: %s"), skills->str) : NULL;
}

char *
chess_report_describe_last_work (ChessPupil *pupil)
{
  gint64 time = chess_work_get_last_time (chess_pupil_get_work (pupil));
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  g_autofree char *date = chess_name_date (time);

  if (time == 0)
    return g_strdup (*chess_pupil_get_identity (pupil) == '\0' ? _ ("Has not joined yet")
                                                               : _ ("No work yet"));
  if (time >= chess_day_begin (now, 0))
    return g_strdup (_ ("Worked today"));

  /* Translators: %s is a date, such as "5 March 2027". */
  return g_strdup_printf (_ ("Last worked: %s"), date);
}

/* Of a step's @key, which begins with its lesson's id. NULL for one from another course. */
static const char *
find_lesson_title (const char *key)
{
  g_autofree char *id = g_strndup (key, strcspn (key, "/"));
  const ChessLesson *lesson = chess_course_find_lesson (chess_course_get_default (), id);

  return lesson != NULL ? chess_lesson_translate (lesson->title) : NULL;
}

char *
chess_report_name_attempt (const ChessAttempt *attempt)
{
  static const char *const kinds[] = {
    [CHESS_ATTEMPT_STEP] = NC_ ("kind of exercise", "Lesson"),
    [CHESS_ATTEMPT_MISTAKE] = NC_ ("kind of exercise", "Mistake in a game"),
    [CHESS_ATTEMPT_PRACTICE] = NC_ ("kind of exercise", "Practice"),
    [CHESS_ATTEMPT_PUZZLE] = NC_ ("kind of exercise", "Puzzle"),
    [CHESS_ATTEMPT_CHALLENGE] = NC_ ("kind of exercise", "Challenge"),
  };
  const char *subject =
      attempt->kind == CHESS_ATTEMPT_STEP ? find_lesson_title (attempt->item) : NULL;

  if (subject == NULL)
    subject = chess_name_skill (chess_skill_set_get_main (chess_skill_set_parse (attempt->skills)));
  return g_strjoin (" · ", g_dpgettext2 (NULL, "kind of exercise", kinds[attempt->kind]), subject,
                    NULL);
}

char *
chess_report_describe_attempt (const ChessAttempt *attempt)
{
  static const char *const results[] = {
    [CHESS_ATTEMPT_SOLVED] = NC_ ("exercise", "Solved"),
    [CHESS_ATTEMPT_HELPED] = NC_ ("exercise", "Solved with help"),
    [CHESS_ATTEMPT_FAILED] = NC_ ("exercise", "Not solved"),
    [CHESS_ATTEMPT_LEFT] = NC_ ("exercise", "Left unfinished"),
  };
  g_autoptr (GRegex) move = g_regex_new ("\\b([a-h][1-8])([a-h][1-8])", 0, 0, NULL);
  g_autofree char *clean = chess_text_dup_clean (attempt->wrong_moves, MAX_WRONG_MOVES);
  g_autofree char *tried = g_regex_replace (move, clean, -1, 0, "\\1–\\2", 0, NULL);
  g_autofree char *when = chess_name_time (attempt->time);
  GString *text = g_string_new (g_dpgettext2 (NULL, "exercise", results[attempt->result]));

  g_string_append_printf (text, " · %s", when);
  if (*tried != '\0')
    /* Translators: %s is a pupil's wrong answers, such as "e2–e5 g1–g3". */
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Tried: %s"), tried);
  return g_string_free (text, FALSE);
}

char *
chess_report_name_game (const ChessRecord *game, const char *pupil)
{
  const char *names[CHESS_N_COLORS];

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    names[color] =
        chess_record_count_humans (game) == 1 && game->seats[color].kind == CHESS_SEAT_HUMAN
            ? pupil
            : chess_name_player (game, color);
  return g_strdup_printf ("%s – %s", names[CHESS_WHITE], names[CHESS_BLACK]);
}

static void
append_cell (GString *table, const char *text)
{
  g_autofree char *cell = chess_csv_quote (text);

  g_string_append_c (g_string_append (table, cell), ',');
}

static void
end_row (GString *table)
{
  g_string_append (g_string_truncate (table, table->len - 1), "\r\n");
}

static void
append_row (GString *table, ChessPupil *pupil, ChessSkillSet columns)
{
  ChessReport report = chess_report_of (pupil);
  ChessWork *work = chess_pupil_get_work (pupil);
  g_autoptr (GDateTime) last = g_date_time_new_from_unix_local (chess_work_get_last_time (work));
  g_autofree char *date =
      chess_work_get_last_time (work) > 0 ? g_date_time_format (last, "%F") : NULL;

  append_cell (table, chess_pupil_get_name (pupil));
  append_cell (table, date);
  g_string_append_printf (table, "%u,%u,", chess_pupil_get_dossier (pupil).attempts->len,
                          chess_work_get_games (work)->len);
  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (columns, skill))
      append_cell (table, report.grades[skill] != CHESS_GRADE_NEW
                              ? chess_name_grade (report.grades[skill])
                              : NULL);
  end_row (table);
}

char *
chess_report_print_csv (ChessClass *class)
{
  GListModel *pupils = chess_class_get_pupils (class);
  ChessSkillSet columns = chess_report_get_columns (class);
  GString *table = g_string_new (BYTE_ORDER_MARK);

  append_cell (table, _ ("Pupil"));
  append_cell (table, _ ("Last Worked"));
  append_cell (table, _ ("Exercises"));
  append_cell (table, _ ("Games"));
  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (columns, skill))
      append_cell (table, chess_name_skill (skill));
  end_row (table);

  for (guint i = 0; i < g_list_model_get_n_items (pupils); i++)
    {
      g_autoptr (ChessPupil) pupil = g_list_model_get_item (pupils, i);

      append_row (table, pupil, columns);
    }
  return g_string_free (table, FALSE);
}
