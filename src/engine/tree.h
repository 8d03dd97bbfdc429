/* The inside of a search, shared by its driver (search.c) and its walk of the tree (tree.c). */

#pragma once

#include "engine/evaluate.h"
#include "engine/picker.h"
#include "engine/search.h"
#include "engine/table.h"

#define CHESS_SCORE_INFINITE (CHESS_SCORE_MATE + 1)

/* No position further back than this can come again before the fifty-move rule applies. */
#define CHESS_MAX_PAST 100

#define CHESS_CORRECTION_BITS 13

/* One ply of the line being searched. */
typedef struct
{
  ChessSetup setup;
  int evaluation;
  ChessMove killer;
  bool after_null_move, in_check;
  uint8_t role, square; /* of the move that led here */
  int line_length;
  ChessMove line[CHESS_MAX_PLY];
} ChessFrame;

struct _ChessSearch
{
  ChessTable table;
  ChessNetwork network;
  struct
  {
    ChessPieceToHistory main[CHESS_N_COLORS];
    ChessPieceToHistory counter_move[CHESS_N_COLORS][CHESS_N_ROLES][CHESS_N_SQUARES];
    ChessPieceToHistory follow_up[CHESS_N_COLORS][CHESS_N_ROLES][CHESS_N_SQUARES];
    int16_t correction[2][CHESS_N_COLORS][1 << CHESS_CORRECTION_BITS];
  } history;

  /* The search in progress. */
  const ChessSearchLimits *limits;
  ChessMoveList root_moves;
  ChessMove root_best;
  int root_score, root_depth;
  uint64_t nodes;
  bool stopped;
  bool prunes; /* false in the first iterations, so that no mate in two is missed */
  int n_past;
  uint64_t keys[CHESS_MAX_PAST + CHESS_MAX_PLY]; /* the root's is at CHESS_MAX_PAST */
  ChessFrame frames[CHESS_MAX_PLY];
};

static inline bool
chess_move_list_has (const ChessMoveList *list, ChessMove move)
{
  for (int i = 0; i < list->count; i++)
    if (list->moves[i] == move)
      return true;
  return false;
}

/* The score of the first frame, or a bound on it outside the window; meaningless once stopped.
 * Sets root_best, root_score and that frame's line whenever a move raises @alpha. */
int chess_tree_search (ChessSearch *self, int depth, int alpha, int beta);
