/* Legal moves. */

#pragma once

#include "core/position.h"

/* Enough for any set-up, even a board full of queens. */
#define CHESS_MAX_MOVES 512

typedef struct
{
  int count;
  ChessMove moves[CHESS_MAX_MOVES];
} ChessMoveList;

void chess_setup_list_moves (const ChessSetup *self, ChessMoveList *list);

/* Only the captures and promotions. */
void chess_setup_list_captures (const ChessSetup *self, ChessMoveList *list);

/* Faster than listing them. */
int chess_setup_count_moves (const ChessSetup *self);

/* Accepts any value for @move. */
bool chess_setup_is_legal (const ChessSetup *self, ChessMove move);

bool chess_setup_is_checkmate (const ChessSetup *self);

/* The number of move sequences of length @depth. */
uint64_t chess_setup_perft (const ChessSetup *self, int depth);
