/* What can be seen of a puzzle's difficulty. Any change needs the model to be fitted again. */

#pragma once

#include "engine/search.h"
#include "puzzle/puzzle.h"

/* Of one of the learner's moves. */
enum
{
  /* How unlikely a person is to play it, by the opponents' model: minus the log of the chance. */
  CHESS_CLUE_BEGINNER_SURPRISE,
  CHESS_CLUE_CLUB_SURPRISE,
  CHESS_CLUE_EXPERT_SURPRISE,
  CHESS_CLUE_GLANCE_SURPRISE, /* with no thought for safety */
  CHESS_CLUE_TEMPTATION,      /* the chance of the likeliest wrong move */
  CHESS_CLUE_CHECKS,
  CHESS_CLUE_TAKES, /* points, as is the next */
  CHESS_CLUE_OFFERS,
  CHESS_CLUE_QUIET,
  CHESS_CLUE_RECAPTURES,
  CHESS_CLUE_RETREATS,
  CHESS_CLUE_DISTANCE,
  CHESS_CLUE_DIAGONAL,
  CHESS_CLUE_SAME_PIECE, /* as the move before */
  CHESS_CLUE_IN_CHECK,
  CHESS_CLUE_CHOICES,
  CHESS_CLUE_OTHER_CHECKS,
  CHESS_CLUE_REPLIES,
  CHESS_CLUE_ROLE, /* one for each */
  CHESS_N_MOVE_CLUES = CHESS_CLUE_ROLE + CHESS_N_ROLES,
};

/* Of the whole puzzle. */
enum
{
  CHESS_CLUE_FIRST_MOVE = 0,
  CHESS_CLUE_LAST_MOVE = CHESS_N_MOVE_CLUES,
  CHESS_CLUE_ALL_MOVES = 2 * CHESS_N_MOVE_CLUES, /* their sums */
  CHESS_CLUE_LENGTH = 3 * CHESS_N_MOVE_CLUES,
  CHESS_CLUE_ONE_MOVE,
  CHESS_CLUE_MATES,
  CHESS_CLUE_BACK_RANK,
  CHESS_CLUE_KING_ROOM, /* the squares round the enemy king that its own men leave free */
  CHESS_CLUE_MEN,
  CHESS_CLUE_FORCE,
  CHESS_CLUE_BALANCE,
  CHESS_CLUE_GAIN,
  CHESS_CLUE_LEAD, /* at the end */
  CHESS_N_CLUES,
};

typedef struct
{
  float values[CHESS_N_CLUES];
} ChessClues;

/* Uses only the position and the moves. @search is cleared, and needs CHESS_TRAITS_TABLE_SIZE. */
void chess_clues_find (ChessClues *self, const ChessPuzzle *puzzle, ChessSearch *search);
