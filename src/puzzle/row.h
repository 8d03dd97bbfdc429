/* A puzzle as a row of Lichess's file. */

#pragma once

#include "puzzle/puzzle.h"

typedef enum
{
  CHESS_PUZZLE_FAULT_NONE,
  CHESS_PUZZLE_FAULT_COLUMNS, /* too few */
  CHESS_PUZZLE_FAULT_LENGTH,  /* of the line */
  CHESS_PUZZLE_FAULT_ID,
  CHESS_PUZZLE_FAULT_POSITION,
  CHESS_PUZZLE_FAULT_MOVE,
  CHESS_PUZZLE_FAULT_MOVE_COUNT,
  CHESS_PUZZLE_FAULT_RATING,
} ChessPuzzleFault;

#define CHESS_PUZZLE_MAX_RATING 3999

/* The header of the rows that are shipped and stored. */
#define CHESS_PUZZLE_HEADER "PuzzleId,FEN,Moves,Rating,Themes"

/* The cells that matter, as text. One that the row lacks is NULL. */
typedef struct
{
  const char *id, *fen, *moves, *rating, *themes;
} ChessPuzzleRow;

/* Cuts up @line, which has the columns of CHESS_PUZZLE_HEADER, in place. */
ChessPuzzleRow chess_puzzle_row_split (char *line);

/* Accepts any text. The rating is judged last, so with that fault all else has been written. Themes
 * that are not skills are left out. */
ChessPuzzleFault chess_puzzle_row_parse (const ChessPuzzleRow *self, ChessPuzzle *puzzle);

/* -1 if it is bad. */
int chess_puzzle_row_get_rating (const ChessPuzzleRow *self);

/* Appends the columns of CHESS_PUZZLE_HEADER, with no line ending. */
void chess_puzzle_row_write (GString *out, const ChessPuzzle *puzzle);
