/* The review of a game. It works from the last move back, so that each search finds in its table
 * what came of the move that was played. */

#include "coach/review.h"

#include <stdlib.h>

#include "coach/evidence-text.h"
#include "coach/judge.h"

/* For every position, and again for both moves where one may be an error. */
#define NODES 14000
#define CLOSER_NODES 22000
#define TABLE_SIZE ((size_t) 4 << 20)

struct _ChessReview
{
  ChessHistory *game;
  ChessEvidence *evidence; /* this and the next have an element for each move */
  ChessReviewedMove *moves;

  ChessHistory *pending; /* the moves not yet judged */
  ChessSearch *search;   /* NULL unless it is under way */
};

const char *
chess_verdict_to_string (ChessVerdict verdict)
{
  static const char *const names[] = { "good", "inaccuracy", "mistake", "blunder" };

  return names[verdict];
}

ChessReview *
chess_review_new (const ChessHistory *history)
{
  size_t room = (size_t) chess_history_get_length (history) + 1;
  ChessReview *self = calloc (1, sizeof *self);

  if (!self)
    abort ();
  self->game = chess_history_dup (history);
  self->pending = chess_history_dup (history);
  self->evidence = calloc (room, sizeof *self->evidence);
  self->moves = calloc (room, sizeof *self->moves);
  if (!self->evidence || !self->moves)
    abort ();
  return self;
}

void
chess_review_free (ChessReview *self)
{
  chess_search_free (self->search);
  chess_history_free (self->pending);
  chess_history_free (self->game);
  free (self->moves);
  free (self->evidence);
  free (self);
}

/* Gathers the evidence on the last move that is pending, and takes it back. */
static void
investigate (ChessReview *self, int ply)
{
  ChessMove move = chess_history_get_move (self->game, ply);
  ChessEvidence *evidence = &self->evidence[ply];
  bool goes_on = ply + 1 < chess_history_get_length (self->game) &&
                 chess_analysis_find_draw (self->pending) == CHESS_ENDING_NONE;

  chess_history_truncate (self->pending, ply);
  evidence->played = goes_on ? chess_variation_prepend (move, &evidence[1].best)
                             : chess_analysis_try (self->search, self->pending, move, NODES);
  evidence->best = chess_analysis_find_best (self->search, self->pending, NODES);
  if (chess_evidence_is_suspect (evidence, &chess_history_get_current (self->pending)->setup))
    chess_evidence_deepen (evidence, self->search, self->pending, CLOSER_NODES);
}

bool
chess_review_step (ChessReview *self)
{
  int ply = chess_history_get_length (self->pending) - 1;

  if (ply < 0)
    return false;
  if (!self->search)
    self->search = chess_search_new (TABLE_SIZE);
  investigate (self, ply);
  self->moves[ply] = chess_judge (self->pending, &self->evidence[ply]);
  if (ply == 0)
    {
      chess_search_free (self->search);
      self->search = NULL;
    }
  return true;
}

char *
chess_review_write (const ChessReview *self)
{
  return chess_evidence_write (self->evidence, self->game);
}

ChessReview *
chess_review_read (const ChessHistory *history, const char *text)
{
  ChessReview *self = chess_review_new (history);

  if (!chess_evidence_read (self->evidence, history, text))
    {
      chess_review_free (self);
      return NULL;
    }
  for (int ply = chess_history_get_length (history) - 1; ply >= 0; ply--)
    {
      chess_history_truncate (self->pending, ply);
      self->moves[ply] = chess_judge (self->pending, &self->evidence[ply]);
    }
  return self;
}

const ChessHistory *
chess_review_get_game (const ChessReview *self)
{
  return self->game;
}

const ChessReviewedMove *
chess_review_get_move (const ChessReview *self, int ply)
{
  return &self->moves[ply];
}

double
chess_review_get_chance (const ChessReview *self, int ply)
{
  int score = ply > 0 ? -self->evidence[ply - 1].played.score : self->evidence[0].best.score;

  return chess_winning_chance (
      chess_history_get_position (self->game, ply)->setup.turn == CHESS_WHITE ? score : -score);
}

double
chess_review_weigh (const ChessReview *self, int ply)
{
  const ChessReviewedMove *move = &self->moves[ply];

  if (move->verdict == CHESS_VERDICT_GOOD)
    return 0;
  /* The loss is at most 100. */
  return 100 * (2 * move->verdict + (move->reason.cause != CHESS_CAUSE_NONE ? 2 : 0)) + move->loss;
}

bool
chess_reviewed_move_is_plain_error (const ChessReviewedMove *self)
{
  ChessCause cause = self->reason.cause;

  return self->verdict > CHESS_VERDICT_INACCURACY ||
         (self->verdict == CHESS_VERDICT_INACCURACY && cause != CHESS_CAUSE_NONE &&
          cause <= CHESS_CAUSE_DRAW);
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
      if (self->moves[ply].verdict == CHESS_VERDICT_GOOD ||
          (!both_sides && chess_history_get_position (self->game, ply)->setup.turn != learner))
        continue;
      if (count == CHESS_REVIEW_MAX_MOMENTS)
        {
          int least = 0;

          for (int i = 1; i < count; i++)
            if (chess_review_weigh (self, plies[i]) < chess_review_weigh (self, plies[least]))
              least = i;
          if (chess_review_weigh (self, ply) <= chess_review_weigh (self, plies[least]))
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
  ChessEvidence evidence = self->evidence[ply];
  ChessHistory *history = chess_history_dup (self->game);
  ChessReviewedMove review;

  chess_history_truncate (history, ply);
  if (evidence.best.moves[0] == move)
    evidence.played = evidence.best;
  else if (evidence.played.moves[0] != move)
    {
      ChessSearch *search = chess_search_new (TABLE_SIZE);

      evidence.played = chess_analysis_try (search, history, move, CLOSER_NODES);
      chess_variation_play_out (&evidence.played, search, chess_history_get_current (history),
                                NODES / 4);
      chess_search_free (search);
    }

  review = chess_judge (history, &evidence);
  if (review.verdict == CHESS_VERDICT_INACCURACY && !chess_reviewed_move_is_plain_error (&review) &&
      chess_reviewed_move_is_plain_error (&self->moves[ply]))
    review = (ChessReviewedMove){ .loss = review.loss, .best = review.best };
  else if (review.verdict != CHESS_VERDICT_GOOD && review.reason.line[0] != move)
    review.reason = chess_judge_what_is_allowed (history, &evidence);
  chess_history_free (history);
  return review;
}
