#include "model/ladder.h"

#include "engine/opponents.h"

/* As Lichess has them for a pupil, but starting lower, since the ladder does. */
#define FIRST_RATING 400
#define MAX_DEVIATION 400
#define MIN_DEVIATION 60
#define FIRST_VOLATILITY 0.09
#define MAX_VOLATILITY 0.1
#define TAU 0.75

#define OPPONENT_DEVIATION 100 /* their ratings are only approximate */
#define RUN_TO_MOVE 2
#define GAMES_TO_TRUST_RATING 3

struct _ChessLadder
{
  GArray *results;
  GHashTable *scores; /* from an interned seat id to a ChessScore */
  ChessRating rating;
  int n_rated;

  int suggested;
  int run; /* wins in a row since it last moved; negative for losses */
};

ChessLadder *
chess_ladder_new (void)
{
  ChessLadder *self = g_new0 (ChessLadder, 1);

  self->results = g_array_new (FALSE, FALSE, sizeof (ChessGameResult));
  self->scores = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  self->rating = (ChessRating){ FIRST_RATING, MAX_DEVIATION, FIRST_VOLATILITY };
  self->suggested = CHESS_OPPONENT_RANDOM;
  return self;
}

void
chess_ladder_free (ChessLadder *self)
{
  g_array_unref (self->results);
  g_hash_table_unref (self->scores);
  g_free (self);
}

static const ChessScore *
add_to_score (ChessLadder *self, const ChessGameResult *result)
{
  ChessScore *score = g_hash_table_lookup (self->scores, result->opponent);

  if (score == NULL)
    {
      score = g_new0 (ChessScore, 1);
      g_hash_table_insert (self->scores, (gpointer) result->opponent, score);
    }
  score->won += result->points == 1;
  score->drawn += result->points == 0.5;
  score->lost += result->points == 0;
  return score;
}

static void
rate (ChessLadder *self, int opponent, double points)
{
  ChessRatedGame game = { chess_opponents[opponent].rating, OPPONENT_DEVIATION, points };

  chess_rating_update (&self->rating, &game, 1, TAU);
  self->rating.rating = MAX (self->rating.rating, chess_opponents[CHESS_OPPONENT_RANDOM].rating);
  self->rating.deviation = CLAMP (self->rating.deviation, MIN_DEVIATION, MAX_DEVIATION);
  self->rating.volatility = MIN (self->rating.volatility, MAX_VOLATILITY);
  self->n_rated++;
}

/* The strongest opponent whom the learner is surely a match for. */
static int
find_equal (const ChessLadder *self)
{
  double sure = self->rating.rating - self->rating.deviation;
  int opponent = CHESS_OPPONENT_STRONGEST;

  while (opponent > CHESS_OPPONENT_RANDOM && chess_opponents[opponent].rating > sure)
    opponent--;
  return opponent;
}

/* A first win moves the suggestion just past the beaten opponent, or up to the rating if that is
 * higher. After that it takes a run of wins or losses to move it, so games stay even. A loss to
 * someone stronger, or a win over someone weaker, says nothing new. */
static void
climb (ChessLadder *self, int opponent, const ChessGameResult *result, gboolean first_win)
{
  int before = self->suggested;

  if (result->points == 1 && opponent >= self->suggested)
    {
      self->run = MAX (self->run, 0) + 1;
      if (first_win || self->run == RUN_TO_MOVE)
        self->suggested = MIN (opponent + 1, CHESS_OPPONENT_STRONGEST);
      if (first_win && result->rated && self->n_rated >= GAMES_TO_TRUST_RATING)
        self->suggested = MAX (self->suggested, find_equal (self));
    }
  else if (result->points == 0 && opponent <= self->suggested)
    {
      self->run = MIN (self->run, 0) - 1;
      if (self->run == -RUN_TO_MOVE)
        self->suggested = MAX (self->suggested - 1, CHESS_OPPONENT_RANDOM);
    }

  if (self->suggested != before || ABS (self->run) == RUN_TO_MOVE)
    self->run = 0;
}

void
chess_ladder_add (ChessLadder *self, const ChessGameResult *result)
{
  const ChessScore *score = add_to_score (self, result);
  g_auto (ChessSeat) seat = { 0 };

  g_array_append_vals (self->results, result, 1);
  if (!chess_seat_init (&seat, result->opponent, NULL) || seat.kind != CHESS_SEAT_LEVEL)
    return;

  if (result->rated)
    rate (self, seat.opponent, result->points);
  climb (self, seat.opponent, result, score->won == 1);
}

GArray *
chess_ladder_get_results (const ChessLadder *self)
{
  return self->results;
}

ChessScore
chess_ladder_get_score (const ChessLadder *self, const ChessSeat *opponent)
{
  g_autofree char *id = chess_seat_dup_id (opponent);
  const ChessScore *score = g_hash_table_lookup (self->scores, id);

  return score != NULL ? *score : (ChessScore){ 0 };
}

const ChessRating *
chess_ladder_get_rating (const ChessLadder *self)
{
  return &self->rating;
}

int
chess_ladder_count_rated (const ChessLadder *self)
{
  return self->n_rated;
}

int
chess_ladder_suggest (const ChessLadder *self)
{
  return self->suggested;
}

ChessRecord *
chess_ladder_new_next_game (const ChessLadder *self, const ChessRecord *last)
{
  ChessColor away = chess_color_other (chess_record_get_home_color (last));
  ChessRecord *next;

  if (last->seats[away].kind != CHESS_SEAT_LEVEL || last->seats[away].opponent == self->suggested)
    return NULL;

  next = chess_record_new (chess_history_get_position (last->history, 0), last->control);
  next->seats[away] = (ChessSeat){ CHESS_SEAT_LEVEL, self->suggested };
  if (chess_record_is_practice (last))
    chess_record_mark_practice (next);
  return next;
}

gboolean
chess_ladder_rates (const ChessRecord *record)
{
  const ChessSetup *start = &chess_history_get_position (record->history, 0)->setup;
  ChessColor away = chess_color_other (chess_record_get_home_color (record));
  ChessPosition usual;

  chess_position_init_standard (&usual);
  return record->seats[away].kind == CHESS_SEAT_LEVEL &&
         memcmp (start->by_color, usual.setup.by_color, sizeof start->by_color) == 0;
}
