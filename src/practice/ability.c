#include "practice/ability.h"

#include <math.h>

#include "practice/form.h"

/* As Lichess starts a pupil, but with a lower floor: our easiest puzzles are below its 400. */
static const ChessRating start = { 800, 400, 0.09 };
#define MIN_RATING 100
#define MAX_RATING 3500
#define MAX_CHANGE 200
#define TAU 0.75
#define MIN_DEVIATION 45
#define MAX_VOLATILITY 0.1
#define PUZZLE_DEVIATION 50

/* Weak skills are set most often, which must not drag the whole rating down. So beyond this many of
 * the latest puzzles, those on one skill share their weight. */
#define N_LATEST 30
#define FAIR_SHARE 2

/* The first puzzles are set before anything is known, so they are rated again and again as one
 * period, each time from the latest estimate. */
#define FIRST_PERIOD 50

/* Naming the theme is a hint, so only these shares of the overall change count. */
#define THEME_SHARE_SOLVED 0.2
#define THEME_SHARE_MISSED 0.7

/* What each miss among the latest tries that were not rated, such as an error in a game, adds to
 * the evidence of weakness. A missed puzzle adds about 1. */
#define UNRATED_MISS 0.5

#define N_RECENT 10
#define NEW_DAY ((gint64) 16 * 3600)

typedef struct
{
  int tries, solved, n_rated;
  int days;
  gint64 last, day_began;
  guint misses, unrated_misses; /* a bit for each try, the latest lowest */
} Skill;

/* Measuring a skill's form is slow, and gives the same until the next rated puzzle. */
typedef struct
{
  ChessSkillSet known;
  ChessSkillForm forms[CHESS_N_SKILLS];
} Measured;

struct _ChessAbility
{
  ChessRating rating;
  GArray *history;
  ChessForm form;
  Measured *measured;
  int streak;
  GHashTable *puzzles; /* the ids of those that were tried */
  ChessSkill last_skill;
  Skill skills[CHESS_N_SKILLS];
};

ChessAbility *
chess_ability_new (const GPtrArray *attempts)
{
  ChessAbility *self = g_new0 (ChessAbility, 1);

  self->rating = start;
  self->measured = g_new0 (Measured, 1);
  self->history = g_array_new (FALSE, FALSE, sizeof (ChessRatingPoint));
  self->puzzles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; attempts != NULL && i < attempts->len; i++)
    chess_ability_add (self, attempts->pdata[i]);
  return self;
}

void
chess_ability_free (ChessAbility *self)
{
  g_free (self->measured);
  g_array_unref (self->history);
  g_hash_table_unref (self->puzzles);
  g_free (self);
}

static int
count_latest (guint bits, int count)
{
  return __builtin_popcount (bits & ((1U << count) - 1));
}

static void
rate_puzzle (ChessAbility *self, const ChessAttempt *attempt, ChessSkillSet skills)
{
  gboolean solved = attempt->result == CHESS_ATTEMPT_SOLVED;
  ChessRatedGame game = { CLAMP (attempt->rating, MIN_RATING, MAX_RATING), PUZZLE_DEVIATION,
                          solved };
  ChessRating *rating = &self->rating;
  ChessRatingPoint point = { attempt->time };
  int repeats = chess_form_count_latest (&self->form, chess_skill_set_get_main (skills), N_LATEST);
  double share = skills != 0 && repeats > FAIR_SHARE ? (double) FAIR_SHARE / repeats : 1;

  if (attempt->mode == CHESS_ATTEMPT_MODE_THEME)
    share *= solved ? THEME_SHARE_SOLVED : THEME_SHARE_MISSED;
  game.discount = 1 - share;
  chess_form_add (&self->form, game, skills);
  self->measured->known = 0;

  if (self->form.count <= FIRST_PERIOD)
    {
      double before = rating->rating;

      *rating = (ChessRating){ before, start.deviation, start.volatility };
      chess_rating_update (rating, self->form.puzzles, self->form.count, TAU);
      rating->rating = CLAMP (rating->rating, before - MAX_CHANGE, before + MAX_CHANGE);

      /* A learner is never worse for solving one, nor better for missing it. */
      rating->rating = solved ? MAX (rating->rating, before) : MIN (rating->rating, before);
    }
  else
    chess_rating_update (rating, &game, 1, TAU);

  rating->rating = CLAMP (rating->rating, MIN_RATING, MAX_RATING);
  rating->deviation = CLAMP (rating->deviation, MIN_DEVIATION, start.deviation);
  rating->volatility = MIN (rating->volatility, MAX_VOLATILITY);
  self->streak = solved ? self->streak + 1 : 0;

  point.rating = (int) round (self->rating.rating);
  point.provisional = chess_ability_is_provisional (self);
  g_array_append_val (self->history, point);
}

static void
count_try (Skill *skill, const ChessAttempt *attempt, gboolean rated)
{
  gboolean missed = attempt->result != CHESS_ATTEMPT_SOLVED;

  skill->tries++;
  skill->n_rated += rated;
  skill->solved += !missed;
  skill->misses = skill->misses << 1 | missed;
  skill->unrated_misses = skill->unrated_misses << 1 | (missed && !rated);
  skill->last = attempt->time;
  if (skill->days == 0 || ABS (attempt->time - skill->day_began) >= NEW_DAY)
    {
      skill->days++;
      skill->day_began = attempt->time;
    }
}

void
chess_ability_add (ChessAbility *self, const ChessAttempt *attempt)
{
  ChessSkillSet skills = chess_skill_set_parse (attempt->skills);
  gboolean rated = FALSE;

  if (attempt->kind == CHESS_ATTEMPT_PUZZLE)
    {
      rated = g_hash_table_add (self->puzzles, g_strdup (attempt->item));
      self->last_skill = chess_skill_set_get_main (skills);
    }
  if (!chess_attempt_is_telling (attempt))
    return;

  if (rated)
    rate_puzzle (self, attempt, skills);
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (skills, skill))
      count_try (&self->skills[skill], attempt, rated);
}

ChessRating
chess_ability_get_rating (const ChessAbility *self)
{
  return self->rating;
}

int
chess_ability_count_rated (const ChessAbility *self)
{
  return (int) self->history->len;
}

int
chess_ability_count_rated_on (const ChessAbility *self, ChessSkill skill)
{
  return self->skills[skill].n_rated;
}

gboolean
chess_ability_is_provisional (const ChessAbility *self)
{
  return self->rating.deviation > CHESS_PROVISIONAL_DEVIATION;
}

const GArray *
chess_ability_get_history (const ChessAbility *self)
{
  return self->history;
}

int
chess_ability_get_streak (const ChessAbility *self)
{
  return self->streak;
}

gboolean
chess_ability_has_tried_puzzle (const ChessAbility *self, const char *id)
{
  return g_hash_table_contains (self->puzzles, id);
}

ChessSkill
chess_ability_get_last_skill (const ChessAbility *self)
{
  return self->last_skill;
}

static ChessMastery
judge_mastery (const Skill *self, ChessSkill skill, double weakness)
{
  int misses = count_latest (self->misses, N_RECENT);

  if (self->tries == 0)
    return CHESS_MASTERY_NEW;

  /* A rule is known or not, and has only the few exercises of its lesson. */
  if (chess_skill_is_rule (skill) && self->n_rated == 0 && self->solved >= 4 &&
      count_latest (self->misses, 4) == 0)
    return CHESS_MASTERY_MASTERED;

  if (self->solved >= 12 && self->days >= 3 && misses <= 2 && weakness <= 0)
    return CHESS_MASTERY_MASTERED;
  return self->solved >= 5 && misses * 10 <= MIN (self->tries, N_RECENT) * 4
             ? CHESS_MASTERY_CONFIDENT
             : CHESS_MASTERY_LEARNING;
}

static ChessSkillForm
measure_form (const ChessAbility *self, ChessSkill skill)
{
  Measured *measured = self->measured;

  if (!chess_skill_set_has (measured->known, skill))
    measured->forms[skill] = chess_form_measure (&self->form, skill, self->rating.rating);
  measured->known |= chess_skill_set_of (skill);
  return measured->forms[skill];
}

ChessSkillAbility
chess_ability_get_skill (const ChessAbility *self, ChessSkill skill)
{
  const Skill *known = &self->skills[skill];
  ChessSkillForm form = measure_form (self, skill);
  double weakness = form.weakness + UNRATED_MISS * count_latest (known->unrated_misses, N_RECENT);

  return (ChessSkillAbility){
    .mastery = judge_mastery (known, skill, weakness),
    .stuck = count_latest (known->misses, 5) >= 3 && count_latest (known->misses, 2) > 0,
    .tries = known->tries,
    .solved = known->solved,
    .last = known->last,
    .n_rated = known->n_rated,
    .rating = CLAMP (self->rating.rating + form.offset, MIN_RATING, MAX_RATING),
    .deviation = form.deviation,
    .weakness = weakness,
  };
}

int
chess_ability_list_weakest (const ChessAbility *self,
                            ChessSkillSet among,
                            ChessSkill *skills,
                            int size)
{
  int count = 0;

  for (; count < size; count++)
    {
      ChessSkill weakest = CHESS_SKILL_NONE;

      for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
        if (chess_skill_set_has (among, skill) && self->skills[skill].tries > 0 &&
            (weakest == CHESS_SKILL_NONE || chess_ability_get_skill (self, skill).weakness >
                                                chess_ability_get_skill (self, weakest).weakness))
          weakest = skill;
      if (weakest == CHESS_SKILL_NONE)
        break;
      skills[count] = weakest;
      among &= ~chess_skill_set_of (weakest);
    }
  return count;
}
