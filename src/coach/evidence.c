/* The searches that the judgement of one move rests on. */

#include "coach/evidence.h"

#include <stdlib.h>

#include "coach/combination.h"

/* In points of winning chance: the loss that may turn out to be an error, and how much a plainer
 * answer may fall short of the best. */
#define SUSPECT_LOSS 4
#define PLAINER_LOSS 8

/* The share of a search's nodes that each step of playing out its line gets. */
#define PLAY_OUT_SHARE 10

static double
compare (int score, int other)
{
  return chess_winning_chance (score) - chess_winning_chance (other);
}

/* Whether, in a game that is decided, @played lets a piece be taken at once and for good. */
static bool
gives_piece (const ChessVariation *played, const ChessSetup *setup)
{
  ChessLine line;

  if (abs (played->score) < CHESS_DECIDED_SCORE || chess_score_is_mate (played->score))
    return false;
  chess_line_init (&line, setup, played);
  return line.gain <= -3 && chess_line_find_prize (&line, 1) == 1;
}

bool
chess_evidence_is_suspect (const ChessEvidence *self, const ChessSetup *setup)
{
  const ChessVariation *best = &self->best, *played = &self->played;
  ChessLine line, greedy, better;

  if (best->length == 0)
    return false;
  if (gives_piece (played, setup))
    return true;
  if (best->moves[0] == played->moves[0])
    return false;
  if (compare (best->score, played->score) >= SUSPECT_LOSS)
    return true;
  if (best->score - played->score < CHESS_NOTABLE_SCORE / 2)
    return false;

  chess_line_init (&line, setup, played);
  chess_line_init (&better, setup, best);
  chess_line_init_greedy (&greedy, setup, played->moves[0]);
  return line.gain <= -2 || greedy.gain <= -2 || (better.gain >= 3 && line.gain <= 0) ||
         chess_score_mate_in (played->score) < 0;
}

/* A search may prefer a deep plan to a piece that stands there for the taking. If taking it refutes
 * the move about as well, that becomes the line. */
static void
find_plainer_answer (ChessEvidence *self, ChessSearch *search, ChessHistory *history, int nodes)
{
  ChessVariation *played = &self->played, answer;
  ChessLine line, greedy;

  chess_line_init (&line, &chess_history_get_current (history)->setup, played);
  chess_line_init_greedy (&greedy, &line.setups[0], played->moves[0]);
  if (greedy.gain > -2 || played->length < 2 || greedy.moves[1] == played->moves[1] ||
      chess_score_is_mate (played->score) ||
      (line.gain < greedy.gain && chess_combination_is_plain (&line, 1)))
    return;

  chess_history_push (history, played->moves[0]);
  answer = chess_analysis_try (search, history, greedy.moves[1], nodes);
  chess_history_truncate (history, chess_history_get_length (history) - 1);
  if (compare (-played->score, answer.score) <= PLAINER_LOSS &&
      2 * (self->best.score + answer.score) >= self->best.score - played->score)
    {
      answer.score = -played->score;
      *played = chess_variation_prepend (played->moves[0], &answer);
      chess_variation_play_out (played, search, chess_history_get_current (history),
                                nodes / PLAY_OUT_SHARE);
    }
}

/* Far ahead or behind, a search hardly minds a piece. A move that keeps it and scores about the
 * same is the better one to learn from, so it is ranked just above. */
static void
find_thriftier_move (ChessEvidence *self,
                     ChessSearch *search,
                     const ChessHistory *history,
                     int nodes)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  ChessMoveList list, thrifty = { 0 };
  ChessVariation found;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessLine greedy;

      chess_line_init_greedy (&greedy, setup, list.moves[i]);
      if (greedy.gain > -2 && list.moves[i] != self->played.moves[0])
        thrifty.moves[thrifty.count++] = list.moves[i];
    }
  found = chess_analysis_advise (search, history, &thrifty, nodes);
  if (found.length > 0 && found.score >= self->played.score - CHESS_NOTABLE_SCORE)
    {
      self->best = found;
      if (found.score <= self->played.score)
        self->best.score = self->played.score + 1;
    }
}

void
chess_evidence_deepen (ChessEvidence *self, ChessSearch *search, ChessHistory *history, int nodes)
{
  const ChessPosition start = *chess_history_get_current (history);

  self->played = chess_analysis_try (search, history, self->played.moves[0], nodes);
  self->best = chess_analysis_find_best (search, history, nodes);
  if (!chess_evidence_is_suspect (self, &start.setup))
    return;
  chess_variation_play_out (&self->played, search, &start, nodes / PLAY_OUT_SHARE);
  if ((self->best.moves[0] == self->played.moves[0] || self->best.score <= self->played.score) &&
      gives_piece (&self->played, &start.setup))
    find_thriftier_move (self, search, history, nodes / 2);
  chess_variation_play_out (&self->best, search, &start, nodes / PLAY_OUT_SHARE);
  find_plainer_answer (self, search, history, nodes / 2);
}
