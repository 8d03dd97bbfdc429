/* A hint in three steps: the idea, the piece, the move. */

#include "coach/hint.h"

#include "coach/compose.h"
#include "coach/explain.h"
#include "coach/tactics.h"

#define NODES 70000
#define TABLE_SIZE ((size_t) 2 << 20)

/* The idea that announces each effect, the most telling first. */
static const struct
{
  ChessFactKind effect, idea;
  int clue; /* which of the effect's squares to ring */
} ideas[] = {
  { CHESS_FACT_MATES, CHESS_FACT_SEEK_MATE, 0 },
  { CHESS_FACT_FORKS, CHESS_FACT_SEEK_FORK, 1 },
  { CHESS_FACT_DISCOVERS, CHESS_FACT_SEEK_DISCOVERY, 1 },
  { CHESS_FACT_SKEWERS, CHESS_FACT_SEEK_SKEWER, 0 },
  { CHESS_FACT_PINS, CHESS_FACT_SEEK_PIN, 0 },
  { CHESS_FACT_PROMOTES, CHESS_FACT_SEEK_PROMOTION, 0 },
  { CHESS_FACT_TAKES_FREE, CHESS_FACT_SEEK_FREE_PIECE, 0 },
  { CHESS_FACT_CAN_WIN, CHESS_FACT_SEEK_GAIN, 0 },
  { CHESS_FACT_TAKES_FREE, CHESS_FACT_SEEK_CAPTURE, 0 },
  { CHESS_FACT_TAKES, CHESS_FACT_SEEK_CAPTURE, 0 },
  { CHESS_FACT_CASTLES, CHESS_FACT_SEEK_CASTLING, 0 },
  { CHESS_FACT_DEVELOPS, CHESS_FACT_SEEK_DEVELOPMENT, 0 },
  { CHESS_FACT_TAKES_CENTRE, CHESS_FACT_SEEK_CENTRE, 0 },
  { CHESS_FACT_RUNS, CHESS_FACT_SEEK_PAWN_RUN, 0 },
};

/* Says what the move defends against, if that is its point. */
static void
add_worry (ChessAdvice *idea, const ChessSetup *setup, const ChessAdvice *effects)
{
  const ChessFact *rescue = chess_advice_find (effects, CHESS_FACT_RESCUES);
  ChessSetup passed;

  if (chess_advice_add_check (idea, setup))
    return;
  passed = chess_tactics_passed (setup);
  if (rescue)
    chess_advice_add_danger (idea, &passed, rescue->squares[0]);
  else if (chess_advice_find (effects, CHESS_FACT_STOPS_MATE))
    {
      ChessMove mate = chess_tactics_find_mate (&passed);

      chess_advice_add_move (idea, CHESS_FACT_REPLY, &passed, mate);
      chess_explain_mate (idea, &passed, mate, 1, true);
    }
}

static ChessAdvice
find_idea (const ChessLine *line, const ChessHistory *history, const ChessAdvice *effects)
{
  bool trade = chess_line_opens_with_trade (line, history);
  ChessAdvice idea = { 0 };

  add_worry (&idea, &line->setups[0], effects);
  for (size_t i = 0; i < sizeof ideas / sizeof *ideas; i++)
    {
      const ChessFact *effect = chess_advice_find (effects, ideas[i].effect);

      if (effect && !(trade && ideas[i].idea == CHESS_FACT_SEEK_FREE_PIECE))
        {
          ChessSquare clue = effect->squares[ideas[i].clue];

          chess_advice_add (
              &idea, (ChessFact){ ideas[i].idea, CHESS_NO_ROLE, { clue }, effect->number }, false);
          break;
        }
    }
  if (idea.n_facts == 0)
    chess_advice_add (&idea,
                      (ChessFact){ CHESS_FACT_SEEK_BETTER_SQUARE,
                                   CHESS_NO_ROLE,
                                   { chess_move_landing (line->moves[0]) } },
                      false);
  return idea;
}

bool
chess_hint_find (ChessHint *self, const ChessHistory *history)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  ChessSearch *search = chess_search_new (TABLE_SIZE);
  ChessSearchResult result = chess_line_search (search, history, NODES);
  ChessSquare from = chess_move_from (result.move);
  ChessAdvice *answer = &self->steps[CHESS_HINT_MOVE];
  ChessLine line;

  chess_search_free (search);
  if (result.move == CHESS_NO_MOVE)
    return false;

  chess_line_init (&line, setup, &result);
  *self = (ChessHint){ .move = result.move, .motifs = chess_motifs_find (&line, history) };
  chess_advice_add_move (answer, CHESS_FACT_PLAY, setup, result.move);
  chess_explain_move (answer, &line);
  self->steps[CHESS_HINT_IDEA] = find_idea (&line, history, answer);
  chess_advice_add (
      &self->steps[CHESS_HINT_PIECE],
      (ChessFact){ CHESS_FACT_LOOK_AT_PIECE, chess_setup_role_at (setup, from), { from } }, false);
  return true;
}
