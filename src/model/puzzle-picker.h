/* Finds the puzzles that suit a learner, among those that this computer has. */

#pragma once

#include "practice/picker.h"
#include "puzzle/set.h"

G_BEGIN_DECLS

/* A puzzle that it finds is new to the learner, unless there is no other, and
 * is not in @given, the set of ids that it then joins. */
typedef struct
{
  ChessPuzzleSet *puzzles;
  const ChessAbility *ability; /* borrowed: set it before each pick */
  GHashTable *given;
  GRand *rand;
} ChessPuzzlePicker;

/* With nothing given yet, and a random seed. */
void chess_puzzle_picker_init (ChessPuzzlePicker *self, ChessPuzzleSet *puzzles);
void chess_puzzle_picker_clear (ChessPuzzlePicker *self);

/* On one of @among, which is then @theme; an empty set stands for the mixed themes. Skills with
 * nothing at the learner's level are passed over while there are others. */
gboolean chess_pick_puzzle (const ChessPuzzlePicker *self,
                            ChessSkillSet among,
                            ChessDifficulty difficulty,
                            ChessPuzzle *puzzle,
                            ChessSkill *theme);

/* On any skill. */
gboolean chess_pick_puzzle_near (const ChessPuzzlePicker *self, int rating, ChessPuzzle *puzzle);

/* The skills with enough puzzles to make a theme of, and the commoner of those that a mixed set
 * goes through. */
ChessSkillSet chess_list_puzzle_themes (ChessPuzzleSet *puzzles);
ChessSkillSet chess_list_mixed_themes (ChessPuzzleSet *puzzles);

/* Writes @themes in the order in which the course comes to them, and counts them. */
int chess_sort_puzzle_themes (ChessSkillSet themes, ChessSkill skills[CHESS_N_SKILLS]);

G_END_DECLS
