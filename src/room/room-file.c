#include "room/room-file.h"

#include <string.h>

#include "room/identity.h"

#define FILE_VERSION 1
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct
{
  ChessPacket packet;
  gint64 version, port;
  const char *name, *pem, *secret, *host_token;
  gboolean locked, phrases_only;
} RoomLine;

CHESS_DEFINE_LINE (RoomLine,
                   "room",
                   CHESS_FIELD (RoomLine, "version", version),
                   CHESS_FIELD (RoomLine, "port", port),
                   CHESS_FIELD (RoomLine, "name", name),
                   CHESS_FIELD (RoomLine, "text", pem),
                   CHESS_FIELD (RoomLine, "secret", secret),
                   CHESS_FIELD (RoomLine, "token", host_token),
                   CHESS_FIELD (RoomLine, "locked", locked),
                   CHESS_FIELD (RoomLine, "phrases-only", phrases_only))

typedef struct
{
  ChessPacket packet;
  const char *id, *name, *token, *table;
  gboolean muted;
} MemberLine;

CHESS_DEFINE_LINE (MemberLine,
                   "member",
                   CHESS_FIELD (MemberLine, "member", id),
                   CHESS_FIELD (MemberLine, "name", name),
                   CHESS_FIELD (MemberLine, "token", token),
                   CHESS_FIELD (MemberLine, "table", table),
                   CHESS_FIELD (MemberLine, "muted", muted))

typedef struct
{
  ChessPacket packet;
  ChessGameInfo game;
  const char *times;
  gboolean adjourned;
} GameLine;

CHESS_DEFINE_LINE (GameLine,
                   "game",
                   CHESS_GROUP_FIELD (GameLine, game, chess_game_info_fields),
                   CHESS_FIELD (GameLine, "times", times),
                   CHESS_FIELD (GameLine, "adjourned", adjourned))

static void
append_line (GString *text, const ChessPacket *line)
{
  g_autofree char *json = chess_packet_print (line);

  g_string_append_c (g_string_append (text, json), '\n');
}

static void
append_game (GString *text, const ChessTable *table)
{
  const ChessRecord *record = chess_game_get_record (table->game);
  g_autofree char *times = record->control.base > 0 ? chess_record_dup_times (record) : NULL;
  g_autoptr (GStringChunk) strings = g_string_chunk_new (CHESS_FEN_SIZE);

  append_line (text, CHESS_PACKET (GameLine, chess_table_describe_game (table, strings), times,
                                   table->adjourned));
}

char *
chess_room_file_print (ChessRoom *room, const char *pem, guint16 port)
{
  GString *text = g_string_new (NULL);

  append_line (text, CHESS_PACKET (RoomLine, FILE_VERSION, port, room->name, pem, room->secret,
                                   room->host_token, room->locked, room->phrases_only));
  for (guint i = 0; i < room->members->len; i++)
    {
      ChessMember *member = room->members->pdata[i];
      ChessTable *at = member->at != NULL && member->at->slide != NULL
                           ? chess_room_find_game (room, member)
                           : member->at;

      if (!member->knocking)
        append_line (text, CHESS_PACKET (MemberLine, member->id, member->name, member->token,
                                         at != NULL ? at->id : NULL, member->muted));
    }
  for (guint i = 0; i < room->tables->len; i++)
    {
      ChessTable *table = room->tables->pdata[i];

      if (table->offered_by == NULL && table->slide == NULL)
        append_game (text, table);
    }
  return g_string_free (text, FALSE);
}

static gboolean
read_game (ChessRoom *room, const char *text)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse_as (&GameLine_type, text, strlen (text));
  const GameLine *line = CHESS_PACKET_AS (GameLine, packet);
  g_autoptr (ChessRecord) record =
      line != NULL ? chess_game_info_create_record (&line->game, line->times) : NULL;
  ChessTable *table;

  if (record == NULL || !chess_is_hex (line->game.table.id, CHESS_SECRET_LENGTH))
    return FALSE;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    chess_seat_init (&record->seats[color], "human", line->game.names[color]);
  table =
      chess_room_add_table (room, g_steal_pointer (&record),
                            chess_room_find_member (room, line->game.table.players[CHESS_WHITE]),
                            chess_room_find_member (room, line->game.table.players[CHESS_BLACK]));
  g_strlcpy (table->id, line->game.table.id, CHESS_SECRET_LENGTH + 1);
  table->undone = line->game.undone;
  table->help = line->game.help;
  table->adjourned = line->adjourned;
  return TRUE;
}

/* Their table comes later in the file, so the line is added to @members. */
static gboolean
read_member (ChessRoom *room, const char *text, GPtrArray *members)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse_as (&MemberLine_type, text, strlen (text));
  const MemberLine *line = CHESS_PACKET_AS (MemberLine, packet);

  if (line == NULL || !chess_is_hex (line->token, CHESS_SECRET_LENGTH) ||
      room->members->len >= CHESS_ROOM_MAX_MEMBERS)
    return FALSE;

  chess_room_add_member (room, line->id, line->name, line->token)->muted = line->muted;
  g_ptr_array_add (members, g_steal_pointer (&packet));
  return TRUE;
}

static gboolean
read_body (ChessRoom *room, char **lines)
{
  g_autoptr (GPtrArray) members =
      g_ptr_array_new_with_free_func ((GDestroyNotify) chess_packet_unref);
  gboolean whole = TRUE;

  for (; *lines != NULL; lines++)
    whole &= *g_strstrip (*lines) == '\0' || read_member (room, *lines, members) ||
             read_game (room, *lines);

  for (guint i = 0; i < members->len; i++)
    {
      const MemberLine *line = members->pdata[i];

      chess_room_find_member (room, line->id)->at = chess_room_find_table (room, line->table);
    }
  return whole;
}

GTlsCertificate *
chess_room_file_parse (
    ChessRoom *room, const char *text, char **pem, guint16 *port, gboolean *damaged)
{
  g_auto (GStrv) lines = g_strsplit_set (
      text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0), "\r\n", -1);
  g_autoptr (ChessPacket) packet =
      lines[0] != NULL ? chess_packet_parse_as (&RoomLine_type, lines[0], strlen (lines[0])) : NULL;
  const RoomLine *head = CHESS_PACKET_AS (RoomLine, packet);
  GTlsCertificate *certificate = NULL;

  if (head != NULL && head->version == FILE_VERSION &&
      chess_is_hex (head->secret, CHESS_SECRET_LENGTH) && strstr (head->pem, "PRIVATE KEY") != NULL)
    certificate = g_tls_certificate_new_from_pem (head->pem, -1, NULL);
  *damaged = certificate == NULL;
  if (certificate == NULL)
    return NULL;

  *pem = g_strdup (head->pem);
  *port = head->port;
  room->secret = g_strdup (head->secret);
  room->locked = head->locked;
  room->phrases_only = head->phrases_only;
  if (room->host_token != NULL && chess_is_hex (head->host_token, CHESS_SECRET_LENGTH))
    g_strlcpy (room->host_token, head->host_token, CHESS_SECRET_LENGTH + 1);
  *damaged = !read_body (room, lines + 1);
  return certificate;
}
