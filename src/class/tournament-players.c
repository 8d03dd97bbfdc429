#include "class/tournament-players.h"

#include "tournament/pairing.h"

static void
link_pupil (ChessTournamentState *state, int number, ChessPupil *pupil)
{
  g_hash_table_insert (state->pupils, GINT_TO_POINTER (number),
                       g_strdup (chess_pupil_get_id (pupil)));
}

static void
suggest_system (ChessTournamentState *state)
{
  if (!state->chosen && chess_tournament_count_rounds (state->tournament) == 0)
    chess_tournament_suggest_system (state->tournament);
}

void
chess_tournament_players_enter (ChessTournamentState *state, ChessPupil *pupil)
{
  int number = 1;

  if (chess_tournament_state_find_number (state, pupil) != 0 ||
      state->tournament->entrants->len >= CHESS_ARBITER_MAX_PLAYERS)
    return;

  while (chess_tournament_find_entrant (state->tournament, number) != NULL)
    number++;
  chess_tournament_add_entrant (state->tournament, number, chess_pupil_get_name (pupil), 0);
  link_pupil (state, number, pupil);
  suggest_system (state);
}

void
chess_tournament_players_match (ChessTournamentState *state, ChessClass *class)
{
  GListModel *pupils = chess_class_get_pupils (class);

  for (guint i = 0; i < g_list_model_get_n_items (pupils); i++)
    {
      g_autoptr (ChessPupil) pupil = g_list_model_get_item (pupils, i);

      for (guint j = 0; j < state->tournament->entrants->len; j++)
        {
          const ChessEntrant *entrant = state->tournament->entrants->pdata[j];

          if (g_str_equal (entrant->name, chess_pupil_get_name (pupil)) &&
              !g_hash_table_contains (state->pupils, GINT_TO_POINTER (entrant->number)) &&
              chess_tournament_state_find_number (state, pupil) == 0)
            link_pupil (state, entrant->number, pupil);
        }
    }
}

static void
set_name (ChessEntrant *entrant, char *name)
{
  g_free (entrant->name);
  entrant->name = name;
}

void
chess_tournament_players_rename (ChessTournamentState *state, ChessClass *class)
{
  GHashTableIter iter;
  gpointer number, id;

  g_hash_table_iter_init (&iter, state->pupils);
  while (g_hash_table_iter_next (&iter, &number, &id))
    {
      ChessPupil *pupil = chess_class_find_pupil (class, id);

      if (pupil != NULL)
        set_name (chess_tournament_find_entrant (state->tournament, GPOINTER_TO_INT (number)),
                  g_strdup (chess_pupil_get_name (pupil)));
    }
}

void
chess_tournament_players_excuse (ChessTournamentState *state, int number, ChessRoundResult bye)
{
  ChessEntrant *entrant = chess_tournament_find_entrant (state->tournament, number);
  int round = chess_tournament_count_rounds (state->tournament);

  if (entrant == NULL || round == CHESS_TOURNAMENT_MAX_ROUNDS)
    return;

  entrant->rounds[round].result = bye;
  if (round == 0 && bye == CHESS_ROUND_ZERO_BYE)
    {
      g_hash_table_remove (state->pupils, GINT_TO_POINTER (number));
      g_ptr_array_remove (state->tournament->entrants, entrant);
      suggest_system (state);
    }
}

void
chess_tournament_players_forget (ChessTournamentState *state, int number)
{
  ChessEntrant *entrant = chess_tournament_find_entrant (state->tournament, number);

  for (int round = 0; round < CHESS_TOURNAMENT_MAX_ROUNDS; round++)
    if (entrant->rounds[round].result == CHESS_ROUND_PENDING)
      chess_tournament_set_result (state->tournament, round, number, CHESS_ROUND_FORFEIT_LOSS);
  set_name (entrant, g_strdup_printf ("#%d", number));
  g_clear_pointer (&entrant->line, g_free);
  g_hash_table_remove (state->pupils, GINT_TO_POINTER (number));
  chess_tournament_players_excuse (state, number, CHESS_ROUND_ZERO_BYE);
}

void
chess_tournament_players_advance (ChessTournamentState *state, const GArray *pairings)
{
  ChessTournament *tournament = state->tournament;
  int round = chess_tournament_count_rounds (tournament);

  /* Past the last round too, which may be taken back or followed by another. */
  for (guint i = 0; round + 1 < CHESS_TOURNAMENT_MAX_ROUNDS && i < tournament->entrants->len; i++)
    {
      ChessRoundEntry *entry = &((ChessEntrant *) tournament->entrants->pdata[i])->rounds[round];

      if (entry[0].result != CHESS_ROUND_NONE && entry[1].result == CHESS_ROUND_NONE)
        entry[1].result = CHESS_ROUND_ZERO_BYE;
    }
  chess_tournament_add_round (tournament, pairings);
}

void
chess_tournament_players_retreat (ChessTournamentState *state)
{
  ChessTournament *tournament = state->tournament;
  int round = chess_tournament_count_rounds (tournament) - 1;

  chess_tournament_remove_round (tournament);
  for (guint i = 0;
       round >= 0 && round + 1 < CHESS_TOURNAMENT_MAX_ROUNDS && i < tournament->entrants->len; i++)
    {
      ChessRoundEntry *entry = &((ChessEntrant *) tournament->entrants->pdata[i])->rounds[round];

      if (entry[0].result != CHESS_ROUND_HALF_BYE)
        entry[0] = entry[1];
      entry[1] = (ChessRoundEntry){ CHESS_ROUND_NONE };
    }
}
