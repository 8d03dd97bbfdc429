#include "model/plan.h"

#include <glib/gi18n.h>

#include "engine/opponents.h"
#include "game/names.h"
#include "model/attempt-log.h"
#include "model/homework.h"
#include "model/morning.h"
#include "model/stop-names.h"
#include "words/skills.h"

#define BUDGET 600 /* seconds */
#define LEEWAY 60
#define DAYS_AWAY 14
#define MAX_PRACTICE 5
#define MAX_PRACTICE_WITH_GAME 3
#define N_PUZZLES 3
#define N_MIXED_PUZZLES 5

static const struct
{
  const char *id;
  int seconds; /* for each one of its goal */
} kinds[] = {
  [CHESS_TASK_PRACTICE] = { "practice", 30 }, [CHESS_TASK_STOP] = { "lesson", 180 },
  [CHESS_TASK_PUZZLES] = { "puzzles", 30 },   [CHESS_TASK_GAME] = { "game", 300 },
  [CHESS_TASK_HOMEWORK] = { "lesson", 30 },
};

/* Known here, so that the start need not open the puzzles. A test holds it to those that ship. */
static const ChessSkill puzzle_skills[] = {
  CHESS_SKILL_HANGING_PIECE,
  CHESS_SKILL_PIECE_SAFETY,
  CHESS_SKILL_PIECE_VALUES,
  CHESS_SKILL_EXCHANGE,
  CHESS_SKILL_DEFENSIVE_MOVE,
  CHESS_SKILL_FORK,
  CHESS_SKILL_PIN,
  CHESS_SKILL_SKEWER,
  CHESS_SKILL_DISCOVERED_ATTACK,
  CHESS_SKILL_MATE_IN_1,
  CHESS_SKILL_MATE_IN_2,
  CHESS_SKILL_BACK_RANK_MATE,
  CHESS_SKILL_ATTACKING_F2_F7,
  CHESS_SKILL_SACRIFICE,
  CHESS_SKILL_EQUALITY,
  CHESS_SKILL_OPENING,
  CHESS_SKILL_PAWN_ENDGAME,
  CHESS_SKILL_ROOK_ENDGAME,
};

typedef struct
{
  const ChessDossier *dossier;
  ChessMorning *morning;
  ChessDossier before; /* the morning's */
  ChessPlan *plan;
  int seconds; /* what the tasks so far will take */
} Planner;

static int
get_seconds (const ChessTask *task)
{
  return kinds[task->kind].seconds * task->goal;
}

static void
insert (Planner *self, guint position, ChessTask task)
{
  if (task.goal == 0)
    return;

  task.count = MIN (task.count, task.goal);
  g_array_insert_val (self->plan->tasks, position, task);
  self->seconds += get_seconds (&task);
}

static void
add (Planner *self, ChessTask task)
{
  insert (self, self->plan->tasks->len, task);
}

static gboolean
is_step_due (const Planner *self, const char *key)
{
  const ChessProgress *progress = chess_profile_get_progress (self->before.profile, key);

  return progress->open_slips > 0 || chess_progress_is_due (progress, self->morning->dusk - 1);
}

/* Whatever is due by tonight. After a long time away that is no more work than on any day. */
static void
add_practice (Planner *self, int most)
{
  const GPtrArray *lessons = chess_course_get_default ()->lessons;
  g_autoptr (GPtrArray) repeats =
      chess_schedule_list_due (self->morning->digest->schedule, self->morning->dusk - 1);
  g_autoptr (GHashTable) tried = g_hash_table_new (g_str_hash, g_str_equal);
  ChessTask task = { CHESS_TASK_PRACTICE, _ ("Another look at what was tricky."),
                     .goal = (int) repeats->len };

  for (guint i = 0; i < lessons->len; i++)
    {
      const GPtrArray *steps = ((ChessLesson *) lessons->pdata[i])->steps;

      for (guint j = 0; j < steps->len; j++)
        task.goal += is_step_due (self, ((ChessStep *) steps->pdata[j])->key);
    }
  task.goal = MIN (task.goal, most);

  for (guint i = 0; i < self->morning->todays->len; i++)
    {
      const ChessAttempt *attempt = self->morning->todays->pdata[i];

      if (attempt->mode == CHESS_ATTEMPT_MODE_REPEAT ||
          (attempt->kind == CHESS_ATTEMPT_PRACTICE && !chess_attempt_is_foreign (attempt)) ||
          (attempt->stars > 0 && is_step_due (self, attempt->item)))
        task.count += g_hash_table_add (tried, (gpointer) attempt->item);
    }
  add (self, task);
}

/* Whether homework has it already. */
static gboolean
is_planned (const Planner *self, const ChessTask *task)
{
  for (guint i = 0; i < self->plan->tasks->len; i++)
    {
      const ChessTask *other = chess_plan_get_task (self->plan, i);

      if (task->stop != NULL ? other->stop == task->stop
                             : other->kind == task->kind && other->skill == task->skill)
        return TRUE;
    }

  return FALSE;
}

static void
add_puzzles (Planner *self, ChessSkill skill, int goal, const char *reason)
{
  ChessAttemptMode mode =
      skill == CHESS_SKILL_NONE ? CHESS_ATTEMPT_MODE_MIXED : CHESS_ATTEMPT_MODE_THEME;
  ChessTask task = { CHESS_TASK_PUZZLES, reason, .skill = skill, .goal = goal };
  g_autoptr (GHashTable) tried = g_hash_table_new (g_str_hash, g_str_equal);

  if (is_planned (self, &task))
    return;

  for (guint i = 0; i < self->morning->todays->len; i++)
    {
      const ChessAttempt *attempt = self->morning->todays->pdata[i];

      if (attempt->kind == CHESS_ATTEMPT_PUZZLE && attempt->mode == mode &&
          (skill == CHESS_SKILL_NONE ||
           chess_skill_set_has (chess_skill_set_parse (attempt->skills), skill)))
        task.count += g_hash_table_add (tried, (gpointer) attempt->item);
    }
  add (self, task);
}

/* Returns whether the puzzles are on one skill. Any puzzle may hold a check or a mate. */
static gboolean
add_weakest_skill (Planner *self)
{
  const ChessAbility *ability = self->morning->digest->ability;
  ChessSkillSet among = chess_dossier_get_taught (&self->before);
  ChessSkill skill;

  /* Some come knowing a skill, and never open its lesson. */
  for (skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_ability_get_skill (ability, skill).mastery >= CHESS_MASTERY_CONFIDENT)
      among |= chess_skill_set_of (skill);
  if (!chess_skill_set_has (among, CHESS_SKILL_MATE_IN_1))
    return FALSE;

  /* The one skill that is sure to be known stands in until something has been tried. */
  if (chess_ability_list_weakest (ability, among & chess_plan_get_puzzle_skills (), &skill, 1) == 0)
    skill = CHESS_SKILL_MATE_IN_1;
  add_puzzles (self, skill, N_PUZZLES,
               self->plan->returned ? _ ("A few puzzles to warm up.")
                                    : _ ("Puzzles on the skill where you can grow most."));
  return TRUE;
}

/* Whether they have won a game, or know how to and are past the path's first opponent. */
static gboolean
can_play (const Planner *self, const ChessStop *next)
{
  const GPtrArray *stops = chess_course_get_default ()->stops;
  gboolean past = next == NULL;

  for (guint i = 0; i < stops->len && stops->pdata[i] != next; i++)
    past |= ((ChessStop *) stops->pdata[i])->kind == CHESS_STOP_OPPONENT;
  return chess_dossier_count_wins (&self->before) > 0 ||
         (past &&
          chess_skill_set_has (chess_dossier_get_taught (&self->before), CHESS_SKILL_MATE_IN_1));
}

/* Any finished game against the computer ticks it off, won or lost. */
static void
add_game (Planner *self, int opponent)
{
  ChessScore score =
      chess_ladder_get_score (self->morning->ladder, &(ChessSeat){ CHESS_SEAT_LEVEL, opponent });
  ChessTask task = { CHESS_TASK_GAME, .opponent = opponent, .goal = 1 };

  task.count = (int) (self->dossier->games->len - self->before.games->len);
  if (self->before.games->len == 0)
    task.reason = _ ("A whole game, with the coach beside you.");
  else if (score.won + score.drawn + score.lost == 0)
    task.reason = _ ("A game against a new opponent.");
  else
    task.reason = _ ("A game, to use what you have learnt.");
  add (self, task);
}

static ChessTask
plan_stop (const Planner *self, const ChessStop *stop, const ChessTrack *morning, gboolean first)
{
  ChessTask task = { CHESS_TASK_STOP, .stop = stop, .goal = 1 };

  task.count = chess_stop_is_passed (stop, &(ChessTrack){ self->dossier->profile });
  if (chess_standing_of (stop, morning).state == CHESS_STOP_BEGUN)
    task.reason = _ ("Finish what you began.");
  else if (chess_stop_get_look (stop) == CHESS_STOP_GAME)
    task.reason = _ ("A small game with a few pieces.");
  else if (stop->kind != CHESS_STOP_LESSON)
    task.reason = _ ("Show what you have learnt.");
  else
    task.reason = first ? _ ("Your next lesson.") : _ ("Then something new.");
  return task;
}

/* As many as come nearest to the time, but at least one. They end at an opponent, whose stop is
 * returned.
 */
static const ChessStop *
insert_stops (Planner *self, guint position, int reserved)
{
  ChessTrack track = { self->morning->profile, self->morning->ladder };
  const ChessStop *stop;

  for (guint n = 0; (stop = chess_standing_find_next (chess_course_get_default (), &track)) != NULL;
       n++)
    {
      int more = stop->kind == CHESS_STOP_OPPONENT ? kinds[CHESS_TASK_GAME].seconds
                                                   : reserved + kinds[CHESS_TASK_STOP].seconds;

      if (n > 0 && self->seconds + more > BUDGET + LEEWAY)
        return NULL;
      if (stop->kind == CHESS_STOP_OPPONENT)
        break;

      if (!is_planned (self, &(ChessTask){ .stop = stop }))
        insert (self, position++, plan_stop (self, stop, &track, n == 0));
      chess_profile_set_progress (self->morning->profile, stop->id, (ChessProgress){ .stars = 1 });
    }
  return stop;
}

static void
choose (Planner *self)
{
  ChessTrack track = { self->morning->profile, self->morning->ladder };
  const ChessStop *next = chess_standing_find_next (chess_course_get_default (), &track), *opponent;
  gboolean game = can_play (self, next), themed;
  guint before_puzzles;

  add_practice (self, game || (next != NULL && next->kind == CHESS_STOP_OPPONENT)
                          ? MAX_PRACTICE_WITH_GAME
                          : MAX_PRACTICE);
  before_puzzles = self->plan->tasks->len;
  themed = add_weakest_skill (self);
  opponent = insert_stops (self, self->plan->returned ? self->plan->tasks->len : before_puzzles,
                           game ? kinds[CHESS_TASK_GAME].seconds : 0);
  if (next == NULL && themed && self->seconds + kinds[CHESS_TASK_GAME].seconds < BUDGET)
    add_puzzles (self, CHESS_SKILL_NONE, N_MIXED_PUZZLES,
                 _ ("As in a game, nobody says what to look for."));

  if (opponent != NULL)
    add_game (self, opponent->opponent);
  else if (game || self->plan->tasks->len == 0)
    add_game (self, chess_ladder_suggest (self->morning->ladder));
}

ChessPlan *
chess_plan_new (const ChessDossier *dossier,
                const ChessTask *assigned,
                guint n_assigned,
                gint64 now)
{
  g_autoptr (ChessMorning) morning = chess_morning_new (dossier, now);
  Planner self = {
    dossier,
    morning,
    { morning->profile, morning->attempts, chess_ladder_get_results (morning->ladder) },
    g_new0 (ChessPlan, 1),
  };

  self.plan->tasks = g_array_new (FALSE, FALSE, sizeof (ChessTask));
  self.plan->returned =
      morning->last_day != 0 && morning->last_day <= chess_day_begin (now, -DAYS_AWAY);
  for (ChessBadgeKind kind = 0; kind < CHESS_N_BADGES; kind++)
    self.plan->new_badges[kind] =
        chess_badge_is_earned (kind, dossier) && !chess_badge_is_earned (kind, &self.before);
  for (guint i = 0; i < n_assigned; i++)
    add (&self, assigned[i]);
  if (self.seconds < BUDGET)
    choose (&self);
  return self.plan;
}

static void
list_assignment (GArray *tasks, ChessAssignment *assignment, const GPtrArray *attempts, gint64 dawn)
{
  const GPtrArray *parts = chess_assignment_get_tasks (assignment);
  gint64 since = chess_assignment_get_received (assignment, CHESS_ASSIGNMENT_HOLDER);

  for (guint i = 0; i < parts->len; i++)
    {
      const ChessHomeworkTask *part = parts->pdata[i];
      ChessHomeworkResult result = chess_homework_task_mark (part, attempts, since, G_MAXINT64);
      ChessTask task = { part->lessons != NULL ? CHESS_TASK_HOMEWORK : CHESS_TASK_PUZZLES,
                         _ ("Homework from your teacher."),
                         part->stop,
                         part->skill,
                         .goal = part->goal,
                         .count = result.solved,
                         .homework = part,
                         .place = result.next };

      if (chess_homework_task_mark (part, attempts, since, dawn).solved < part->goal)
        g_array_append_val (tasks, task);
    }
}

GArray *
chess_plan_list_homework (const GPtrArray *assignments, const GPtrArray *attempts, gint64 now)
{
  GArray *tasks = g_array_new (FALSE, FALSE, sizeof (ChessTask));

  for (guint i = 0; i < assignments->len; i++)
    list_assignment (tasks, assignments->pdata[i], attempts, chess_day_begin (now, 0));
  return tasks;
}

ChessPlan *
chess_plan_new_for_learner (ChessLearner *learner)
{
  ChessHomework *homework = chess_homework_get_for_learner (learner);
  ChessDossier dossier = chess_dossier_of (learner);
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  g_autoptr (GArray) assigned = NULL;

  if (!chess_attempt_log_is_loaded (chess_learner_get_log (learner)))
    return NULL;

  assigned =
      chess_plan_list_homework (chess_homework_get_assignments (homework), dossier.attempts, now);
  return chess_plan_new (&dossier, (ChessTask *) assigned->data, assigned->len, now);
}

void
chess_plan_free (ChessPlan *self)
{
  g_array_unref (self->tasks);
  g_free (self);
}

int
chess_plan_find_next (const ChessPlan *self)
{
  for (guint i = 0; i < self->tasks->len; i++)
    if (!chess_task_is_done (chess_plan_get_task (self, i)))
      return (int) i;
  return -1;
}

int
chess_plan_get_minutes_left (const ChessPlan *self)
{
  int seconds = 0;

  for (guint i = 0; i < self->tasks->len; i++)
    {
      const ChessTask *task = chess_plan_get_task (self, i);

      seconds += kinds[task->kind].seconds * (task->goal - task->count);
    }
  return seconds > 0 ? MAX ((seconds + 30) / 60, 1) : 0;
}

ChessSkillSet
chess_plan_get_puzzle_skills (void)
{
  ChessSkillSet skills = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (puzzle_skills); i++)
    skills |= chess_skill_set_of (puzzle_skills[i]);
  return skills;
}

const char *
chess_task_get_title (const ChessTask *self)
{
  switch (self->kind)
    {
    case CHESS_TASK_PRACTICE:
      return _ ("Practise");
    case CHESS_TASK_STOP:
      return chess_name_stop (self->stop);
    case CHESS_TASK_HOMEWORK:
      return chess_homework_task_get_title (self->homework);
    case CHESS_TASK_PUZZLES:
      return self->skill != CHESS_SKILL_NONE ? chess_name_skill (self->skill) : _ ("Mixed Puzzles");
    case CHESS_TASK_GAME:
    default:
      return chess_name_opponent (&(ChessSeat){ CHESS_SEAT_LEVEL, self->opponent });
    }
}

const char *
chess_task_get_kind_id (const ChessTask *self)
{
  return kinds[self->kind].id;
}

const char *
chess_task_get_id (const ChessTask *self)
{
  switch (self->kind)
    {
    case CHESS_TASK_PRACTICE:
      return "due";
    case CHESS_TASK_STOP:
      return self->stop->id;
    case CHESS_TASK_HOMEWORK:
      return self->stop != NULL ? self->stop->id
                                : chess_lesson_file_get_name (self->homework->file);
    case CHESS_TASK_PUZZLES:
      return self->skill != CHESS_SKILL_NONE ? chess_skill_to_string (self->skill) : "mix";
    case CHESS_TASK_GAME:
    default:
      return chess_opponents[self->opponent].id;
    }
}
