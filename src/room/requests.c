/* What members ask of the room. Each handler returns why it refuses, or NULL. */

#include "chat/line.h"
#include "chat/phrases.h"
#include "chat/text.h"
#include "room/room.h"

#define BURST 5 /* of chat lines, and of offers */
#define INTERVAL (2 * G_USEC_PER_SEC)
#define INVALID "invalid"
#define FORBIDDEN "forbidden"

typedef const char *(*Handler) (ChessRoom *self, ChessMember *member, const ChessPacket *request);

static const char *
leave (ChessRoom *self, ChessMember *member, const ChessLeavePacket *request)
{
  if (member->host)
    return INVALID;
  chess_room_remove_member (self, member, "left");
  return NULL;
}

static const char *
offer (ChessRoom *self, ChessMember *member, const ChessOfferPacket *request)
{
  g_autoptr (ChessRecord) record = chess_start_create_record (&request->start);
  ChessMember *rival = chess_room_find_member (self, request->member);
  gboolean white = request->color == CHESS_WHITE;
  ChessTable *table;

  if (record == NULL || rival == member || (rival == NULL && *request->member != '\0'))
    return INVALID;
  if (!chess_room_is_free (self, member) || (rival != NULL && !chess_room_is_free (self, rival)))
    return "busy";
  if (!chess_rate_spend (&member->offer_rate, 1, BURST, INTERVAL))
    return "too-fast";

  for (guint i = self->tables->len; i-- > 0;)
    if (((ChessTable *) self->tables->pdata[i])->offered_by == member)
      chess_room_remove_table (self, self->tables->pdata[i]);
  table = chess_room_add_table (self, g_steal_pointer (&record), white ? member : rival,
                                white ? rival : member);
  table->offered_by = member;
  chess_room_broadcast_table (self, table);
  return NULL;
}

static const char *
take (ChessRoom *self, ChessMember *member, const ChessTakePacket *request)
{
  ChessTable *table = chess_room_find_table (self, request->table);
  ChessMember *white, *black;
  ChessRecord *record;

  if (table == NULL || table->offered_by == NULL || table->offered_by == member ||
      !(chess_table_seats (table, member) || chess_table_seats (table, NULL)))
    return INVALID;
  if (!chess_room_is_free (self, member))
    return "busy";

  white = table->players[CHESS_WHITE] != NULL ? table->players[CHESS_WHITE] : member;
  black = table->players[CHESS_BLACK] != NULL ? table->players[CHESS_BLACK] : member;
  record = chess_record_dup (chess_game_get_record (table->game));
  if (table->paired)
    chess_room_start_paired_game (self, record, white, black);
  else
    chess_room_start_game (self, record, white, black);
  return NULL;
}

static const char *
cancel (ChessRoom *self, ChessMember *member, const ChessCancelPacket *request)
{
  ChessTable *table = chess_room_find_table (self, request->table);

  if (table == NULL || !chess_table_seats (table, member) ||
      (table->offered_by == NULL && !table->board))
    return INVALID;
  chess_room_remove_table (self, table);
  return NULL;
}

static const char *
watch (ChessRoom *self, ChessMember *member, const ChessWatchPacket *request)
{
  ChessTable *table = chess_room_find_table (self, request->table);
  ChessTable *own = chess_room_find_game (self, member);

  if (table == NULL || table->offered_by != NULL)
    return INVALID;
  if (own != NULL && own != table && !table->board)
    return "busy";
  chess_room_seat (self, member, table);
  return NULL;
}

/* A move that does not fit is most often one sent twice, so the answer is the game as it stands. */
static const char *
move (ChessRoom *self, ChessMember *member, const ChessMovePacket *request)
{
  ChessTable *table = chess_room_find_table (self, request->table);

  if (table == NULL || table->offered_by != NULL)
    return INVALID;
  chess_room_send_game (self, table, chess_table_move (table, member, request) ? NULL : member);
  return NULL;
}

static const char *
play_again (ChessRoom *self, ChessTable *table)
{
  ChessMember *white = table->players[CHESS_BLACK], *black = table->players[CHESS_WHITE];
  ChessTable *next;

  if (white == NULL || black == NULL || !chess_room_is_free (self, white) ||
      !chess_room_is_free (self, black))
    return "nobody";

  next = chess_room_start_game (
      self, chess_record_new_rematch (chess_game_get_record (table->game)), white, black);
  for (guint i = 0; i < self->members->len; i++)
    if (((ChessMember *) self->members->pdata[i])->at == table)
      chess_room_seat (self, self->members->pdata[i], next);
  return NULL;
}

static const char *
act (ChessRoom *self, ChessMember *member, const ChessActPacket *request)
{
  ChessTable *table = chess_room_find_table (self, request->table);
  ChessAction agreed;

  if (table == NULL || table->offered_by != NULL ||
      !chess_table_act (table, member, request, &agreed))
    return INVALID;
  chess_room_send_game (self, table, NULL);
  return agreed == CHESS_ACTION_REMATCH ? play_again (self, table) : NULL;
}

/* Chat stays at its table, but a teacher hears everyone and is heard by all. */
static gboolean
hears (ChessRoom *self, const ChessMember *listener, const ChessMember *speaker)
{
  return listener->at == speaker->at ||
         (self->supervisor != NULL && (listener->host || speaker->host));
}

static const char *
say (ChessRoom *self, ChessMember *member, const ChessSayPacket *request)
{
  g_autofree char *text = chess_text_dup_clean (request->text, CHESS_CHAT_MAX_LENGTH);
  ChessSaidPacket said = { { &ChessSaidPacket_type }, member->id, member->name };

  if (member->muted)
    return "muted";
  if (chess_phrase_get_english (request->phrase) != NULL)
    said.phrase = request->phrase;
  else if (*text != '\0' && (!self->phrases_only || member->host))
    said.text = text;
  else
    return INVALID;
  if (!chess_rate_spend (&member->chat_rate, 1, BURST, INTERVAL))
    return "too-fast";

  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *other = self->members->pdata[i];

      if (other->link != NULL && !other->knocking && hears (self, other, member))
        chess_link_send (other->link, &said.packet);
    }
  return NULL;
}

static const char *
admit (ChessRoom *self, ChessMember *host, const ChessAdmitPacket *request)
{
  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *member = self->members->pdata[i];

      if (*request->member == '\0' || g_str_equal (request->member, member->id))
        chess_room_admit (self, member);
    }
  return NULL;
}

static const char *
expel (ChessRoom *self, ChessMember *host, const ChessRemovePacket *request)
{
  ChessMember *member = chess_room_find_member (self, request->member);

  if (member == NULL || member->host)
    return INVALID;
  chess_room_expel (self, member);
  return NULL;
}

static const char *
mute (ChessRoom *self, ChessMember *host, const ChessMutePacket *request)
{
  ChessMember *member = chess_room_find_member (self, request->member);

  if (member == NULL || member->host)
    return INVALID;
  member->muted = request->muted;
  chess_room_broadcast_member (self, member);
  return NULL;
}

static const char *
pair (ChessRoom *self, ChessMember *host, const ChessPairPacket *request)
{
  g_autoptr (ChessRecord) record = chess_start_create_record (&request->start);

  if (record == NULL)
    return INVALID;
  return chess_room_pair (self, host, record) ? NULL : "nobody";
}

/* A board on which the host moves as in a game. */
static const char *
show (ChessRoom *self, ChessMember *host, const ChessShowPacket *request)
{
  ChessRecord *record = chess_start_create_record (&request->start);
  ChessTable *board;

  if (record == NULL)
    return INVALID;

  chess_room_close_board (self);
  record->control = (ChessTimeControl){ 0 };
  board = chess_room_add_table (self, record, host, host);
  chess_room_broadcast_table (self, board);
  chess_room_gather (self, board);
  return NULL;
}

static const char *
set_rules (ChessRoom *self, ChessMember *host, const ChessRulesPacket *request)
{
  self->locked = request->locked;
  self->phrases_only = request->phrases_only;
  chess_room_broadcast_rules (self);
  return NULL;
}

static const struct
{
  const ChessPacketType *type;
  Handler handle;
  gboolean host_only;
} handlers[] = {
  { &ChessLeavePacket_type, (Handler) leave },
  { &ChessOfferPacket_type, (Handler) offer },
  { &ChessTakePacket_type, (Handler) take },
  { &ChessCancelPacket_type, (Handler) cancel },
  { &ChessWatchPacket_type, (Handler) watch },
  { &ChessMovePacket_type, (Handler) move },
  { &ChessActPacket_type, (Handler) act },
  { &ChessSayPacket_type, (Handler) say },
  { &ChessAnswerPacket_type, (Handler) chess_room_take_answer },
  { &ChessAdmitPacket_type, (Handler) admit, TRUE },
  { &ChessRemovePacket_type, (Handler) expel, TRUE },
  { &ChessMutePacket_type, (Handler) mute, TRUE },
  { &ChessPairPacket_type, (Handler) pair, TRUE },
  { &ChessShowPacket_type, (Handler) show, TRUE },
  { &ChessRulesPacket_type, (Handler) set_rules, TRUE },
};

static const char *
dispatch (ChessRoom *self, ChessMember *member, const ChessPacket *request)
{
  if (member->knocking && request->type != &ChessLeavePacket_type)
    return FORBIDDEN;

  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (handlers[i].type == request->type && (member->host || !handlers[i].host_only))
      return handlers[i].handle (self, member, request);
  if (request->type->capability != NULL && self->supervisor != NULL)
    return self->supervisor->received (self->supervisor_data, member, request);
  return FORBIDDEN;
}

void
chess_room_handle_request (ChessRoom *self, ChessMember *member, const ChessPacket *request)
{
  const char *reason = dispatch (self, member, request);

  if (reason != NULL)
    chess_link_send (member->link, CHESS_PACKET (ChessRefusedPacket, reason));
}
