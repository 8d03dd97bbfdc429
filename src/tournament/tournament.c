#include "tournament/tournament.h"

#include <string.h>

G_DEFINE_QUARK (chess_tournament_error, chess_tournament_error)

static void
entrant_free (gpointer data)
{
  ChessEntrant *entrant = data;

  g_free (entrant->name);
  g_free (entrant->line);
  g_free (entrant);
}

ChessTournament *
chess_tournament_new (const char *name, ChessTournamentSystem system, int n_rounds)
{
  ChessTournament self = {
    .name = g_strdup (name),
    .system = system,
    .n_rounds = n_rounds,
    .bye_half_points = 2,
    .entrants = g_ptr_array_new_with_free_func (entrant_free),
    .other_lines = g_ptr_array_new_with_free_func (g_free),
  };

  return g_memdup2 (&self, sizeof self);
}

void
chess_tournament_free (ChessTournament *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->entrants);
  g_ptr_array_unref (self->other_lines);
  g_free (self);
}

static ChessEntrant *
get_entrant (const ChessTournament *self, guint index)
{
  return self->entrants->pdata[index];
}

/* Where @number is in the list, or belongs. */
static guint
find_place (const ChessTournament *self, int number)
{
  guint low = 0, high = self->entrants->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (get_entrant (self, middle)->number < number)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

ChessEntrant *
chess_tournament_find_entrant (const ChessTournament *self, int number)
{
  guint place = find_place (self, number);

  return place < self->entrants->len && get_entrant (self, place)->number == number
             ? get_entrant (self, place)
             : NULL;
}

ChessEntrant *
chess_tournament_add_entrant (ChessTournament *self, int number, const char *name, int rating)
{
  guint count = self->entrants->len;
  ChessEntrant *entrant;

  if (number == 0)
    number = count > 0 ? get_entrant (self, count - 1)->number + 1 : 1;
  if (count == CHESS_TOURNAMENT_MAX_PLAYERS || chess_tournament_find_entrant (self, number) != NULL)
    return NULL;

  entrant = g_new0 (ChessEntrant, 1);
  entrant->number = number;
  entrant->name = g_strdup (name);
  entrant->rating = rating;
  g_ptr_array_insert (self->entrants, (int) find_place (self, number), entrant);
  return entrant;
}

ChessTournament *
chess_tournament_dup_public (const ChessTournament *self)
{
  ChessTournament *copy = chess_tournament_new (self->name, self->system, self->n_rounds);

  copy->black_first = self->black_first;
  copy->bye_half_points = self->bye_half_points;
  for (guint i = 0; i < self->entrants->len; i++)
    {
      const ChessEntrant *entrant = get_entrant (self, i);
      ChessEntrant *twin = chess_tournament_add_entrant (copy, entrant->number, entrant->name, 0);

      g_assert (twin != NULL);
      memcpy (twin->rounds, entrant->rounds, sizeof entrant->rounds);
    }
  return copy;
}

static gboolean
was_paired (const ChessRoundEntry *entry)
{
  return entry->opponent != 0 || entry->result == CHESS_ROUND_PAIRING_BYE;
}

int
chess_tournament_count_rounds (const ChessTournament *self)
{
  int count = 0;

  for (guint i = 0; i < self->entrants->len; i++)
    for (int round = count; round < CHESS_TOURNAMENT_MAX_ROUNDS; round++)
      if (was_paired (&get_entrant (self, i)->rounds[round]))
        count = round + 1;
  return count;
}

int
chess_tournament_find_unfinished_round (const ChessTournament *self)
{
  for (int round = 0; round < CHESS_TOURNAMENT_MAX_ROUNDS; round++)
    for (guint i = 0; i < self->entrants->len; i++)
      if (get_entrant (self, i)->rounds[round].result == CHESS_ROUND_PENDING)
        return round;
  return -1;
}

static ChessRoundEntry *
get_entry (const ChessTournament *self, int round, int number)
{
  return &chess_tournament_find_entrant (self, number)->rounds[round];
}

static ChessRoundResult
get_first_result (gboolean away, gboolean opponent_away)
{
  if (away)
    return CHESS_ROUND_FORFEIT_LOSS;
  return opponent_away ? CHESS_ROUND_FORFEIT_WIN : CHESS_ROUND_PENDING;
}

static void
add_game (ChessTournament *self, int round, ChessPairing pairing)
{
  ChessRoundEntry *white = get_entry (self, round, pairing.white);
  ChessRoundEntry *black = get_entry (self, round, pairing.black);
  gboolean white_away = white->result != CHESS_ROUND_NONE;
  gboolean black_away = black->result != CHESS_ROUND_NONE;

  *white = (ChessRoundEntry){ get_first_result (white_away, black_away), pairing.black, TRUE };
  *black = (ChessRoundEntry){ get_first_result (black_away, white_away), pairing.white, FALSE };
}

void
chess_tournament_add_round (ChessTournament *self, const GArray *pairings)
{
  int round = chess_tournament_count_rounds (self);

  g_return_if_fail (round < CHESS_TOURNAMENT_MAX_ROUNDS);

  for (guint i = 0; i < pairings->len; i++)
    {
      ChessPairing pairing = g_array_index (pairings, ChessPairing, i);

      if (pairing.black != 0)
        add_game (self, round, pairing);
      else /* Where all play all, everyone sits out once, for nothing. */
        get_entry (self, round, pairing.white)->result =
            self->system == CHESS_TOURNAMENT_SWISS ? CHESS_ROUND_PAIRING_BYE : CHESS_ROUND_ZERO_BYE;
    }
}

void
chess_tournament_remove_round (ChessTournament *self)
{
  int round = chess_tournament_count_rounds (self) - 1;

  for (guint i = 0; round >= 0 && i < self->entrants->len; i++)
    if (was_paired (&get_entrant (self, i)->rounds[round]) ||
        self->system == CHESS_TOURNAMENT_ALL_PLAY_ALL)
      get_entrant (self, i)->rounds[round] = (ChessRoundEntry){ CHESS_ROUND_NONE };
}

void
chess_tournament_set_result (ChessTournament *self, int round, int number, ChessRoundResult result)
{
  static const ChessRoundResult opposites[] = {
    [CHESS_ROUND_PENDING] = CHESS_ROUND_PENDING,
    [CHESS_ROUND_WIN] = CHESS_ROUND_LOSS,
    [CHESS_ROUND_DRAW] = CHESS_ROUND_DRAW,
    [CHESS_ROUND_LOSS] = CHESS_ROUND_WIN,
    [CHESS_ROUND_FORFEIT_WIN] = CHESS_ROUND_FORFEIT_LOSS,
    [CHESS_ROUND_FORFEIT_LOSS] = CHESS_ROUND_FORFEIT_WIN,
  };
  ChessRoundEntry *entry = get_entry (self, round, number);

  g_return_if_fail (entry->opponent != 0);
  g_return_if_fail (result >= CHESS_ROUND_PENDING && result <= CHESS_ROUND_FORFEIT_LOSS);

  entry->result = result;
  get_entry (self, round, entry->opponent)->result = opposites[result];
}

void
chess_tournament_call_off (ChessTournament *self, int round, int number)
{
  chess_tournament_set_result (self, round, number, CHESS_ROUND_FORFEIT_WIN);
  get_entry (self, round, number)->result = CHESS_ROUND_FORFEIT_LOSS;
}

int
chess_tournament_score_result (const ChessTournament *self, ChessRoundResult result)
{
  switch (result)
    {
    case CHESS_ROUND_WIN:
    case CHESS_ROUND_FORFEIT_WIN:
    case CHESS_ROUND_FULL_BYE:
      return 2;
    case CHESS_ROUND_DRAW:
    case CHESS_ROUND_HALF_BYE:
      return 1;
    case CHESS_ROUND_PAIRING_BYE:
      return self->bye_half_points;
    default:
      return 0;
    }
}

int
chess_tournament_score_entrant (const ChessTournament *self,
                                const ChessEntrant *entrant,
                                int n_rounds)
{
  int score = 0;

  for (int round = 0; round < n_rounds; round++)
    score += chess_tournament_score_result (self, entrant->rounds[round].result);
  return score;
}
