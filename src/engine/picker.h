/* Hands the search its moves, the most promising first, listing them only as they are needed. */

#pragma once

#include "core/movegen.h"

#define CHESS_MAX_HISTORY 8192

/* How well quiet moves have done, by role and target square. */
typedef int16_t ChessPieceToHistory[CHESS_N_ROLES][CHESS_N_SQUARES];

/* What is known of the moves at one node. */
typedef struct
{
  ChessPieceToHistory *history[3]; /* main, counter-move and follow-up */
  ChessMove killer;                /* refuted a sibling */
  ChessMove first;                 /* must be legal, or CHESS_NO_MOVE */
} ChessMoveHints;

typedef enum
{
  CHESS_PICK_FIRST,
  CHESS_PICK_CAPTURES, /* and promotions */
  CHESS_PICK_QUIET,
  CHESS_PICK_LOSING, /* the captures that lose material, and under-promotions */
} ChessPickStage;

typedef enum
{
  CHESS_WANT_ALL,
  CHESS_WANT_FORCING, /* of the quiet moves, only checks by the piece moved */
  CHESS_WANT_SOUND_CAPTURES,
} ChessWanted;

typedef struct
{
  const ChessSetup *setup;
  const ChessMoveHints *hints;
  ChessWanted wanted;
  ChessPickStage stage; /* of the last move given */
  bool started;
  int n_waiting;
  int32_t waiting[CHESS_MAX_MOVES]; /* each a rank in the upper half and a move in the lower */
  ChessMoveList losing, quiet_given;
} ChessPicker;

void chess_picker_start (ChessPicker *self,
                         const ChessSetup *setup,
                         const ChessMoveHints *hints,
                         ChessWanted wanted);

/* Narrows what is still to come to CHESS_WANT_FORCING. */
void chess_picker_skip_quiet (ChessPicker *self);

/* CHESS_NO_MOVE after the last. */
ChessMove chess_picker_next (ChessPicker *self);

/* Rewards the last move given, a quiet one, at the cost of the quiet ones before it. */
void chess_picker_update_history (const ChessPicker *self, int depth);

/* Within three times CHESS_MAX_HISTORY of zero. */
int chess_picker_get_history (const ChessPicker *self, ChessMove move);

/* Neither a capture nor a promotion. */
static inline bool
chess_move_is_quiet (ChessMove move, const ChessSetup *setup)
{
  ChessMoveKind kind = chess_move_kind (move);

  return kind != CHESS_MOVE_EN_PASSANT && kind != CHESS_MOVE_PROMOTION &&
         !(setup->by_color[setup->turn ^ 1] & chess_bit (chess_move_to (move)));
}
