#include "practice/form.h"

#include <math.h>

/* How far skills lie from a learner's level, and how far below it a weak one is. */
#define SKILL_DEVIATION 130
#define WEAKNESS 300

/* The chance of a slip of the hand, or of a lucky guess, at any puzzle. */
#define SLIP 0.02

/* The learner's rating weighs as much as four even puzzles. */
#define PRIOR_INFORMATION 1

void
chess_form_add (ChessForm *self, ChessRatedGame puzzle, ChessSkillSet skills)
{
  self->puzzles[self->count % CHESS_FORM_LENGTH] = puzzle;
  self->skills[self->count % CHESS_FORM_LENGTH] = skills;
  self->count++;
}

int
chess_form_count_latest (const ChessForm *self, ChessSkill skill, int count)
{
  int found = 0;

  for (int i = MAX (self->count - count, 0); i < self->count; i++)
    found += chess_skill_set_has (self->skills[i % CHESS_FORM_LENGTH], skill);
  return found;
}

static double
get_chance (const ChessRatedGame *puzzle, double level)
{
  return 1 / (1 + exp ((puzzle->rating - level) / CHESS_RATING_SCALE));
}

static double
get_likelihood (const ChessRatedGame *puzzle, double level)
{
  double chance = get_chance (puzzle, level);

  return SLIP + (1 - 2 * SLIP) * (puzzle->points > 0 ? chance : 1 - chance);
}

/* The level that best explains the puzzles that are not on @skill, by Newton's method. A skill that
 * is set often would otherwise be measured against itself. */
static double
fit_level_without (const ChessForm *self, ChessSkill skill, double rating)
{
  double level = rating;

  for (int step = 0; step < 3; step++)
    {
      double surprise = PRIOR_INFORMATION * (rating - level) / CHESS_RATING_SCALE,
             information = PRIOR_INFORMATION;

      for (int i = 0; i < MIN (self->count, CHESS_FORM_LENGTH); i++)
        if (!chess_skill_set_has (self->skills[i], skill))
          {
            double chance = get_chance (&self->puzzles[i], level);

            surprise += self->puzzles[i].points - chance;
            information += chance * (1 - chance);
          }
      level += CHESS_RATING_SCALE * CLAMP (surprise / information, -1, 1);
    }
  return level;
}

ChessSkillForm
chess_form_measure (const ChessForm *self, ChessSkill skill, double rating)
{
  ChessRatedGame puzzles[CHESS_FORM_LENGTH];
  ChessRating after = { 0, SKILL_DEVIATION, 0.06 };
  double level, weakness = 0;
  int count = 0;

  for (int i = 0; i < MIN (self->count, CHESS_FORM_LENGTH); i++)
    if (chess_skill_set_has (self->skills[i], skill))
      puzzles[count++] = (ChessRatedGame){ self->puzzles[i].rating, self->puzzles[i].deviation,
                                           self->puzzles[i].points };
  if (count == 0)
    return (ChessSkillForm){ 0, SKILL_DEVIATION, 0 };

  after.rating = level = fit_level_without (self, skill, rating);
  chess_rating_update (&after, puzzles, count, 0.5);
  for (int i = 0; i < count; i++)
    weakness +=
        log (get_likelihood (&puzzles[i], level - WEAKNESS) / get_likelihood (&puzzles[i], level));
  return (ChessSkillForm){ after.rating - level, after.deviation, weakness };
}
