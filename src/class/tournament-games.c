#include "class/tournament-games.h"

#define MINUTE (G_TIME_SPAN_MINUTE / G_TIME_SPAN_MILLISECOND)

static ChessPupil *
find_free_pupil (ChessTournamentState *state, ChessMeeting *meeting, int number)
{
  const char *id = g_hash_table_lookup (state->pupils, GINT_TO_POINTER (number));
  ChessPupil *pupil =
      id != NULL ? chess_class_find_pupil (chess_meeting_get_class (meeting), id) : NULL;

  return pupil != NULL && chess_meeting_is_free (meeting, pupil) ? pupil : NULL;
}

/* A game that has begun keeps its players busy, so it is never among these. */
static GArray *
list_ready (ChessTournamentState *state, ChessMeeting *meeting, int *round)
{
  GArray *ready = g_array_new (FALSE, FALSE, sizeof (ChessPairing));

  *round = state->tournament != NULL && state->in_room
               ? chess_tournament_find_unfinished_round (state->tournament)
               : -1;
  for (guint i = 0; *round >= 0 && i < state->tournament->entrants->len; i++)
    {
      const ChessEntrant *entrant = state->tournament->entrants->pdata[i];
      const ChessRoundEntry *entry = &entrant->rounds[*round];

      if (entry->result == CHESS_ROUND_PENDING && entry->white &&
          find_free_pupil (state, meeting, entrant->number) != NULL &&
          find_free_pupil (state, meeting, entry->opponent) != NULL)
        g_array_append_vals (ready, &(ChessPairing){ entrant->number, entry->opponent }, 1);
    }
  return ready;
}

gboolean
chess_tournament_games_can_start (ChessTournamentState *state, ChessMeeting *meeting)
{
  int round;
  g_autoptr (GArray) ready = list_ready (state, meeting, &round);

  return ready->len > 0;
}

void
chess_tournament_games_start (ChessTournamentState *state, ChessMeeting *meeting)
{
  int round;
  g_autoptr (GArray) ready = list_ready (state, meeting, &round);
  g_autoptr (ChessRecord) record = NULL;
  ChessPosition start;

  chess_position_init_standard (&start);
  record = chess_record_new (&start, (ChessTimeControl){ state->minutes * MINUTE });
  for (guint i = 0; i < ready->len; i++)
    {
      ChessPairing pairing = g_array_index (ready, ChessPairing, i);
      ChessRoomGame game = { chess_meeting_start_game (
                                 meeting, find_free_pupil (state, meeting, pairing.white),
                                 find_free_pupil (state, meeting, pairing.black), record),
                             round, pairing.white };

      if (game.id != NULL)
        g_array_append_val (state->games, game);
    }
}

static ChessRoundResult
get_result (const ChessTournamentState *state, const ChessRoomGame *game)
{
  const ChessEntrant *white =
      game->white != 0 ? chess_tournament_find_entrant (state->tournament, game->white) : NULL;

  return white != NULL ? white->rounds[game->round].result : CHESS_ROUND_NONE;
}

static const ChessRoundResult for_white[] = {
  [CHESS_RESULT_WHITE_WINS] = CHESS_ROUND_WIN,
  [CHESS_RESULT_BLACK_WINS] = CHESS_ROUND_LOSS,
  [CHESS_RESULT_DRAW] = CHESS_ROUND_DRAW,
};

static void
take_result (ChessTournamentState *state, const ChessRoomGame *game, ChessResult result)
{
  if (result == CHESS_RESULT_NONE)
    chess_tournament_call_off (state->tournament, game->round, game->white);
  else
    chess_tournament_set_result (state->tournament, game->round, game->white, for_white[result]);
}

static void
give_result (ChessMeeting *meeting, const char *id, ChessRoundResult result)
{
  ChessResult outcome = CHESS_RESULT_DRAW;

  while (outcome != CHESS_RESULT_NONE && for_white[outcome] != result)
    outcome--;
  chess_meeting_decide_game (meeting, id, outcome);
}

gboolean
chess_tournament_games_settle (ChessTournamentState *state, ChessMeeting *meeting)
{
  guint before = state->games->len;

  for (guint i = before; chess_meeting_get_room (meeting) != NULL && i-- > 0;)
    {
      const ChessRoomGame *entry = &g_array_index (state->games, ChessRoomGame, i);
      ChessGame *game = chess_meeting_find_game (meeting, entry->id);
      ChessRoundResult result = get_result (state, entry);

      if (game != NULL && result != CHESS_ROUND_PENDING)
        give_result (meeting, entry->id, result);
      else if (game != NULL && chess_game_is_over (game))
        take_result (state, entry, chess_game_get_record (game)->outcome.result);
      else if (game != NULL)
        continue;
      g_array_remove_index (state->games, i);
    }
  return state->games->len != before;
}

void
chess_tournament_games_disown (ChessTournamentState *state, int round)
{
  for (guint i = 0; i < state->games->len; i++)
    if (g_array_index (state->games, ChessRoomGame, i).round >= round)
      g_array_index (state->games, ChessRoomGame, i).white = 0;
}

GHashTable *
chess_tournament_games_list (const ChessTournamentState *state)
{
  GHashTable *numbers = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < state->games->len; i++)
    {
      const ChessRoomGame *game = &g_array_index (state->games, ChessRoomGame, i);

      if (get_result (state, game) == CHESS_ROUND_PENDING)
        g_hash_table_add (numbers, GINT_TO_POINTER (game->white));
    }
  return numbers;
}
