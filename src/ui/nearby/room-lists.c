#include "ui/nearby/room-lists.h"

#include <glib/gi18n.h>

#include "ui/nearby/calls.h"
#include "ui/nearby/room-row.h"

gboolean
chess_room_is_playing (ChessRoomClient *client, const char *member)
{
  const GPtrArray *tables = chess_room_client_get_view (client)->tables;

  for (guint i = 0; i < tables->len; i++)
    if (g_str_equal (((ChessPacket *) tables->pdata[i])->state, "playing") &&
        chess_packet_seats (tables->pdata[i], member))
      return TRUE;
  return FALSE;
}

int
chess_room_list_knocks (GtkListBox *list, ChessRoomClient *client)
{
  const GPtrArray *members = chess_room_client_get_view (client)->members;
  int length = 0;

  for (guint i = 0; i < members->len; i++)
    {
      const ChessPacket *member = members->pdata[i];
      ChessRowContent row = { member->name, .target = member->member,
                              .yes = { _ ("Let In"), "app.room-admit" },
                              .no = { _ ("Decline"), "app.room-remove" }, .urgent = TRUE };

      if (member->knocking)
        chess_room_rows_set (list, length++, &row);
    }
  chess_room_rows_truncate (list, length);
  return length;
}

static char *
describe_person (ChessRoomClient *client, const ChessPacket *member, gboolean muted)
{
  const char *words[6] = { NULL };
  int n = 0;

  if (g_str_equal (member->member, chess_room_client_get_view (client)->me))
    words[n++] = _ ("You");
  if (member->host)
    /* Translators: the person who opened a room. */
    words[n++] = _ ("Host");
  if (!member->online)
    words[n++] = _ ("Away");
  if (chess_room_is_playing (client, member->member))
    words[n++] = _ ("Playing");
  if (muted || member->muted)
    words[n++] = _ ("Muted");
  return n > 0 ? g_strjoinv (" · ", (char **) words) : NULL;
}

static void
set_person (GtkListBox *list, int index, ChessRoomClient *client, const ChessPacket *member)
{
  const ChessPacket *me =
      chess_room_client_find_member (client, chess_room_client_get_view (client)->me);
  gboolean muted = chess_chat_is_muted (chess_room_client_get_chat (client), member->member);
  g_autofree char *subtitle = describe_person (client, member, muted);
  ChessRowContent row = { member->name, subtitle, .target = member->member };

  if (me != NULL && member != me)
    {
      if (member->online && !chess_room_is_playing (client, member->member) &&
          !chess_room_is_playing (client, me->member))
        row.yes = (ChessRowChoice){ _ ("Challenge"), "room.offer" };
      row.more[0] = (ChessRowChoice){ muted ? _ ("Unmute") : _ ("Mute"), "room.mute" };
      if (me->host)
        {
          row.more[1] =
              (ChessRowChoice){ member->muted ? _ ("Let Them Chat") : _ ("Stop Them Chatting"),
                                "app.room-mute" };
          row.more[2] = (ChessRowChoice){ _ ("Remove From Room"), "app.room-remove" };
        }
    }
  chess_room_rows_set (list, index, &row);
}

int
chess_room_list_people (GtkListBox *list, ChessRoomClient *client)
{
  const GPtrArray *members = chess_room_client_get_view (client)->members;
  int length = 0;

  for (guint i = 0; i < members->len; i++)
    if (!((ChessPacket *) members->pdata[i])->knocking)
      set_person (list, length++, client, members->pdata[i]);
  chess_room_rows_truncate (list, length);
  return length;
}

static const char *
get_name (ChessRoomClient *client, const char *id)
{
  const ChessPacket *member = chess_room_client_find_member (client, id);

  return member != NULL ? member->name : "…";
}

static char *
describe_terms (const ChessPacket *table)
{
  GString *terms = g_string_new (table->base == 0 ? _ ("No clock") : NULL);

  if (table->base > 0)
    /* Translators: minutes for each player, and seconds added after each move. */
    g_string_append_printf (terms, _ ("%d min + %d s"), (int) (table->base / 60000),
                            (int) (table->increment / 1000));
  if (table->chess960)
    g_string_append_printf (terms, " · %s", _ ("Chess960"));
  return g_string_free (terms, FALSE);
}

/* Returns the title, or NULL for an offer that is not this person's business. */
static char *
describe_offer (ChessRoomClient *client, const ChessPacket *table, ChessRowContent *row)
{
  const char *me = chess_room_client_get_view (client)->me;
  const char *name = get_name (client, table->member);

  if (g_str_equal (table->member, me))
    {
      row->yes = (ChessRowChoice){ _ ("Cancel"), "app.room-cancel" };
      return g_strdup (_ ("Waiting for someone to accept your game…"));
    }

  row->yes = (ChessRowChoice){ _ ("Accept"), "app.room-take" };
  row->urgent = TRUE;
  if (chess_packet_seats (table, ""))
    /* Translators: %s is a person's name. */
    return g_strdup_printf (_ ("%s will play anyone."), name);
  row->no = (ChessRowChoice){ _ ("Decline"), "app.room-cancel" };
  return chess_packet_seats (table, me) ? chess_calls_describe_challenge (name) : NULL;
}

static char *
describe_game (ChessRoomClient *client, const ChessPacket *table, ChessRowContent *row)
{
  gboolean mine = chess_packet_seats (table, chess_room_client_get_view (client)->me);

  row->yes = (ChessRowChoice){ mine ? _ ("Go to Board") : _ ("Watch"), "app.room-watch" };
  row->urgent = mine;
  if (g_str_equal (table->state, "board"))
    {
      if (mine)
        row->no = (ChessRowChoice){ _ ("Put the Board Away"), "app.room-cancel" };
      row->subtitle = NULL;
      return g_strdup (_ ("The host’s board"));
    }
  return g_strdup_printf ("%s – %s", get_name (client, table->players[CHESS_WHITE]),
                          get_name (client, table->players[CHESS_BLACK]));
}

int
chess_room_list_tables (GtkListBox *list, ChessRoomClient *client)
{
  const GPtrArray *tables = chess_room_client_get_view (client)->tables;
  int length = 0;

  for (guint i = 0; i < tables->len; i++)
    {
      const ChessPacket *table = tables->pdata[i];
      g_autofree char *terms = describe_terms (table);
      ChessRowContent row = { .subtitle = terms, .target = table->table };
      g_autofree char *title = g_str_equal (table->state, "offered")
                                   ? describe_offer (client, table, &row)
                                   : describe_game (client, table, &row);

      row.title = title;
      if (title != NULL && !g_str_equal (table->state, "over"))
        chess_room_rows_set (list, length++, &row);
    }
  chess_room_rows_truncate (list, length);
  return length;
}
