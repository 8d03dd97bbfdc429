#include "tournament/pairing.h"

#include <glib/gi18n.h>

#include "tournament/swiss.h"

#define MOST_TO_PLAY_ALL 6

/* With an odd number of players there is one more seat, whose opponent sits out. */
static int
get_seat (const ChessTournament *self, int seat)
{
  return seat < (int) self->entrants->len ? ((ChessEntrant *) self->entrants->pdata[seat])->number
                                          : 0;
}

/* Berger's tables. The last seat stays while the others turn; each further cycle swaps colours. */
static GArray *
pair_by_table (const ChessTournament *self, int round)
{
  GArray *pairings = g_array_new (FALSE, FALSE, sizeof (ChessPairing));
  int cycle = chess_count_all_play_all_rounds ((int) self->entrants->len);
  int middle = round % cycle * (cycle + 1) / 2 % cycle, resting = 0;

  for (int board = 0; board <= cycle / 2; board++)
    {
      int first = get_seat (self, (middle + board) % cycle);
      int second = get_seat (self, board > 0 ? (middle + cycle - board) % cycle : cycle);
      gboolean swap = (board == 0 && round % cycle % 2 != 0) != (round / cycle % 2 != 0);
      ChessPairing pairing = { swap ? second : first, swap ? first : second };

      if (second == 0)
        resting = first;
      else
        g_array_append_val (pairings, pairing);
    }
  if (resting != 0)
    g_array_append_vals (pairings, &(ChessPairing){ resting, 0 }, 1);
  return pairings;
}

/* Not if someone came late, or the first rounds were drawn another way. */
static gboolean
has_followed_table (const ChessTournament *self, int n_rounds)
{
  for (int round = 0; round < n_rounds; round++)
    {
      g_autoptr (GArray) pairings = pair_by_table (self, round);

      for (guint i = 0; i < pairings->len; i++)
        {
          ChessPairing pairing = g_array_index (pairings, ChessPairing, i);

          if (chess_tournament_find_entrant (self, pairing.white)->rounds[round].opponent !=
              pairing.black)
            return FALSE;
        }
    }
  return TRUE;
}

static int
count_present (const ChessTournament *self, int round)
{
  int count = 0;

  for (guint i = 0; i < self->entrants->len; i++)
    count += ((ChessEntrant *) self->entrants->pdata[i])->rounds[round].result == CHESS_ROUND_NONE;
  return count;
}

int
chess_tournament_count_planned_rounds (const ChessTournament *self)
{
  if (self->n_rounds > 0)
    return self->n_rounds;
  if (self->system == CHESS_TOURNAMENT_ALL_PLAY_ALL && self->entrants->len > 1)
    return MIN (chess_count_all_play_all_rounds ((int) self->entrants->len),
                CHESS_TOURNAMENT_MAX_ROUNDS);
  return CHESS_TOURNAMENT_MAX_ROUNDS;
}

void
chess_tournament_set_system (ChessTournament *self, ChessTournamentSystem system)
{
  int n_players = MAX ((int) self->entrants->len, 2);
  int knockout = (int) g_bit_storage (n_players - 1);

  self->system = system;
  self->n_rounds = system == CHESS_TOURNAMENT_SWISS
                       ? MIN (knockout + 1, chess_count_all_play_all_rounds (n_players))
                       : 0;
}

void
chess_tournament_suggest_system (ChessTournament *self)
{
  chess_tournament_set_system (self, self->entrants->len <= MOST_TO_PLAY_ALL
                                         ? CHESS_TOURNAMENT_ALL_PLAY_ALL
                                         : CHESS_TOURNAMENT_SWISS);
}

GArray *
chess_tournament_pair (const ChessTournament *self, ChessPairingRelaxed *relaxed, GError **error)
{
  int round = chess_tournament_count_rounds (self);
  int unfinished = chess_tournament_find_unfinished_round (self);
  ChessPairingRelaxed given_way = 0;
  GArray *pairings = NULL;

  if (unfinished >= 0)
    g_set_error (error, CHESS_TOURNAMENT_ERROR, CHESS_TOURNAMENT_ERROR_UNFINISHED,
                 _ ("A game of round %d has no result yet."), unfinished + 1);
  else if (round >= chess_tournament_count_planned_rounds (self))
    g_set_error_literal (error, CHESS_TOURNAMENT_ERROR, CHESS_TOURNAMENT_ERROR_OVER,
                         _ ("All the rounds have been played."));
  else if (count_present (self, round) < 2)
    g_set_error_literal (error, CHESS_TOURNAMENT_ERROR, CHESS_TOURNAMENT_ERROR_NO_PAIRING,
                         _ ("A round needs at least two players."));
  else if (self->system == CHESS_TOURNAMENT_ALL_PLAY_ALL && has_followed_table (self, round))
    pairings = pair_by_table (self, round);
  else
    {
      pairings = chess_swiss_pair (self, round, &given_way);
      if (pairings == NULL)
        g_set_error_literal (
            error, CHESS_TOURNAMENT_ERROR, CHESS_TOURNAMENT_ERROR_NO_PAIRING,
            _ ("There is no way to pair this round without two players meeting again."));
    }

  if (relaxed != NULL)
    *relaxed = given_way;
  return pairings;
}

const char *
chess_pairing_describe_relaxed (ChessPairingRelaxed flag)
{
  return flag == CHESS_PAIRING_RELAXED_COLORS
             ? _ ("Someone has the same colour too often, because there was no other way to pair this round.")
             : _ ("The bye goes to someone who has already had a free point, because there was no other way to pair this round.");
}
