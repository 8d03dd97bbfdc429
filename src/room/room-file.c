/* The room as lines of a file: its members, then its games. */

#include <string.h>

#include "room/identity.h"
#include "room/room.h"

static void
append_line (GString *lines, char *line)
{
  g_string_append_c (g_string_append (lines, line), '\n');
  g_free (line);
}

void
chess_room_write (ChessRoom *self, GString *lines)
{
  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *member = self->members->pdata[i];
      ChessPacket packet = chess_room_describe_member (member);

      packet.token = member->token;
      packet.table = member->at != NULL ? member->at->id : NULL;
      if (!member->knocking)
        append_line (lines, chess_packet_print (&packet));
    }
  for (guint i = 0; i < self->tables->len; i++)
    {
      ChessTable *table = self->tables->pdata[i];

      if (table->offered_by == NULL)
        append_line (lines,
                     chess_table_print_game (table, chess_room_describe_table (table), TRUE));
    }
}

static gboolean
read_game (ChessRoom *self, const ChessPacket *line)
{
  g_autoptr (ChessRecord) record = chess_packet_read_record (line);
  ChessTable *table;

  if (record == NULL || !chess_is_hex (line->table, CHESS_SECRET_LENGTH))
    return FALSE;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    chess_seat_init (&record->seats[color], "human", line->names[color]);
  table = chess_room_add_table (self, g_steal_pointer (&record),
                                chess_room_find_member (self, line->players[CHESS_WHITE]),
                                chess_room_find_member (self, line->players[CHESS_BLACK]));
  g_strlcpy (table->id, line->table, CHESS_SECRET_LENGTH + 1);
  table->undone = line->undone;
  table->help = line->help;
  return TRUE;
}

static gboolean
read_member (ChessRoom *self, const ChessPacket *line)
{
  if (line->type != CHESS_PACKET_MEMBER || !chess_is_hex (line->token, CHESS_SECRET_LENGTH) ||
      self->members->len >= CHESS_ROOM_MAX_MEMBERS)
    return FALSE;

  chess_room_add_member (self, line->member, line->name, line->token)->muted = line->muted;
  return TRUE;
}

gboolean
chess_room_read (ChessRoom *self, char **lines)
{
  g_autoptr (GPtrArray) members =
      g_ptr_array_new_with_free_func ((GDestroyNotify) chess_packet_unref);
  gboolean whole = TRUE;

  for (; *lines != NULL; lines++)
    {
      g_autoptr (ChessPacket) line = chess_packet_parse (*lines, strlen (*lines));

      if (line == NULL)
        whole &= *g_strstrip (*lines) == '\0';
      else if (read_member (self, line))
        g_ptr_array_add (members, g_steal_pointer (&line));
      else
        whole &= line->type == CHESS_PACKET_GAME && read_game (self, line);
    }

  for (guint i = 0; i < members->len; i++)
    {
      const ChessPacket *line = members->pdata[i];

      chess_room_find_member (self, line->member)->at = chess_room_find_table (self, line->table);
    }
  return whole;
}
