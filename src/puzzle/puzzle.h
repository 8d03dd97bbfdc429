/* One puzzle as a plain value. */

#pragma once

#include <glib.h>

#include "core/position.h"
#include "core/skill.h"

#define CHESS_PUZZLE_ID_SIZE 24
#define CHESS_PUZZLE_MAX_MOVES 48

/* Holds no pointers: assignment copies it. */
typedef struct
{
  char id[CHESS_PUZZLE_ID_SIZE];
  ChessPosition position; /* before the opponent's last move */

  /* All legal and even in number: the opponent's comes first, and the learner's last. Where the
   * last one mates, any other mate is right too. */
  int n_moves;
  ChessMove moves[CHESS_PUZZLE_MAX_MOVES];

  int rating; /* on Lichess's scale */
  ChessSkillSet skills;
} ChessPuzzle;

/* The position after the first @n_moves. After one, the learner is to move. */
ChessPosition chess_puzzle_get_position (const ChessPuzzle *self, int n_moves);

/* Gives it the id of a shipped puzzle, which depends only on the position that the learner sees. It
 * has a hyphen, as none of Lichess's does. */
void chess_puzzle_derive_id (ChessPuzzle *self);

gboolean chess_puzzle_id_is_shipped (const char *id);
