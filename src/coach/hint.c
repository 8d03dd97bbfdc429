/* A hint in three steps: the idea, the piece, the move. */

#include "coach/hint.h"

#include "coach/compose.h"
#include "coach/explain.h"
#include "coach/reasons.h"
#include "coach/tactics.h"
#include "coach/threats.h"
#include "engine/exchange.h"

#define NODES 70000
#define SIMPLER_NODES 20000
#define PLAY_OUT_NODES 2500
#define TABLE_SIZE ((size_t) 2 << 20)

/* What a simpler move may cost beside the best one: in winning chance, and in centipawns. */
#define SOUND_CHANCE 3
#define SOUND_SCORE 90

typedef struct
{
  ChessLine line;
  ChessAdvice answer;
  const ChessReason *reason;
} Candidate;

static void
candidate_init (Candidate *self, const ChessHistory *history, const ChessVariation *variation)
{
  self->answer = (ChessAdvice){ 0 };
  chess_line_init (&self->line, &chess_history_get_current (history)->setup, variation);
  chess_advice_add_move (&self->answer, CHESS_FACT_PLAY, &self->line);
  chess_explain_move (&self->answer, &self->line, history);
  self->reason = chess_reason_find (&self->answer);
}

static ChessReasonRank
get_rank (const Candidate *self)
{
  return self->reason ? self->reason->rank : CHESS_N_REASON_RANKS;
}

/* Sorts the moves that give nothing away by the reason that shows at a glance. */
static void
sort_moves (const ChessHistory *history, ChessMoveList by_rank[CHESS_N_REASON_RANKS])
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  ChessMoveList list;

  for (int rank = 0; rank < CHESS_N_REASON_RANKS; rank++)
    by_rank[rank].count = 0;
  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_exchange_move (setup, list.moves[i]) >= 0)
      {
        Candidate candidate;

        candidate_init (&candidate, history, &(ChessVariation){ 0, 1, { list.moves[i] } });
        if (candidate.reason)
          by_rank[get_rank (&candidate)].moves[by_rank[get_rank (&candidate)].count++] =
              list.moves[i];
      }
}

/* Replaces @choice, the best move, with a sound one that has a simpler reason, if there is one. */
static void
simplify (Candidate *choice, ChessSearch *search, const ChessHistory *history)
{
  ChessMoveList by_rank[CHESS_N_REASON_RANKS];
  int best = choice->line.score;

  if (get_rank (choice) <= CHESS_REASON_DEFENCE || chess_score_is_mate (best))
    return;
  sort_moves (history, by_rank);
  for (ChessReasonRank rank = 0; rank < get_rank (choice); rank++)
    if (by_rank[rank].count > 0)
      {
        ChessVariation found =
            chess_analysis_advise (search, history, &by_rank[rank], SIMPLER_NODES);

        if (best - found.score <= SOUND_SCORE &&
            chess_winning_chance (best) - chess_winning_chance (found.score) <= SOUND_CHANCE)
          candidate_init (choice, history, &found);
      }
}

/* Danger comes first: a check, a threat of mate or to a piece, or whatever the move answers. */
static void
add_worry (ChessAdvice *idea, const ChessPosition *position, const Candidate *choice)
{
  ChessAdvice threats = chess_threats_find (position);

  for (int i = 0; i < threats.n_facts; i++)
    {
      const ChessFact *threat = &threats.facts[i];
      const ChessFact *met =
          get_rank (choice) == CHESS_REASON_DEFENCE ? &choice->answer.facts[1] : NULL;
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
find_clue (const Candidate *choice, const ChessFact *effect)
{
  const ChessFact *prize = chess_advice_find (&choice->answer, CHESS_FACT_CAN_WIN);
  ChessLineStep step = chess_line_get_step (&choice->line, 0);

  if (prize)
    return prize->squares[0];
  if (effect->kind >= CHESS_FACT_FORKS && effect->kind <= CHESS_FACT_DISCOVERS)
    return effect->squares[effect->kind == CHESS_FACT_DISCOVERS ? 2 : 1];
  return effect->squares[0] == step.to && step.taken == CHESS_NO_ROLE ? step.from
                                                                      : effect->squares[0];
}

static ChessAdvice
find_idea (const ChessPosition *position, const Candidate *choice)
{
  const ChessReason *reason = choice->reason;
  const ChessFact *effect = reason ? chess_advice_find (&choice->answer, reason->effect) : NULL;
  ChessLineStep step = chess_line_get_step (&choice->line, 0);
  ChessFact fact = { step.taken == CHESS_NO_ROLE ? CHESS_FACT_SEEK_BETTER_SQUARE
                                                 : CHESS_FACT_SEEK_CAPTURE,
                     CHESS_NO_ROLE,
                     { step.to } };
  ChessAdvice idea = { .skill = choice->answer.skill };

  if (effect)
    fact = (ChessFact){
      reason->idea, CHESS_NO_ROLE, { find_clue (choice, effect) }, .number = effect->number
    };
  if (fact.number > CHESS_SHORT_MATE)
    fact = (ChessFact){ CHESS_FACT_SEEK_ATTACK, CHESS_NO_ROLE, { fact.squares[0] } };
  if (fact.kind != CHESS_FACT_SEEK_MATE || fact.number > 1)
    add_worry (&idea, position, choice);
  chess_advice_add (&idea, fact, false);
  return idea;
}

bool
chess_hint_find (ChessHint *self, const ChessHistory *history)
{
  const ChessPosition *position = chess_history_get_current (history);
  ChessSearch *search = chess_search_new (TABLE_SIZE);
  ChessVariation best = chess_analysis_advise (search, history, NULL, NODES);
  Candidate choice;

  if (best.length > 0)
    {
      chess_variation_play_out (&best, search, position, PLAY_OUT_NODES);
      candidate_init (&choice, history, &best);
      simplify (&choice, search, history);
      *self = (ChessHint){
        .move = choice.line.moves[0],
        .motifs = chess_motifs_find (&choice.line, history, search),
        .reason = choice.reason ? choice.reason->id : "none",
        .steps[CHESS_HINT_IDEA] = find_idea (position, &choice),
        .steps[CHESS_HINT_MOVE] = choice.answer,
      };
      chess_advice_add_piece (&self->steps[CHESS_HINT_PIECE], CHESS_FACT_LOOK_AT_PIECE,
                              &position->setup, chess_move_from (self->move), false);
    }
  chess_search_free (search);
  return best.length > 0;
}
