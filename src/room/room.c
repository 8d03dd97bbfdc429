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
  g_queue_clear_full (&self->results, g_free);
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

ChessMember *
chess_room_find_token (ChessRoom *self, const char *token)
{
  for (guint i = 0; i < self->members->len; i++)
    if (chess_secret_matches (((ChessMember *) self->members->pdata[i])->token, token))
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

gboolean
chess_room_is_free (ChessRoom *self, const ChessMember *member)
{
  return member->link != NULL && !member->knocking && chess_room_find_game (self, member) == NULL;
}

static void
broadcast (ChessRoom *self, const ChessPacket *packet, gboolean host_only)
{
  g_autofree char *text = chess_packet_print (packet);

  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *member = self->members->pdata[i];

      if (member->link != NULL && !member->knocking && (member->host || !host_only) &&
          chess_link_can_read (member->link, packet))
        chess_link_send_text (member->link, text);
    }
  if (packet->type->capability == NULL)
    self->changed (self->owner);
}

void
chess_room_broadcast (ChessRoom *self, const ChessPacket *packet)
{
  broadcast (self, packet, FALSE);
}

static ChessMemberPacket
describe_member (const ChessMember *member)
{
  return (ChessMemberPacket){
    .packet = { &ChessMemberPacket_type },
    .member = member->id,
    .name = member->name,
    .host = member->host,
    .online = member->link != NULL,
    .muted = member->muted,
    .knocking = member->knocking,
  };
}

void
chess_room_broadcast_member (ChessRoom *self, const ChessMember *member)
{
  ChessMemberPacket description = describe_member (member);

  broadcast (self, &description.packet, member->knocking);
}

void
chess_room_broadcast_table (ChessRoom *self, const ChessTable *table)
{
  chess_room_broadcast (self, CHESS_PACKET (ChessTablePacket, chess_table_describe (table)));
}

void
chess_room_broadcast_rules (ChessRoom *self)
{
  chess_room_broadcast (self, CHESS_PACKET (ChessRulesPacket, self->locked, self->phrases_only));
}

void
chess_room_send_game (ChessRoom *self, const ChessTable *table, const ChessMember *member)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (CHESS_FEN_SIZE);
  g_autofree char *slide = table->slide != NULL ? chess_slide_print (table->slide) : NULL;
  g_autofree char *text = NULL;

  chess_game_tick (table->game);
  text = chess_packet_print (
      CHESS_PACKET (ChessGamePacket, chess_table_describe_game (table, strings)));
  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *other = self->members->pdata[i];

      if (other->link != NULL && other->at == table && (member == NULL || other == member))
        chess_link_send_text (other->link,
                              slide != NULL && chess_member_reads_slides (other) ? slide : text);
    }
  if (slide == NULL)
    self->changed (self->owner);
}

static void
report_game (ChessRoom *self, ChessTable *table)
{
  if (chess_game_is_over (table->game))
    {
      table->offer = CHESS_ACTION_NONE;
      chess_room_send_game (self, table, NULL);
      chess_room_broadcast_table (self, table);
      chess_room_post_result (self, table);
    }
  if (self->supervisor != NULL && !table->board)
    self->supervisor->game_changed (self->supervisor_data, table);
}

/* Moves are told by whoever made them happen; an ending may come from the clock. */
static void
game_changed_cb (ChessGame *game, ChessGameEvent event, ChessRoom *self)
{
  self->changed (self->owner);
  if (event != CHESS_GAME_MOVED && event != CHESS_GAME_TAKEN_BACK && !chess_game_is_over (game))
    return;

  for (guint i = 0; i < self->tables->len; i++)
    if (((ChessTable *) self->tables->pdata[i])->game == game)
      report_game (self, self->tables->pdata[i]);
}

void
chess_room_decide_game (ChessRoom *self, ChessTable *table, ChessResult result)
{
  ChessRecord *record;

  if (!chess_table_is_playing (table))
    return;

  record = chess_record_dup (chess_game_get_record (table->game));
  record->outcome = (ChessOutcome){ result, result == CHESS_RESULT_NONE ? CHESS_ENDING_ABORTED
                                                                        : CHESS_ENDING_OTHER };
  g_signal_handlers_disconnect_by_data (table->game, self);
  g_object_unref (table->game);
  table->game = chess_game_new_for_record (record);
  report_game (self, table);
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

  if (self->supervisor != NULL)
    self->supervisor->departed (self->supervisor_data, member, g_strcmp0 (reason, "removed") == 0);
  if (member->link != NULL)
    chess_link_close (g_steal_pointer (&member->link), reason);
  broadcast (self, CHESS_PACKET (ChessGonePacket, .member = member->id), member->knocking);
  g_ptr_array_remove (self->members, member);
}

void
chess_room_expel (ChessRoom *self, ChessMember *member)
{
  /* They may hold the invitation, which would let them straight back in. */
  if (!member->knocking)
    {
      g_free (self->secret);
      self->secret = chess_secret_generate ();
    }
  chess_room_remove_member (self, member, "removed");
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
  chess_room_broadcast (self, CHESS_PACKET (ChessGonePacket, .table = table->id));
  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *member = self->members->pdata[i];

      if (member->at == table)
        chess_room_seat (self, member, chess_room_find_game (self, member));
    }
  g_ptr_array_remove (self->tables, table);
}

static ChessTable *
start_game (
    ChessRoom *self, ChessRecord *record, ChessMember *white, ChessMember *black, gboolean paired)
{
  ChessTable *table;

  chess_room_withdraw_offers (self, white);
  chess_room_withdraw_offers (self, black);
  table = chess_room_add_table (self, record, white, black);
  table->paired = paired;
  chess_room_note_colors (self, white, black);
  chess_room_broadcast_table (self, table);
  chess_room_seat (self, white, table);
  chess_room_seat (self, black, table);
  report_game (self, table);
  return table;
}

ChessTable *
chess_room_start_game (ChessRoom *self, ChessRecord *record, ChessMember *white, ChessMember *black)
{
  return start_game (self, record, white, black, FALSE);
}

ChessTable *
chess_room_start_paired_game (ChessRoom *self,
                              ChessRecord *record,
                              ChessMember *white,
                              ChessMember *black)
{
  return start_game (self, record, white, black, TRUE);
}

static gboolean
is_present (const ChessTable *table, ChessColor color)
{
  const ChessMember *player = table->players[color];

  return player != NULL && player->link != NULL && player->at == table;
}

/* In a class or a pairing, no clock runs until White has looked up and moved. */
static gboolean
waits_for_move (ChessRoom *self, const ChessTable *table)
{
  return (self->supervisor != NULL || table->paired) &&
         chess_history_get_length (chess_game_get_record (table->game)->history) == 0;
}

void
chess_room_seat (ChessRoom *self, ChessMember *member, ChessTable *table)
{
  if (member->link != NULL && member->at != NULL && member->at != table &&
      member->at->slide != NULL)
    chess_link_send (member->link, CHESS_PACKET (ChessSlidePacket));
  member->at = table;
  if (table == NULL)
    return;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    table->deserted[color] &= !is_present (table, color);
  if (is_present (table, CHESS_WHITE) && is_present (table, CHESS_BLACK))
    {
      table->adjourned = FALSE;
      if (!waits_for_move (self, table))
        chess_game_set_paused (table->game, FALSE);
    }
  chess_room_send_game (self, table,
                        chess_table_seats (table, member) && !table->board ? NULL : member);
}

void
chess_room_welcome (ChessRoom *self, ChessMember *member)
{
  g_autofree char *capabilities = chess_packet_dup_capabilities ();
  ChessLink *link = member->link;

  chess_link_send (link, CHESS_PACKET (ChessWelcomePacket, CHESS_ROOM_VERSION, member->id,
                                       self->name, self->supervisor != NULL, capabilities));
  chess_link_send (link, CHESS_PACKET (ChessRulesPacket, self->locked, self->phrases_only));
  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMemberPacket other = describe_member (self->members->pdata[i]);

      if (!other.knocking || member->host)
        chess_link_send (link, &other.packet);
    }
  for (guint i = 0; i < self->tables->len; i++)
    chess_link_send (
        link, CHESS_PACKET (ChessTablePacket, chess_table_describe (self->tables->pdata[i])));
  chess_room_send_results (self, link);
  chess_room_broadcast_member (self, member);
  chess_room_seat (self, member, member->at != NULL ? member->at : chess_room_find_board (self));
  if (self->supervisor != NULL)
    self->supervisor->arrived (self->supervisor_data, member);
}

/* A client that cannot be told of an adjournment hears nothing, and so keeps its seat. */
static void
dismiss (ChessRoom *self, ChessMember *member, gboolean games_left)
{
  ChessLink *link = g_steal_pointer (&member->link);

  member->at = chess_room_find_game (self, member);
  if (link == NULL)
    return;

  if (member->at != NULL || (member->host && games_left))
    chess_link_send (link, CHESS_PACKET (ChessAdjournPacket));
  else
    chess_link_close (link, "closed");
}

gboolean
chess_room_adjourn (ChessRoom *self)
{
  gboolean games_left = FALSE;

  for (guint i = 0; i < self->tables->len; i++)
    {
      ChessTable *table = self->tables->pdata[i];

      chess_game_set_paused (table->game, TRUE);
      table->adjourned = chess_table_is_playing (table);
      games_left |= table->adjourned;
    }
  for (guint i = 0; i < self->members->len; i++)
    dismiss (self, self->members->pdata[i], games_left);

  for (guint i = self->tables->len; i-- > 0;)
    if (!((ChessTable *) self->tables->pdata[i])->adjourned)
      g_ptr_array_remove_index (self->tables, i);
  for (guint i = self->members->len; i-- > 0;)
    if (((ChessMember *) self->members->pdata[i])->at == NULL)
      g_ptr_array_remove_index (self->members, i);
  return games_left;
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

gint64
chess_room_expire (ChessRoom *self, gint64 claim_time)
{
  gint64 next = chess_room_expire_attempts (self);

  for (guint i = self->tables->len; i-- > 0;)
    {
      ChessTable *table = self->tables->pdata[i];

      for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
        if (!table->deserted[color] && !table->adjourned &&
            is_away_for (table->players[color], claim_time, &next))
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

  return next;
}
