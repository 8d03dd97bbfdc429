/* Which puzzle to set next. */

#pragma once

#include "practice/ability.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_DIFFICULTY_EASIER = -1,
  CHESS_DIFFICULTY_NORMAL, /* about four in five are solved */
  CHESS_DIFFICULTY_HARDER,
} ChessDifficulty;

typedef struct
{
  ChessSkill skill;
  int rating;
} ChessPuzzleTarget;

/* What to look for, on one of @among, which is not empty. Skills that may be weak come up most. */
ChessPuzzleTarget chess_choose_puzzle_target (const ChessAbility *ability,
                                              ChessSkillSet among,
                                              ChessDifficulty difficulty,
                                              GRand *rand);

G_END_DECLS
