/* The first step of a hint: what to look for, without the move. */

#include "coach/idea.h"

#include "coach/compose.h"
#include "coach/explain.h"
#include "coach/reasons.h"
#include "coach/threats.h"

/* Danger comes first: a check, a threat of mate or to a piece, or the one that is @met. */
static void
add_worry (ChessAdvice *idea, const ChessPosition *position, const ChessFact *met)
{
  ChessAdvice threats = chess_threats_find (position);

  for (int i = 0; i < threats.n_facts; i++)
    {
      const ChessFact *threat = &threats.facts[i];
      ChessRole role = threat->kind == CHESS_FACT_THEY_TAKE ? threat->other : threat->role;
      bool minor = threat->kind == CHESS_FACT_THEY_FORK ||
                   (role == CHESS_PAWN && threat->kind != CHESS_FACT_THEY_MATE);

      if (threat->kind == CHESS_FACT_NO_THREAT ||
          (minor && !(met && met->squares[0] == threat->squares[0])))
        continue;
      chess_advice_add (idea, *threat, true);
      for (int j = 0; j < threats.n_arrows; j++)
        if (threats.arrows[j].to == threat->squares[0])
          chess_advice_add_arrow (idea, threats.arrows[j].from, threats.arrows[j].to, true);
      return;
    }
}

/* The square that points at @effect without giving the move away. */
static ChessSquare
find_clue (const ChessLine *line, const ChessAdvice *answer, const ChessFact *effect)
{
  const ChessFact *prize = chess_advice_find (answer, CHESS_FACT_CAN_WIN);
  ChessLineStep step = chess_line_get_step (line, 0);

  if (prize)
    return prize->squares[0];
  if (effect->kind >= CHESS_FACT_FORKS && effect->kind <= CHESS_FACT_DISCOVERS)
    return effect->squares[effect->kind == CHESS_FACT_DISCOVERS ? 2 : 1];
  return effect->squares[0] == step.to && step.taken == CHESS_NO_ROLE ? step.from
                                                                      : effect->squares[0];
}

ChessAdvice
chess_idea_find (const ChessLine *line, const ChessHistory *history)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  ChessFact fact = { step.taken == CHESS_NO_ROLE ? CHESS_FACT_SEEK_BETTER_SQUARE
                                                 : CHESS_FACT_SEEK_CAPTURE,
                     CHESS_NO_ROLE,
                     { step.to } };
  ChessAdvice answer = { 0 }, idea = { 0 };
  const ChessReason *reason;
  const ChessFact *effect;

  chess_explain_move (&answer, line, history);
  reason = chess_reason_find (&answer);
  effect = reason ? chess_advice_find (&answer, reason->effect) : NULL;
  idea.skill = answer.skill;

  if (effect)
    fact = (ChessFact){
      reason->idea, CHESS_NO_ROLE, { find_clue (line, &answer, effect) }, .number = effect->number
    };
  if (fact.number > CHESS_SHORT_MATE)
    fact = (ChessFact){ CHESS_FACT_SEEK_ATTACK, CHESS_NO_ROLE, { fact.squares[0] } };
  if (fact.kind != CHESS_FACT_SEEK_MATE || fact.number > 1)
    add_worry (&idea, chess_history_get_current (history),
               reason && reason->rank == CHESS_REASON_DEFENCE ? &answer.facts[0] : NULL);
  chess_advice_add (&idea, fact, false);
  return idea;
}
