/* Hands the search its moves, the most promising first. */

#pragma once

#include "core/movegen.h"

/* How well quiet moves have done, by role and target square. */
typedef int16_t ChessMerits[CHESS_N_ROLES][CHESS_N_SQUARES];

/* What is known of the quiet moves at one node. */
typedef struct
{
  ChessMerits *merits[3]; /* at all; after the other side's last move; after one's own */
  ChessMove killer;       /* refuted a sibling */
} ChessMoveHints;

typedef struct
{
  const ChessSetup *setup;
  ChessMoveList list;
  int ranks[CHESS_MAX_MOVES];
  int next;
  bool losing; /* whether the last move given is a capture that loses material */
} ChessPicker;

/* Orders @self->list, which the caller has filled. @first need not be in it. */
void chess_picker_start (ChessPicker *self,
                         const ChessSetup *setup,
                         ChessMove first,
                         const ChessMoveHints *hints);

/* CHESS_NO_MOVE after the last. */
ChessMove chess_picker_next (ChessPicker *self);

/* Rewards the last move given, a quiet one, at the cost of the quiet ones before it. */
void chess_picker_reward (const ChessPicker *self, const ChessMoveHints *hints, int depth);

/* Within three times CHESS_MAX_MERIT of zero. */
#define CHESS_MAX_MERIT 8192
int chess_move_hints_merit (const ChessMoveHints *self, const ChessSetup *setup, ChessMove move);

/* Neither a capture nor a promotion. */
static inline bool
chess_move_is_quiet (ChessMove move, const ChessSetup *setup)
{
  ChessMoveKind kind = chess_move_kind (move);

  return kind != CHESS_MOVE_EN_PASSANT && kind != CHESS_MOVE_PROMOTION &&
         !(setup->by_color[setup->turn ^ 1] & chess_bit (chess_move_to (move)));
}
