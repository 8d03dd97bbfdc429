#include "core/skill.h"

#include <glib.h>

static void
test_ids (void)
{
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    g_assert_cmpint (chess_skill_from_string (chess_skill_to_string (skill)), ==, skill);

  g_assert_cmpint (chess_skill_from_string ("backRankMate"), ==, CHESS_SKILL_BACK_RANK_MATE);
  g_assert_cmpint (chess_skill_from_string ("Fork"), ==, CHESS_SKILL_NONE);
  g_assert_cmpint (chess_skill_from_string (""), ==, CHESS_SKILL_NONE);
}

static void
test_sets (void)
{
  g_assert_cmpuint (chess_skill_set_of (CHESS_SKILL_NONE), ==, 0);

  for (ChessSkill a = 1; a < CHESS_N_SKILLS; a++)
    for (ChessSkill b = 0; b < CHESS_N_SKILLS; b++)
      g_assert_cmpint (chess_skill_set_has (chess_skill_set_of (a), b), ==, a == b);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/skill/ids", test_ids);
  g_test_add_func ("/skill/sets", test_sets);
  return g_test_run ();
}
