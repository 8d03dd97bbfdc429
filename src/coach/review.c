/* The review of a game. It works from the last move back, so that each search finds in its table
 * what came of the move that was played. */

#include "coach/review.h"

#include <math.h>
#include <stdlib.h>

#include "coach/compose.h"
#include "coach/explain.h"
#include "coach/tactics.h"

#define NODES 24000
#define TABLE_SIZE ((size_t) 4 << 20)

/* Lichess's curve from centipawns to winning chance, and its steps between verdicts. */
#define CHANCE_SLOPE 0.00368208
#define POINTS_PER_VERDICT 5

typedef struct
{
  ChessSearchResult best;
  ChessReviewedMove played;
} Entry;

struct _ChessReview
{
  ChessHistory *game;
  ChessHistory *pending; /* the moves not yet judged */
  ChessSearch *search;
  Entry entries[]; /* one for each position */
};

const char *
chess_verdict_to_string (ChessVerdict verdict)
{
  static const char *const names[] = { "good", "inaccuracy", "mistake", "blunder" };

  return names[verdict];
}

static double
winning_chance (int centipawns)
{
  return 100 / (1 + exp (-CHANCE_SLOPE * centipawns));
}

ChessReview *
chess_review_new (const ChessHistory *history)
{
  size_t n_positions = (size_t) chess_history_get_length (history) + 1;
  ChessReview *self = calloc (1, sizeof *self + n_positions * sizeof (Entry));

  if (!self)
    abort ();
  self->game = chess_history_dup (history);
  self->pending = chess_history_dup (history);
  self->search = chess_search_new (TABLE_SIZE);
  return self;
}

void
chess_review_free (ChessReview *self)
{
  chess_search_free (self->search);
  chess_history_free (self->pending);
  chess_history_free (self->game);
  free (self);
}

static bool
deserves_praise (const ChessAdvice *effects, const ChessLine *line, const ChessHistory *history)
{
  for (int i = 0; i < effects->n_facts; i++)
    switch (effects->facts[i].kind)
      {
      case CHESS_FACT_MATES:
      case CHESS_FACT_STOPS_MATE:
      case CHESS_FACT_FORKS:
      case CHESS_FACT_PINS:
      case CHESS_FACT_SKEWERS:
      case CHESS_FACT_DISCOVERS:
        return true;
      case CHESS_FACT_TAKES:
      case CHESS_FACT_TAKES_FREE:
        if (line->gain >= 2 && effects->facts[i].role != CHESS_PAWN &&
            !chess_line_opens_with_trade (line, history))
          return true;
        break;
      default:
        break;
      }
  return false;
}

/* Whether @reply takes the piece that has just moved, for more than that piece took. */
static bool
takes_with_profit (const ChessLine *played, ChessMove reply)
{
  const ChessSetup *before = &played->setups[0], *after = &played->setups[1];
  ChessSquare square = chess_move_landing (played->moves[0]);

  return chess_move_to (reply) == square &&
         chess_tactics_exchange (after, square) >
             chess_setup_balance (after, before->turn) - chess_setup_balance (before, before->turn);
}

/* Blames the opponent's @answer only if it mates or wins material that @best would have kept. */
static void
explain_error (ChessReviewedMove *review,
               const ChessLine *played,
               const ChessSearchResult *answer,
               const ChessSearchResult *best)
{
  const ChessSetup *before = &played->setups[0], *after = &played->setups[1];
  ChessLine better, punishment;

  chess_line_init (&better, before, best);
  chess_advice_add_move (&review->better, CHESS_FACT_BETTER, before, best->move);
  chess_explain_move (&review->better, &better);

  if (answer->move == CHESS_NO_MOVE)
    {
      if (chess_setup_count_moves (after) == 0)
        chess_explain_move (&review->reason, played);
      return;
    }

  chess_line_init (&punishment, after, answer);
  if (chess_score_mate_in (answer->score) > 0 || takes_with_profit (played, answer->move) ||
      (punishment.gain > 0 && played->gain < 0 && played->gain < better.gain))
    chess_explain_reply (&review->reason, &punishment);
}

/* Judges @move in the current position of @history, given the searches before and after it. */
static ChessReviewedMove
judge (const ChessHistory *history,
       ChessMove move,
       const ChessSearchResult *best,
       const ChessSearchResult *answer)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  ChessSearchResult result = chess_line_prepend (move, answer);
  ChessReviewedMove review = { .best = move };
  ChessLine played;

  /* A record may go on after an automatic draw, where no move is better than another. */
  if (best->move != CHESS_NO_MOVE && best->move != move && best->score > result.score)
    {
      review.best = best->move;
      review.loss = winning_chance (best->score) - winning_chance (result.score);
      review.verdict =
          (ChessVerdict) fmin (review.loss / POINTS_PER_VERDICT, CHESS_VERDICT_BLUNDER);
    }

  chess_line_init (&played, setup, &result);
  if (review.verdict != CHESS_VERDICT_GOOD)
    explain_error (&review, &played, answer, best);
  else
    {
      chess_explain_move (&review.reason, &played);
      review.praised = review.best == move && chess_setup_count_moves (setup) > 1 &&
                       deserves_praise (&review.reason, &played, history);
    }
  return review;
}

bool
chess_review_step (ChessReview *self)
{
  int ply = chess_history_get_length (self->pending) - 1;
  Entry *entry;

  if (ply < 0)
    return false;
  entry = &self->entries[ply];
  if (ply + 1 == chess_history_get_length (self->game))
    entry[1].best = chess_line_search (self->search, self->pending, NODES);

  chess_history_truncate (self->pending, ply);
  entry->best = chess_line_search (self->search, self->pending, NODES);
  entry->played =
      judge (self->pending, chess_history_get_move (self->game, ply), &entry->best, &entry[1].best);
  return true;
}

const ChessReviewedMove *
chess_review_get_move (const ChessReview *self, int ply)
{
  return &self->entries[ply].played;
}

double
chess_review_get_chance (const ChessReview *self, int ply)
{
  int score = self->entries[ply].best.score;

  return winning_chance (
      chess_history_get_position (self->game, ply)->setup.turn == CHESS_WHITE ? score : -score);
}

int
chess_review_list_moments (const ChessReview *self,
                           ChessColor learner,
                           bool both_sides,
                           int plies[CHESS_REVIEW_MAX_MOMENTS])
{
  int count = 0;

  for (int ply = 0; ply < chess_history_get_length (self->game); ply++)
    {
      const ChessReviewedMove *move = &self->entries[ply].played;

      if (move->verdict == CHESS_VERDICT_GOOD ||
          (!both_sides && chess_history_get_position (self->game, ply)->setup.turn != learner))
        continue;
      if (count == CHESS_REVIEW_MAX_MOMENTS)
        {
          int least = 0;

          for (int i = 1; i < count; i++)
            if (self->entries[plies[i]].played.loss < self->entries[plies[least]].played.loss)
              least = i;
          if (move->loss <= self->entries[plies[least]].played.loss)
            continue;
          for (count--; least < count; least++)
            plies[least] = plies[least + 1];
        }
      plies[count++] = ply;
    }
  return count;
}

ChessReviewedMove
chess_review_retry (const ChessReview *self, int ply, ChessMove move)
{
  ChessHistory *history;
  ChessSearch *search;
  ChessSearchResult answer;
  ChessReviewedMove review;

  if (move == chess_history_get_move (self->game, ply))
    return self->entries[ply].played;

  history = chess_history_dup (self->game);
  chess_history_truncate (history, ply);
  search = chess_search_new (TABLE_SIZE);
  answer = chess_line_search_after (search, history, move, NODES);
  chess_search_free (search);
  review = judge (history, move, &self->entries[ply].best, &answer);
  chess_history_free (history);
  return review;
}
