#include "room/status.h"

#include <glib/gi18n.h>

#include "room/reasons.h"

char *
chess_room_describe_status (ChessRoomClient *client)
{
  switch (chess_room_client_get_state (client))
    {
    case CHESS_ROOM_CONNECTING:
      return g_strdup (_ ("Connecting…"));
    case CHESS_ROOM_KNOCKING:
      return g_strdup (_ ("You have knocked. Wait for the host to let you in."));
    case CHESS_ROOM_INSIDE:
      /* Translators: %s is the name of a room, which is most often the name of its host. */
      return g_strdup_printf (_ ("Connected to the room “%s”"),
                              chess_room_client_get_room_name (client));
    case CHESS_ROOM_RECONNECTING:
      return g_strdup (_ ("The room is out of reach. Trying again…"));
    default:
      return g_strdup (chess_room_describe_reason (chess_room_client_get_reason (client)));
    }
}

char *
chess_room_describe_notice (ChessRoomClient *client)
{
  ChessRoster *roster = chess_room_client_get_roster (client);
  const ChessTableInfo *table = &chess_room_client_get_game_info (client)->table;

  if (chess_game_is_over (chess_room_client_get_game (client)))
    return NULL;
  if (chess_room_client_get_state (client) != CHESS_ROOM_INSIDE)
    return chess_room_describe_status (client);
  if (chess_room_client_get_slide (client) != NULL &&
      chess_table_info_seats (table, chess_roster_get_me (roster)))
    return g_strdup (_ ("Your game is paused while the host shows a board."));
  if (table->state == CHESS_TABLE_STATE_BOARD)
    return chess_roster_find_table (roster, table->id) == NULL
               ? g_strdup (_ ("The host has put this board away."))
               : NULL;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      ChessMemberItem *player = chess_roster_find_member (roster, table->players[color]);

      if (player != NULL && chess_member_item_is (player, CHESS_MEMBER_AWAY))
        /* Translators: %s is a person's name. */
        return g_strdup_printf (_ ("%s has lost the connection. Wait for them to come back."),
                                chess_member_item_get_name (player));
    }
  return NULL;
}
