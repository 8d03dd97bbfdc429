/* Fills in a record's players, date and id. */

#include "lichess/records.h"

#define ID_PREFIX "lichess:"

static void
fill_seat (ChessSeat *seat, JsonNode *player, gboolean user)
{
  int level = chess_field_number (player, "aiLevel");

  seat->kind = user ? CHESS_SEAT_HUMAN : CHESS_SEAT_REMOTE;
  seat->name =
      level > 0 ? g_strdup_printf ("Stockfish %d", level) : chess_lichess_dup_name (player, "name");
}

ChessRecord *
chess_lichess_record_new (JsonNode *message,
                          const ChessPosition *start,
                          ChessTimeControl control,
                          ChessColor user)
{
  JsonNode *created = chess_field (message, "createdAt");
  ChessRecord *record;

  /* Lichess has clocks that start from nothing, which to us would mean no clock. */
  control.base = control.base > 0 ? control.base : control.increment;
  record = chess_record_new (start, control);
  record->origin = CHESS_ORIGIN_LICHESS;
  if (created != NULL && json_node_get_value_type (created) == G_TYPE_INT64)
    record->started = CLAMP (json_node_get_int (created) / 1000, 0, record->started);
  fill_seat (&record->seats[CHESS_WHITE], chess_field (message, "white"), user == CHESS_WHITE);
  fill_seat (&record->seats[CHESS_BLACK], chess_field (message, "black"), user == CHESS_BLACK);
  return record;
}

void
chess_lichess_record_set_id (ChessRecord *record, const char *game_id, const char *learner)
{
  g_free (record->id);
  record->id = g_strconcat (ID_PREFIX, game_id, ":", learner, NULL);
}

char *
chess_lichess_dup_game_id (const char *record_id, const char *learner)
{
  g_auto (GStrv) parts = g_strsplit (record_id, ":", 3);

  if (!g_str_has_prefix (record_id, ID_PREFIX) || g_strcmp0 (parts[2], learner) != 0 ||
      !chess_lichess_is_name (parts[1]))
    return NULL;
  return g_strdup (parts[1]);
}
