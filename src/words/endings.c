/* Says how a game ended. */

#include "words/rules.h"

#include <glib/gi18n.h>

/* Where a sentence is about one side, the first is White's. */
typedef struct
{
  const char *topic;
  const char *sentence, *for_black;
} Ending;

static const Ending endings[CHESS_N_ENDINGS] = {
  [CHESS_ENDING_NONE] = { "aim", N_ ("The game is not over.") },
  [CHESS_ENDING_CHECKMATE] = { "checkmate",
                               N_ ("Checkmate! White’s king is in check, and no move can save it."),
                               N_ ("Checkmate! Black’s king is in check, and no move can save it.") },
  [CHESS_ENDING_STALEMATE] = { "stalemate",
                               N_ ("Stalemate! White has no legal move, but is not in check, so nobody wins."),
                               N_ ("Stalemate! Black has no legal move, but is not in check, so nobody wins.") },
  [CHESS_ENDING_INSUFFICIENT_MATERIAL] = { "dead-positions",
                                           N_ ("Neither side has the pieces that it needs to give checkmate.") },
  [CHESS_ENDING_DEAD_POSITION] = { "dead-positions",
                                   N_ ("The pawns are locked, so neither side can ever give checkmate.") },
  [CHESS_ENDING_FIVEFOLD] = { "repetition", N_ ("The same position has appeared five times.") },
  [CHESS_ENDING_SEVENTY_FIVE_MOVES] = { "fifty-moves",
                                        N_ ("Each side has made 75 moves with no capture and no pawn move.") },
  [CHESS_ENDING_TIMEOUT] = { "clocks", N_ ("White ran out of time."),
                             N_ ("Black ran out of time.") },
  [CHESS_ENDING_TIMEOUT_INSUFFICIENT_MATERIAL] = { "clocks",
                                                   N_ ("White ran out of time, but Black could never give checkmate."),
                                                   N_ ("Black ran out of time, but White could never give checkmate.") },
  [CHESS_ENDING_THREEFOLD] = { "repetition",
                               N_ ("The same position has appeared three times, and a draw was claimed.") },
  [CHESS_ENDING_FIFTY_MOVES] = { "fifty-moves",
                                 N_ ("Each side has made 50 moves with no capture and no pawn move, and a draw was claimed.") },
  [CHESS_ENDING_AGREEMENT] = { "agreement", N_ ("The players agreed to a draw.") },
  [CHESS_ENDING_RESIGNATION] = { "resigning", N_ ("White resigned."), N_ ("Black resigned.") },
  [CHESS_ENDING_ABORTED] = { "manners", N_ ("The game was called off, so nobody wins.") },
  [CHESS_ENDING_ABANDONED] = { "manners", N_ ("A player left the game.") },
  [CHESS_ENDING_OTHER] = { "aim", N_ ("The game is over.") },
};

static const Ending drawn_resignation = {
  "resigning",
  N_ ("White resigned, but Black could never give checkmate."),
  N_ ("Black resigned, but White could never give checkmate."),
};

const char *
chess_describe_result (ChessResult result)
{
  static const char *const headings[] = {
    [CHESS_RESULT_NONE] = N_ ("Unfinished"),
    [CHESS_RESULT_WHITE_WINS] = N_ ("White wins"),
    [CHESS_RESULT_BLACK_WINS] = N_ ("Black wins"),
    /* Translators: the result of a game that
       nobody won */
    [CHESS_RESULT_DRAW] = N_ ("Draw"),
  };

  return _ (headings[result]);
}

/* The side that the sentence is about: the loser, or the one that a draw saved from losing. */
static ChessColor
find_subject (ChessOutcome outcome, const ChessPosition *position)
{
  ChessColor turn = position->setup.turn, other = chess_color_other (turn);

  if (outcome.result != CHESS_RESULT_DRAW)
    return outcome.result == CHESS_RESULT_WHITE_WINS ? CHESS_BLACK : CHESS_WHITE;
  return chess_position_can_mate (position, other) ? other : turn;
}

char *
chess_describe_outcome (ChessOutcome outcome, const ChessPosition *position)
{
  const Ending *ending = &endings[outcome.ending];

  if (outcome.ending == CHESS_ENDING_RESIGNATION && outcome.result == CHESS_RESULT_DRAW)
    ending = &drawn_resignation;
  if (ending->for_black && find_subject (outcome, position) == CHESS_BLACK)
    return g_strdup (_ (ending->for_black));
  return g_strdup (_ (ending->sentence));
}

const char *
chess_ending_get_topic (ChessEnding ending)
{
  return endings[ending].topic;
}

const char *
chess_describe_claims (ChessClaims claims)
{
  if (claims & CHESS_CLAIM_THREEFOLD)
    return _ ("This position has come up three times, so you may claim a draw.");
  return _ ("Fifty moves have passed with no capture and no pawn move, so you may claim a draw.");
}
