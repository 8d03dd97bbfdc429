#include "room/room.h"

#include "room/identity.h"

static void
member_free (gpointer data)
{
  ChessMember *member = data;

  g_free (member->id);
  g_free (member->name);
  g_free (member->token);
  g_free (member);
}

void
chess_room_init (ChessRoom *self, void (*changed) (gpointer owner), gpointer owner)
{
  *self = (ChessRoom){
    .members = g_ptr_array_new_with_free_func (member_free),
    .tables = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_table_free),
    .attempts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .changed = changed,
    .owner = owner,
  };
}

void
chess_room_clear (ChessRoom *self)
{
  g_ptr_array_unref (self->tables);
  g_ptr_array_unref (self->members);
  g_hash_table_unref (self->attempts);
  g_free (self->name);
  g_free (self->secret);
  g_free (self->host_token);
}

ChessMember *
chess_room_find_member (ChessRoom *self, const char *id)
{
  for (guint i = 0; i < self->members->len; i++)
    if (g_str_equal (((ChessMember *) self->members->pdata[i])->id, id))
      return self->members->pdata[i];
  return NULL;
}

ChessTable *
chess_room_find_table (ChessRoom *self, const char *id)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (g_str_equal (((ChessTable *) self->tables->pdata[i])->id, id))
      return self->tables->pdata[i];
  return NULL;
}

ChessTable *
chess_room_find_board (ChessRoom *self)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (((ChessTable *) self->tables->pdata[i])->board)
      return self->tables->pdata[i];
  return NULL;
}

static gboolean
is_played_by (gconstpointer table, gconstpointer member)
{
  return chess_table_seats (table, member) && chess_table_is_playing (table);
}

ChessTable *
chess_room_find_game (ChessRoom *self, const ChessMember *member)
{
  guint index;

  return g_ptr_array_find_with_equal_func (self->tables, member, is_played_by, &index)
             ? self->tables->pdata[index]
             : NULL;
}

static void
broadcast (ChessRoom *self, const ChessPacket *packet, gboolean host_only)
{
  g_autofree char *text = chess_packet_print (packet);

  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *member = self->members->pdata[i];

      if (member->link != NULL && !member->knocking && (member->host || !host_only))
        chess_link_send_text (member->link, text);
    }
  self->changed (self->owner);
}

static const char *
get_id (const ChessMember *member)
{
  return member != NULL ? member->id : NULL;
}

ChessPacket
chess_room_describe_member (const ChessMember *member)
{
  return (ChessPacket){ CHESS_PACKET_MEMBER,           .member = member->id,
                        .name = member->name,          .host = member->host,
                        .muted = member->muted,        .knocking = member->knocking,
                        .online = member->link != NULL };
}

ChessPacket
chess_room_describe_table (const ChessTable *table)
{
  const ChessRecord *record = chess_game_get_record (table->game);

  return (ChessPacket){
    CHESS_PACKET_TABLE,
    .table = table->id,
    .state = chess_table_get_state (table),
    .member = get_id (table->offered_by),
    .players = { get_id (table->players[CHESS_WHITE]), get_id (table->players[CHESS_BLACK]) },
    .base = record->control.base,
    .increment = record->control.increment,
    .chess960 = chess_history_get_current (record->history)->setup.chess960,
  };
}

static ChessPacket
describe_rules (ChessRoom *self)
{
  return (ChessPacket){ CHESS_PACKET_RULES, .locked = self->locked,
                        .phrases_only = self->phrases_only };
}

void
chess_room_broadcast_member (ChessRoom *self, const ChessMember *member)
{
  ChessPacket packet = chess_room_describe_member (member);

  broadcast (self, &packet, member->knocking);
}

void
chess_room_broadcast_table (ChessRoom *self, const ChessTable *table)
{
  ChessPacket packet = chess_room_describe_table (table);

  broadcast (self, &packet, FALSE);
}

void
chess_room_broadcast_rules (ChessRoom *self)
{
  ChessPacket packet = describe_rules (self);

  broadcast (self, &packet, FALSE);
}

void
chess_room_send_game (ChessRoom *self, const ChessTable *table, const ChessMember *member)
{
  g_autofree char *text = NULL;

  chess_game_tick (table->game);
  text = chess_table_print_game (table, chess_room_describe_table (table), FALSE);
  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *other = self->members->pdata[i];

      if (other->link != NULL && other->at == table && (member == NULL || other == member))
        chess_link_send_text (other->link, text);
    }
  self->changed (self->owner);
}

/* Moves are told by whoever made them happen; an ending may come from the clock. */
static void
game_changed_cb (ChessGame *game, ChessGameEvent event, ChessRoom *self)
{
  self->changed (self->owner);
  if (!chess_game_is_over (game))
    return;

  for (guint i = 0; i < self->tables->len; i++)
    {
      ChessTable *table = self->tables->pdata[i];

      if (table->game != game)
        continue;
      table->offer = CHESS_ACTION_NONE;
      chess_room_send_game (self, table, NULL);
      chess_room_broadcast_table (self, table);
    }
}

ChessMember *
chess_room_add_member (ChessRoom *self, const char *id, const char *name, const char *token)
{
  ChessMember *member = g_new0 (ChessMember, 1);

  member->id = g_strdup (id);
  member->name = g_strdup (name);
  member->token = g_strdup (token);
  member->host = self->host_token != NULL && chess_secret_matches (self->host_token, token);
  member->away_since = g_get_monotonic_time ();
  g_ptr_array_add (self->members, member);
  return member;
}

void
chess_room_withdraw_offers (ChessRoom *self, ChessMember *member)
{
  for (guint i = self->tables->len; i-- > 0;)
    {
      ChessTable *table = self->tables->pdata[i];

      if (table->offered_by != NULL && chess_table_seats (table, member))
        chess_room_remove_table (self, table);
    }
}

void
chess_room_remove_member (ChessRoom *self, ChessMember *member, const char *reason)
{
  chess_room_withdraw_offers (self, member);
  for (guint i = 0; i < self->tables->len; i++)
    for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
      {
        ChessTable *table = self->tables->pdata[i];

        if (table->players[color] != member)
          continue;
        chess_table_resign (table, color);
        table->players[color] = NULL;
        table->offer = CHESS_ACTION_NONE;
        chess_room_send_game (self, table, NULL);
      }

  if (member->link != NULL)
    chess_link_close (g_steal_pointer (&member->link), reason);
  broadcast (self, &(ChessPacket){ CHESS_PACKET_GONE, .member = member->id }, member->knocking);
  g_ptr_array_remove (self->members, member);
}

ChessTable *
chess_room_add_table (ChessRoom *self, ChessRecord *record, ChessMember *white, ChessMember *black)
{
  ChessTable *table = chess_table_new (record);

  table->players[CHESS_WHITE] = white;
  table->players[CHESS_BLACK] = black;
  table->board = white != NULL && white == black;
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    if (table->players[color] != NULL)
      {
        chess_seat_clear (&record->seats[color]);
        chess_seat_init (&record->seats[color], "human", table->players[color]->name);
      }
  g_signal_connect (table->game, "changed", G_CALLBACK (game_changed_cb), self);
  g_ptr_array_add (self->tables, table);
  return table;
}

void
chess_room_remove_table (ChessRoom *self, ChessTable *table)
{
  broadcast (self, &(ChessPacket){ CHESS_PACKET_GONE, .table = table->id }, FALSE);
  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *member = self->members->pdata[i];

      if (member->at == table)
        chess_room_seat (self, member, chess_room_find_game (self, member));
    }
  g_ptr_array_remove (self->tables, table);
}

ChessTable *
chess_room_start_game (ChessRoom *self, ChessRecord *record, ChessMember *white, ChessMember *black)
{
  ChessTable *table;

  chess_room_withdraw_offers (self, white);
  chess_room_withdraw_offers (self, black);
  table = chess_room_add_table (self, record, white, black);
  chess_room_broadcast_table (self, table);
  chess_room_seat (self, white, table);
  chess_room_seat (self, black, table);
  return table;
}

static gboolean
is_present (const ChessTable *table, ChessColor color)
{
  const ChessMember *player = table->players[color];

  return player != NULL && player->link != NULL && player->at == table;
}

void
chess_room_seat (ChessRoom *self, ChessMember *member, ChessTable *table)
{
  member->at = table;
  if (table == NULL)
    return;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    table->deserted[color] &= !is_present (table, color);
  if (is_present (table, CHESS_WHITE) && is_present (table, CHESS_BLACK))
    chess_game_set_paused (table->game, FALSE);
  chess_room_send_game (self, table,
                        chess_table_seats (table, member) && !table->board ? NULL : member);
}

void
chess_room_welcome (ChessRoom *self, ChessMember *member)
{
  ChessPacket packet = { CHESS_PACKET_WELCOME, CHESS_ROOM_VERSION, .member = member->id,
                         .room = self->name };

  chess_link_send (member->link, &packet);
  packet = describe_rules (self);
  chess_link_send (member->link, &packet);
  for (guint i = 0; i < self->members->len; i++)
    {
      packet = chess_room_describe_member (self->members->pdata[i]);
      if (!packet.knocking || member->host)
        chess_link_send (member->link, &packet);
    }
  for (guint i = 0; i < self->tables->len; i++)
    {
      packet = chess_room_describe_table (self->tables->pdata[i]);
      chess_link_send (member->link, &packet);
    }
  chess_room_broadcast_member (self, member);
  chess_room_seat (self, member, member->at != NULL ? member->at : chess_room_find_board (self));
}

static gboolean
is_attended (ChessRoom *self, const ChessTable *table)
{
  for (guint i = 0; i < self->members->len; i++)
    if (((ChessMember *) self->members->pdata[i])->at == table)
      return TRUE;
  return FALSE;
}

/* Whether @time has come. If not, @next is brought forward to it. */
static gboolean
is_due (gint64 time, gint64 *next)
{
  if (time <= g_get_monotonic_time ())
    return TRUE;

  *next = MIN (*next, time);
  return FALSE;
}

static gboolean
is_away_for (const ChessMember *member, gint64 span, gint64 *next)
{
  return member != NULL && member->link == NULL && is_due (member->away_since + span, next);
}

static gboolean
has_cooled (gpointer address, gpointer rate, gpointer next)
{
  return is_due (((ChessRate *) rate)->clear_at, next);
}

gint64
chess_room_expire (ChessRoom *self, gint64 claim_time)
{
  gint64 next = G_MAXINT64;

  for (guint i = self->tables->len; i-- > 0;)
    {
      ChessTable *table = self->tables->pdata[i];

      for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
        if (!table->deserted[color] && is_away_for (table->players[color], claim_time, &next))
          {
            table->deserted[color] = TRUE;
            chess_room_send_game (self, table, NULL);
          }
      if (chess_game_is_over (table->game) && !is_attended (self, table))
        chess_room_remove_table (self, table);
    }

  for (guint i = self->members->len; i-- > 0;)
    {
      ChessMember *member = self->members->pdata[i];

      if (!member->host && is_away_for (member, 10 * claim_time, &next) &&
          chess_room_find_game (self, member) == NULL)
        chess_room_remove_member (self, member, NULL);
    }
  g_hash_table_foreach_remove (self->attempts, has_cooled, &next);
  return next;
}
