/* The transposition table: what earlier searches learnt about positions. */

#pragma once

#include "core/types.h"

typedef enum
{
  CHESS_BOUND_NONE,
  CHESS_BOUND_LOWER,
  CHESS_BOUND_UPPER,
  CHESS_BOUND_EXACT = CHESS_BOUND_LOWER | CHESS_BOUND_UPPER,
} ChessBound;

typedef struct
{
  uint64_t key;
  ChessMove move;
  int16_t score, evaluation;
  uint8_t depth;
  uint8_t bound : 2, age : 6;
} ChessTableEntry;

typedef struct
{
  ChessTableEntry *entries;
  size_t mask;
  uint8_t age;
} ChessTable;

/* Takes at most @size bytes, but always has room for a few entries. */
void chess_table_init (ChessTable *self, size_t size);
void chess_table_destroy (ChessTable *self);
void chess_table_clear (ChessTable *self);

/* Makes what is stored so far the first to be replaced. */
void chess_table_age (ChessTable *self);

/* Mates are stored as seen from their own position, so both need its @ply. A position that is not
 * found has CHESS_BOUND_NONE and CHESS_NO_MOVE. */
ChessTableEntry chess_table_find (const ChessTable *self, uint64_t key, int ply);
void chess_table_store (ChessTable *self, ChessTableEntry entry, int ply);
