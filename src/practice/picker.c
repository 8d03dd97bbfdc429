#include "practice/picker.h"

#include <math.h>

/* Four in five are solved at 400 × log10 (4) points below the learner. */
#define COMFORT 240
#define DIFFICULTY_STEP 200

/* A beginner's first puzzles are the easiest, and a good player's climb quickly out of them. */
#define FIRST_RATING 400
#define N_FIRST 4
#define CLIMB 40
#define MAX_CLIMBS 6

/* A skill that may be weak is set again until that is settled. One that surely is gets a share of
 * the puzzles, not all of them. */
#define MAX_WEAKNESS PM
#define VARIETY PV

static ChessSkill
choose_skill (const ChessAbility *ability, ChessSkillSet among, GRand *rand)
{
  ChessSkillSet others = among & ~chess_skill_set_of (chess_ability_get_last_skill (ability));
  ChessSkill chosen = CHESS_SKILL_NONE;
  double highest = -G_MAXDOUBLE;

  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (others != 0 ? others : among, skill))
      {
        double weakness = chess_ability_get_skill (ability, skill).weakness;
        double need = (weakness > PM ? PO : weakness) + VARIETY * g_rand_double (rand);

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
