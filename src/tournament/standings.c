#include "tournament/standings.h"

typedef struct
{
  const ChessTournament *tournament;
  int n_rounds;
  gboolean swiss;
} Event;

static double
get_points (const Event *event, const ChessEntrant *entrant)
{
  return chess_tournament_score_entrant (event->tournament, entrant, event->n_rounds) / 2.0;
}

static gboolean
is_chosen_bye (ChessRoundResult result)
{
  return result == CHESS_ROUND_NONE || result == CHESS_ROUND_HALF_BYE ||
         result == CHESS_ROUND_ZERO_BYE;
}

static gboolean
chose_to_miss (ChessRoundResult result)
{
  return is_chosen_bye (result) || result == CHESS_ROUND_FORFEIT_LOSS;
}

/* What they are worth as an opponent: in a Swiss, the rounds after they left count as draws. */
static double
get_worth (const Event *event, int number)
{
  const ChessEntrant *entrant = chess_tournament_find_entrant (event->tournament, number);
  double worth = get_points (event, entrant);

  for (int round = event->n_rounds - 1;
       event->swiss && round >= 0 && chose_to_miss (entrant->rounds[round].result); round--)
    if (is_chosen_bye (entrant->rounds[round].result) &&
        entrant->rounds[round].result != CHESS_ROUND_HALF_BYE)
      worth += 0.5;
  return worth;
}

/* In a Swiss, a round that was not played is a game against a dummy with the player's own @points,
 * up to a cap. */
static double
get_term (const Event *event, const ChessRoundEntry *entry, double points)
{
  double opponent = entry->opponent != 0 ? get_worth (event, entry->opponent) : 0;

  if (!event->swiss || chess_round_result_is_played (entry->result))
    return opponent;
  return MIN (points, entry->opponent != 0 ? opponent : event->n_rounds / 2.0);
}

static ChessTournamentStanding
measure (const Event *event, const ChessEntrant *entrant)
{
  ChessTournamentStanding standing = { entrant, .points = get_points (event, entrant) };
  gboolean has_cut = FALSE, cut_was_missed = FALSE;
  double cut = 0;

  for (int round = 0; round < event->n_rounds; round++)
    {
      const ChessRoundEntry *entry = &entrant->rounds[round];
      double won = chess_tournament_score_result (event->tournament, entry->result) / 2.0;
      double term = get_term (event, entry, standing.points);
      gboolean missed = event->swiss && chose_to_miss (entry->result);

      if (entry->result == CHESS_ROUND_PENDING || (!event->swiss && entry->opponent == 0))
        continue;

      standing.buchholz += term;
      standing.sonneborn_berger += term * won;
      if (!event->swiss && term == standing.points)
        standing.direct += won;

      /* A round that was missed by choice is cut before any other. */
      if (!has_cut || (missed != cut_was_missed ? missed : term < cut))
        {
          has_cut = TRUE;
          cut = term;
          cut_was_missed = missed;
        }
    }
  standing.buchholz_cut1 = standing.buchholz - cut;
  return standing;
}

static int
compare_standings (gconstpointer a, gconstpointer b, gpointer data)
{
  const ChessTournamentStanding *first = a, *second = b;
  const Event *event = data;
  const double leads[] = {
    first->points - second->points,
    event->swiss ? first->buchholz_cut1 - second->buchholz_cut1 : 0,
    event->swiss ? first->buchholz - second->buchholz : first->direct - second->direct,
    first->sonneborn_berger - second->sonneborn_berger,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
    if (leads[i] != 0)
      return leads[i] > 0 ? -1 : 1;
  return 0;
}

GArray *
chess_tournament_list_standings (const ChessTournament *self)
{
  Event event = { self, chess_tournament_count_rounds (self),
                  self->system == CHESS_TOURNAMENT_SWISS };
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (ChessTournamentStanding));

  for (guint i = 0; i < self->entrants->len; i++)
    {
      ChessTournamentStanding standing = measure (&event, self->entrants->pdata[i]);

      g_array_append_val (standings, standing);
    }

  /* The sort is stable, so a shared place is listed by starting number. */
  g_array_sort_with_data (standings, compare_standings, &event);
  for (guint i = 0; i < standings->len; i++)
    {
      ChessTournamentStanding *standing = &g_array_index (standings, ChessTournamentStanding, i);

      standing->place = i > 0 && compare_standings (standing - 1, standing, &event) == 0
                            ? standing[-1].place
                            : (int) i + 1;
    }
  return standings;
}
