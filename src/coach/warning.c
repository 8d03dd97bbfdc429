/* A warning before a move that gives away a piece or allows mate. */

#include "coach/warning.h"

#include "coach/explain.h"
#include "coach/tactics.h"

/* Most moves are cleared at a glance; the rest get a closer look before anyone is interrupted. */
#define GLANCE_NODES 3000
#define LOOK_NODES 12000
#define TABLE_SIZE ((size_t) 512 << 10)

/* A beginner can be shown a mate in two, or a loss within two of the opponent's moves. */
#define MAX_MATE_MOVES 2
#define MAX_LOSS_PLIES 3

#define MIN_POINTS_LOST 2
#define MIN_SCORE_LOST 150

/* Whether @move is punished. If so, @punishment shows how. */
static bool
is_punished (
    ChessSearch *search, ChessHistory *history, ChessMove move, int nodes, ChessLine *punishment)
{
  const ChessSetup before = chess_history_get_current (history)->setup;
  ChessSetup after = chess_setup_after (&before, move);
  ChessSearchResult answer = chess_line_search_after (search, history, move, nodes);
  int mate_in = chess_score_mate_in (answer.score);
  int taken =
      chess_setup_balance (&after, before.turn) - chess_setup_balance (&before, before.turn);

  if (answer.move == CHESS_NO_MOVE || mate_in < 0)
    return false;
  chess_line_init (punishment, &after, &answer);
  if (mate_in > 0)
    return mate_in <= MAX_MATE_MOVES || punishment->gain - taken >= MIN_POINTS_LOST;
  return punishment->gain - taken >= MIN_POINTS_LOST && punishment->payoff <= MAX_LOSS_PLIES &&
         chess_line_victims (punishment) & ~after.by_role[CHESS_PAWN];
}

static bool
has_better_move (ChessSearch *search, const ChessHistory *history, ChessMove move, int score)
{
  ChessSearchResult best = chess_line_search (search, history, LOOK_NODES);

  return best.move != CHESS_NO_MOVE && best.move != move && chess_score_mate_in (best.score) >= 0 &&
         best.score - score >= MIN_SCORE_LOST;
}

bool
chess_warning_find (ChessWarning *self, const ChessHistory *history, ChessMove move)
{
  ChessSearch *search = chess_search_new (TABLE_SIZE);
  ChessHistory *scratch = chess_history_dup (history);
  ChessLine punishment;
  bool warn = is_punished (search, scratch, move, GLANCE_NODES, &punishment) &&
              is_punished (search, scratch, move, LOOK_NODES, &punishment) &&
              has_better_move (search, history, move, -punishment.score);
  ChessAdvice advice = { 0 };

  if (warn)
    chess_explain_reply (&advice, &punishment);
  if (advice.n_facts > 0)
    *self = (ChessWarning){ punishment.moves[0], advice };
  chess_history_free (scratch);
  chess_search_free (search);
  return advice.n_facts > 0;
}
