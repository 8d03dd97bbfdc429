/* Looks ahead for the best move. One object serves one thread at a time. */

#pragma once

#include "core/history.h"
#include "core/movegen.h"

#define CHESS_MAX_PLY 96
#define CHESS_SEARCH_TABLE_SIZE ((size_t) 16 << 20)
#define CHESS_SEARCH_MAX_TABLE_SIZE ((size_t) 512 << 20)

/* Scores are centipawns for the side to move. Mate in N plies scores CHESS_SCORE_MATE - N. */
#define CHESS_SCORE_MATE 32000

typedef struct _ChessSearch ChessSearch;

typedef struct
{
  ChessMove move; /* CHESS_NO_MOVE only when there is none to choose from */
  int score;
  int depth; /* of the last finished iteration; 0 if it was stopped before the first */
  uint64_t nodes;
  int line_length;
  ChessMove line[CHESS_MAX_PLY]; /* the expected play, from @move on; may be cut short */
} ChessSearchResult;

/* Asked several times a millisecond, on the searching thread. True ends the search. */
typedef bool (*ChessStopFunc) (void *data);

/* Told of each finished iteration. False ends the search. */
typedef bool (*ChessProgressFunc) (const ChessSearchResult *result, void *data);

/* Zero and NULL mean no limit. */
typedef struct
{
  int depth;
  uint64_t nodes;
  const ChessMoveList *only;   /* consider just these first moves */
  const ChessMoveList *except; /* leave out these first moves */
  ChessStopFunc stop;
  ChessProgressFunc progress;
  void *data; /* for both functions */
} ChessSearchLimits;

static inline bool
chess_score_is_mate (int score)
{
  return score >= CHESS_SCORE_MATE - CHESS_MAX_PLY || score <= CHESS_MAX_PLY - CHESS_SCORE_MATE;
}

/* Moves until mate, negative when being mated. 0 for other scores, and when already mated. */
static inline int
chess_score_mate_in (int score)
{
  if (!chess_score_is_mate (score))
    return 0;
  return score > 0 ? (CHESS_SCORE_MATE - score + 1) / 2 : -(CHESS_SCORE_MATE + score) / 2;
}

/* @table_size is in bytes, and is cut to CHESS_SEARCH_MAX_TABLE_SIZE. */
ChessSearch *chess_search_new (size_t table_size);
void chess_search_free (ChessSearch *self);

/* Forgets earlier searches. After it, the same calls with depth or node limits give the same
 * results on any machine. */
void chess_search_clear (ChessSearch *self);

/* Searches the current position, scoring repetition and the fifty-move rule as draws. Ends by
 * itself once it has proved a mate. */
ChessSearchResult
chess_search_run (ChessSearch *self, const ChessHistory *history, const ChessSearchLimits *limits);

/* The same for a position with no past. */
ChessSearchResult chess_search_run_position (ChessSearch *self,
                                             const ChessPosition *position,
                                             const ChessSearchLimits *limits);

/* The score of @position looking exactly @depth plies ahead and then through the captures. A
 * @depth of 0 takes microseconds. */
int chess_search_score (ChessSearch *self, const ChessPosition *position, int depth);

/* The legal moves that @limits allow. */
void chess_search_list_moves (const ChessSetup *setup,
                              const ChessSearchLimits *limits,
                              ChessMoveList *list);
