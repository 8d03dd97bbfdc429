/* The file is lines of JSON, then an empty line, then TRF. */

#include "class/tournament-state.h"

#include <string.h>

#include "room/packet.h"
#include "tournament/trf.h"

#define FILE_VERSION 1

typedef struct
{
  ChessPacket packet;
  gint64 version, minutes;
  gboolean begun, chosen, in_room;
} HeadLine;

CHESS_DEFINE_LINE (HeadLine,
                   "tournament",
                   CHESS_FIELD (HeadLine, "version", version),
                   CHESS_FIELD (HeadLine, "minutes", minutes),
                   CHESS_FIELD (HeadLine, "begun", begun),
                   CHESS_FIELD (HeadLine, "chosen", chosen),
                   CHESS_FIELD (HeadLine, "in-room", in_room))

typedef struct
{
  ChessPacket packet;
  gint64 number;
  const char *pupil;
} PlayerLine;

CHESS_DEFINE_LINE (PlayerLine,
                   "player",
                   CHESS_FIELD (PlayerLine, "number", number),
                   CHESS_FIELD (PlayerLine, "pupil", pupil))

typedef struct
{
  ChessPacket packet;
  const char *id;
  gint64 round, white;
} GameLine;

CHESS_DEFINE_LINE (GameLine,
                   "game",
                   CHESS_FIELD (GameLine, "id", id),
                   CHESS_FIELD (GameLine, "round", round),
                   CHESS_FIELD (GameLine, "white", white))

static void
clear_game (gpointer game)
{
  g_free (((ChessRoomGame *) game)->id);
}

void
chess_tournament_state_init (ChessTournamentState *self)
{
  *self = (ChessTournamentState){
    .pupils = g_hash_table_new_full (NULL, NULL, NULL, g_free),
    .games = g_array_new (FALSE, FALSE, sizeof (ChessRoomGame)),
    .in_room = TRUE,
  };
  g_array_set_clear_func (self->games, clear_game);
}

void
chess_tournament_state_clear (ChessTournamentState *self)
{
  g_clear_pointer (&self->tournament, chess_tournament_free);
  g_clear_pointer (&self->pupils, g_hash_table_unref);
  g_clear_pointer (&self->games, g_array_unref);
}

static const ChessEntrant *
find_entrant (const ChessTournamentState *self, gint64 number)
{
  return self->tournament != NULL && number <= G_MAXINT
             ? chess_tournament_find_entrant (self->tournament, (int) number)
             : NULL;
}

static void
read_player (ChessTournamentState *self, const char *text)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse_as (&PlayerLine_type, text, strlen (text));
  const PlayerLine *line = CHESS_PACKET_AS (PlayerLine, packet);

  if (line != NULL && find_entrant (self, line->number) != NULL)
    g_hash_table_insert (self->pupils, GINT_TO_POINTER (line->number), g_strdup (line->pupil));
}

static void
read_game (ChessTournamentState *self, const char *text)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse_as (&GameLine_type, text, strlen (text));
  const GameLine *line = CHESS_PACKET_AS (GameLine, packet);
  const ChessEntrant *white;
  ChessRoomGame game;

  if (line == NULL || line->round >= CHESS_TOURNAMENT_MAX_ROUNDS)
    return;

  white = find_entrant (self, line->white);
  game =
      (ChessRoomGame){ g_strdup (line->id), (int) line->round, white != NULL ? white->number : 0 };
  g_array_append_val (self->games, game);
}

gboolean
chess_tournament_state_parse (ChessTournamentState *self, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "\n\n", 2);
  g_autoptr (ChessPacket) packet =
      chess_packet_parse_as (&HeadLine_type, text, strcspn (text, "\n"));
  const HeadLine *head = CHESS_PACKET_AS (HeadLine, packet);
  g_autoptr (ChessTournament) tournament = NULL;
  g_auto (GStrv) lines = NULL;

  if (head == NULL || head->version != FILE_VERSION || g_strv_length (parts) != 2)
    return FALSE;
  if (head->begun)
    tournament = chess_trf_parse (parts[1], NULL);
  if (head->begun && (tournament == NULL || tournament->entrants->len > CHESS_ARBITER_MAX_PLAYERS))
    return FALSE;

  self->tournament = g_steal_pointer (&tournament);
  self->minutes = (int) MIN (head->minutes, CHESS_ARBITER_MAX_MINUTES);
  self->chosen = head->chosen;
  self->in_room = head->in_room;
  lines = g_strsplit (parts[0], "\n", -1);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      read_player (self, *line);
      read_game (self, *line);
    }
  return TRUE;
}

static void
append_line (GString *text, const ChessPacket *line)
{
  g_autofree char *json = chess_packet_print (line);

  g_string_append_c (g_string_append (text, json), '\n');
}

char *
chess_tournament_state_print (const ChessTournamentState *self)
{
  gboolean begun = self->tournament != NULL && self->tournament->entrants->len > 0;
  g_autofree char *trf = begun ? chess_trf_write (self->tournament) : g_strdup ("");
  GString *text = g_string_new (NULL);
  GHashTableIter iter;
  gpointer number, id;

  append_line (text, CHESS_PACKET (HeadLine, FILE_VERSION, self->minutes, begun, self->chosen,
                                   self->in_room));
  g_hash_table_iter_init (&iter, self->pupils);
  while (g_hash_table_iter_next (&iter, &number, &id))
    append_line (text, CHESS_PACKET (PlayerLine, GPOINTER_TO_INT (number), id));
  for (guint i = 0; i < self->games->len; i++)
    {
      const ChessRoomGame *game = &g_array_index (self->games, ChessRoomGame, i);

      append_line (text, CHESS_PACKET (GameLine, game->id, game->round, game->white));
    }
  return g_string_free (g_string_append (g_string_append_c (text, '\n'), trf), FALSE);
}

int
chess_tournament_state_find_number (const ChessTournamentState *self, ChessPupil *pupil)
{
  GHashTableIter iter;
  gpointer number, id;

  g_hash_table_iter_init (&iter, self->pupils);
  while (g_hash_table_iter_next (&iter, &number, &id))
    if (g_str_equal (id, chess_pupil_get_id (pupil)))
      return GPOINTER_TO_INT (number);
  return 0;
}
