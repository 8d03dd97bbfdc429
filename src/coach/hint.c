/* A hint in three steps: the idea, the piece, the move. */

#include "coach/hint.h"

#include "coach/compose.h"
#include "coach/explain.h"
#include "coach/idea.h"
#include "coach/reasons.h"
#include "coach/tactics.h"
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
        .steps[CHESS_HINT_IDEA] = chess_idea_find (&choice.line, history),
        .steps[CHESS_HINT_MOVE] = choice.answer,
      };
      chess_advice_add_piece (&self->steps[CHESS_HINT_PIECE], CHESS_FACT_LOOK_AT_PIECE,
                              &position->setup, chess_move_from (self->move), false);
    }
  chess_search_free (search);
  return best.length > 0;
}

ChessAdvice
chess_hint_explain (const ChessHistory *history, const ChessMove *moves, int n_moves, int score)
{
  ChessSearch *search = chess_search_new (TABLE_SIZE);
  ChessVariation variation = { score };
  Candidate candidate;

  for (; variation.length < n_moves && variation.length < CHESS_LINE_MAX_PLIES; variation.length++)
    variation.moves[variation.length] = moves[variation.length];
  chess_variation_play_out (&variation, search, chess_history_get_current (history),
                            PLAY_OUT_NODES);
  candidate_init (&candidate, history, &variation);
  chess_search_free (search);
  return candidate.answer;
}
