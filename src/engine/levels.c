/* An opponent thinks of moves as a person of its rating would, and the stronger ones check them. */

#include "engine/levels.h"

#include <math.h>

#include "core/random.h"
#include "engine/evaluate.h"
#include "engine/habits.h"
#include "engine/numbers.h"

#define SMALL_TABLE_SIZE ((size_t) 1 << 20)
#define HURRIED_TABLE_SIZE ((size_t) 2 << 20)

/* How many of its own ideas an opponent checks before it settles for the search's move. */
#define MAX_IDEAS 4

/* A shorter search would not get through its first ply. */
#define MIN_CHECK_NODES 60

/* In the first moves of a game any sound idea will do, so that games differ. The strongest plays
 * ideas only then, and only with time to spare. */
#define OPENING_PLIES 4
#define OPENING_TOLERANCE 60
#define OPENING_MILLISECONDS 200

static const ChessStyle strongest_opening = { .sharpness = 1, .nodes = 20000, .tolerance = 15 };

/* Below this, an opponent has no way to make progress in a won ending. */
#define FIRST_FINISHING_RATING 275

struct _ChessOpponent
{
  ChessRandom random;
  ChessStyle style; /* for the move being chosen */

  /* These two are cleared for each move, so that a choice rests on nothing unseen. */
  ChessSearch *glance; /* for the traits */
  ChessSearch *brief;

  ChessSearch *deep; /* for the strongest; NULL until it is needed */
  size_t deep_size;
  ChessMoveList moves;
  ChessTraits traits[CHESS_MAX_MOVES];
  double urges[CHESS_MAX_MOVES];
};

ChessOpponent *
chess_opponent_new (uint64_t seed)
{
  ChessOpponent *self = calloc (1, sizeof *self);

  if (!self)
    abort ();
  self->random.state = seed;
  self->glance = chess_search_new (CHESS_TRAITS_TABLE_SIZE);
  self->brief = chess_search_new (SMALL_TABLE_SIZE);
  return self;
}

void
chess_opponent_free (ChessOpponent *self)
{
  if (!self)
    return;
  chess_search_free (self->glance);
  chess_search_free (self->brief);
  chess_search_free (self->deep);
  free (self);
}

void
chess_opponent_reset (ChessOpponent *self, uint64_t seed)
{
  self->random.state = seed;
  chess_search_free (self->deep);
  self->deep = NULL;
  self->deep_size = 0;
}

/* Gives each move an urge. Adding Gumbel noise to the appeal and taking the greatest draws a move
 * with just the chance that the model gives it. False if stopped. */
static bool
form_urges (ChessOpponent *self, const ChessHistory *history, const ChessMoveRequest *request)
{
  const ChessStyle *style = &self->style;
  double attention = request->variety ? chess_random_fraction (&self->random) : 0.5;
  int appeals[CHESS_MAX_MOVES];
  ChessHabitContext context;

  if (!chess_traits_describe (self->traits, history, &self->moves,
                              attention < style->carelessness ? NULL : self->glance,
                              &request->limits))
    return false;

  chess_habit_context_init (&context, history, request->rating);
  chess_habits_appraise (&context, self->traits, self->moves.count, appeals);
  for (int i = 0; i < self->moves.count; i++)
    {
      self->urges[i] = style->sharpness * appeals[i] / CHESS_HABITS_UNIT;
      if (request->variety)
        self->urges[i] -= log (-log (chess_random_fraction (&self->random) + 0x1p-60));
    }
  return true;
}

/* The move with the strongest urge that has not been taken yet. */
static ChessMove
take_idea (ChessOpponent *self)
{
  int best = 0;

  for (int i = 1; i < self->moves.count; i++)
    if (self->urges[i] > self->urges[best])
      best = i;
  self->urges[best] = -INFINITY;
  return self->moves.moves[best];
}

static ChessSearchResult
search_briefly (ChessOpponent *self,
                const ChessHistory *history,
                ChessSearchLimits limits,
                uint64_t nodes)
{
  if (limits.nodes == 0 || limits.nodes > nodes)
    limits.nodes = nodes;
  limits.progress = NULL;
  return chess_search_run (self->brief, history, &limits);
}

static ChessSearchResult
search_afresh (ChessOpponent *self,
               const ChessHistory *history,
               const ChessMoveRequest *request,
               int nodes)
{
  chess_search_clear (self->brief);
  return search_briefly (self, history, request->limits, nodes);
}

static ChessMove
search_deeply (ChessOpponent *self, const ChessHistory *history, const ChessMoveRequest *request)
{
  /* A short search cannot fill a big table, and a small one stays in the processor's cache. */
  bool hurried = request->milliseconds > 0 && request->milliseconds <= 100;
  size_t most = request->table_size ? request->table_size : CHESS_SEARCH_TABLE_SIZE;
  size_t size = hurried && most > HURRIED_TABLE_SIZE ? HURRIED_TABLE_SIZE : most;

  if (size > self->deep_size || most < self->deep_size)
    {
      chess_search_free (self->deep);
      self->deep = chess_search_new (size);
      self->deep_size = size;
    }
  return chess_search_run (self->deep, history, &request->limits).move;
}

/* The first idea that is nearly as good as the search's own move, or else that move. */
static ChessMove
check_ideas (ChessOpponent *self, const ChessHistory *history, const ChessMoveRequest *request)
{
  const ChessStyle *style = &self->style;
  ChessSearchResult best = search_afresh (self, history, request, style->nodes);
  ChessSearchLimits limits = request->limits;
  ChessMoveList idea = { .count = 1 };

  if (chess_score_is_mate (best.score))
    return best.move;

  limits.only = &idea;
  limits.depth = chess_max (best.depth, 1);
  for (int i = 0; i < chess_min (MAX_IDEAS, self->moves.count); i++)
    {
      ChessSearchResult result;

      idea.moves[0] = take_idea (self);
      if (idea.moves[0] == best.move || (limits.stop && limits.stop (limits.data)))
        break;
      result = search_briefly (self, history, limits, style->nodes / 2);
      if (result.depth == limits.depth && result.score >= best.score - style->tolerance)
        return idea.moves[0];
    }
  return best.move;
}

/* Habit alone would shuffle for ever: against a king with little help, or when well ahead and
 * getting nowhere. */
static bool
should_finish (const ChessSetup *setup)
{
  int lead = chess_evaluate (setup);
  int resistance = chess_evaluate_force (setup, chess_color_other (setup->turn));

  if (resistance <= 3 && lead >= 200 + 100 * resistance)
    return true;
  return setup->halfmove_clock >= 16 && lead >= 250;
}

static bool
varies_opening (const ChessSetup *setup, const ChessMoveRequest *request)
{
  ChessBitboard occupied = chess_setup_occupied (setup);
  ChessBitboard middle = UINT64_C (0x0000ffffffff0000);

  return request->variety &&
         (request->rating < CHESS_RATING_STRONGEST ||
          request->milliseconds >= OPENING_MILLISECONDS) &&
         chess_bitboard_count (occupied) == 32 &&
         chess_bitboard_count (occupied & middle) < OPENING_PLIES;
}

static ChessStyle
get_style (const ChessSetup *setup, const ChessMoveRequest *request)
{
  ChessStyle style = chess_style_for_rating (request->rating, request->milliseconds);

  if (request->rating >= CHESS_RATING_STRONGEST)
    return strongest_opening;
  if (varies_opening (setup, request))
    {
      style.sharpness = fmin (style.sharpness, 1);
      style.tolerance = chess_max (style.tolerance, OPENING_TOLERANCE);
    }
  return style;
}

ChessMove
chess_opponent_choose (ChessOpponent *self,
                       const ChessHistory *history,
                       const ChessMoveRequest *request)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  const ChessStyle *style = &self->style;

  chess_search_list_moves (setup, &request->limits, &self->moves);
  if (self->moves.count == 0)
    return CHESS_NO_MOVE;

  if (request->rating <= CHESS_RATING_RANDOM)
    return self->moves.moves[chess_random_below (&self->random, self->moves.count)];

  if (request->rating >= CHESS_RATING_STRONGEST && !varies_opening (setup, request))
    return search_deeply (self, history, request);

  self->style = get_style (setup, request);
  if (style->finishing_nodes && should_finish (setup))
    return search_afresh (self, history, request, style->finishing_nodes).move;

  if (!form_urges (self, history, request))
    return search_afresh (self, history, request, 100).move;
  return style->nodes >= MIN_CHECK_NODES ? check_ideas (self, history, request) : take_idea (self);
}

/* How @color stands, in centipawns. */
static int
get_standing (const ChessHistory *history, ChessColor color)
{
  const ChessPosition *position = chess_history_get_current (history);
  const ChessSearchLimits limits = { .depth = 4, .nodes = 1500 };
  ChessSearch *search = chess_search_new (CHESS_TRAITS_TABLE_SIZE / 2);
  ChessPosition fresh = *position;
  int score;

  /* Judge the board, not the count of moves that makes the draw available. */
  fresh.setup.halfmove_clock = 0;
  score = chess_search_run_position (search, &fresh, &limits).score;
  chess_search_free (search);
  return position->setup.turn == color ? score : -score;
}

bool
chess_opponent_accepts_draw (int rating, const ChessHistory *history, ChessColor color)
{
  const ChessPosition *position = chess_history_get_current (history);
  const ChessSetup *setup = &position->setup;
  bool played_out = setup->move_number > 30 || chess_evaluate_phase (setup) <= 8 ||
                    chess_history_count_repetitions (history) > 1;

  if (!chess_position_can_mate (position, color))
    return true;
  if (played_out)
    return get_standing (history, color) <= 70;
  return get_standing (history, color) <= (rating >= CHESS_RATING_STRONGEST ? -250 : -150);
}

bool
chess_opponent_claims_draw (int rating, const ChessHistory *history, ChessColor color)
{
  ChessClaims claims = chess_history_get_claims (history);

  if (claims & CHESS_CLAIM_FIFTY_MOVES && rating < FIRST_FINISHING_RATING)
    return true;
  return claims && chess_opponent_accepts_draw (rating, history, color);
}

int
chess_time_for_move (int64_t remaining, int64_t increment, int moves_to_go)
{
  const int64_t reserve = 30, hour = 3600000;
  int64_t usable = (remaining < 1000 * hour ? remaining : 1000 * hour) - reserve;
  int64_t share = usable / (moves_to_go > 0 ? chess_min (moves_to_go, 24) + 1 : 25);

  if (increment > 0)
    share += (increment < hour ? increment : hour) * 3 / 4;
  if (share > usable / 2)
    share = usable / 2;
  return share < 1 ? 1 : (int) share;
}
