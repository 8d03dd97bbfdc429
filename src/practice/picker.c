#include "practice/picker.h"

/* About four in five are solved this far below a skill's rating, which errs on the low side. */
#define COMFORT 165
#define DIFFICULTY_STEP 200

/* A beginner's first puzzles are the easiest, and a good player's climb quickly out of them. */
#define FIRST_RATING 400
#define N_FIRST 4
#define CLIMB 80
#define MAX_CLIMBS 4

/* Skills come in turn until the rating has settled. Then one that may be weak is set again until
 * that is known, and one that surely is gets a steady share, which leaves room to find others. */
#define N_SETTLING 25
#define SURELY_WEAK 3
#define STEADY_SHARE 0.1
#define VARIETY 0.3

static double
weigh_need (const ChessAbility *ability, ChessSkill skill, GRand *rand)
{
  double weakness;

  if (chess_ability_count_rated (ability) < N_SETTLING)
    return -chess_ability_count_rated_on (ability, skill);

  weakness = chess_ability_get_skill (ability, skill).weakness;
  return weakness < SURELY_WEAK || g_rand_double (rand) < STEADY_SHARE ? weakness : -SURELY_WEAK;
}

static ChessSkill
choose_skill (const ChessAbility *ability, ChessSkillSet among, GRand *rand)
{
  ChessSkillSet others = among & ~chess_skill_set_of (chess_ability_get_last_skill (ability));
  ChessSkill chosen = CHESS_SKILL_NONE;
  double highest = -G_MAXDOUBLE;

  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (others != 0 ? others : among, skill))
      {
        double need = weigh_need (ability, skill, rand) + VARIETY * g_rand_double (rand);

        if (need > highest)
          {
            highest = need;
            chosen = skill;
          }
      }
  return chosen;
}

ChessPuzzleTarget
chess_choose_puzzle_target (const ChessAbility *ability,
                            ChessSkillSet among,
                            ChessDifficulty difficulty,
                            GRand *rand)
{
  ChessSkill skill = choose_skill (ability, among, rand);
  double rating = chess_ability_get_skill (ability, skill).rating - COMFORT;
  int n_rated = chess_ability_count_rated (ability);

  if (chess_ability_is_provisional (ability))
    rating += CLIMB * MIN (chess_ability_get_streak (ability), MAX_CLIMBS);
  if (n_rated < N_FIRST && rating > FIRST_RATING)
    rating = FIRST_RATING + (rating - FIRST_RATING) * n_rated / N_FIRST;
  return (ChessPuzzleTarget){ skill, (int) rating + DIFFICULTY_STEP * difficulty };
}
