/* The searches that the coach makes. Private to the coach. */

#pragma once

#include "coach/advice.h"
#include "coach/chance.h"
#include "engine/search.h"

/* In centipawns: the score from which a game is being won, and that from which the winning chance
 * says little about a move. */
#define CHESS_WINNING_SCORE 200
#define CHESS_DECIDED_SCORE 400

/* What a search found. It has no moves when the game is over. */
typedef struct
{
  int score; /* for the side that makes the first move */
  int length;
  ChessMove moves[CHESS_LINE_MAX_PLIES];
} ChessVariation;

/* The draw that holds or can be claimed where @history ends, or CHESS_ENDING_NONE. */
ChessEnding chess_analysis_find_draw (const ChessHistory *history);

/* The move to advise, among @only unless that is NULL. It shuns any repetition when ahead. */
ChessVariation chess_analysis_advise (ChessSearch *search,
                                      const ChessHistory *history,
                                      const ChessMoveList *only,
                                      int nodes);

/* These two are for judging, so only the third repetition is a draw. They leave @history as it was.
 */
ChessVariation chess_analysis_find_best (ChessSearch *search, ChessHistory *history, int nodes);
ChessVariation
chess_analysis_try (ChessSearch *search, ChessHistory *history, ChessMove move, int nodes);

/* The score of the best move other than @move, whatever that promotes to. */
int chess_analysis_score_others (ChessSearch *search,
                                 const ChessSetup *setup,
                                 ChessMove move,
                                 int nodes);

/* What comes of @move, given @answer, the best play after it. */
ChessVariation chess_variation_prepend (ChessMove move, const ChessVariation *answer);

/* A search plays the end of its line carelessly, or leaves it out. This searches afresh along
 * @self, which begins at @start, with @nodes for each pair of moves. */
void chess_variation_play_out (ChessVariation *self,
                               ChessSearch *search,
                               const ChessPosition *start,
                               int nodes);
