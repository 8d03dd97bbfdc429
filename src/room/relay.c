#include "room/relay.h"

#include "chat/text.h"
#include "core/notation.h"
#include "room/identity.h"

struct _ChessRelay
{
  GObject parent_instance;

  ChessGame *game; /* weak */
  ChessPacket *packet;
  const ChessGameInfo *info; /* in @packet */
  gboolean held;

  ChessHistory *known; /* the longest line seen since the last take-back */
  int sent;            /* the ply of the move that is on its way, or -1 */
};

static guint send_signal;

static const ChessRecord *
get_record (ChessRelay *self)
{
  return chess_game_get_record (self->game);
}

static void
send_move (ChessRelay *self, int ply)
{
  char text[CHESS_MOVE_TEXT_SIZE];

  chess_setup_write_coordinates (&chess_history_get_position (self->known, ply)->setup,
                                 chess_history_get_move (self->known, ply), text);
  self->sent = self->held ? -1 : ply;
  if (!self->held)
    g_signal_emit (
        self, send_signal, 0,
        CHESS_PACKET (ChessMovePacket, self->info->table.id, text, ply, self->info->undone));
}

static void
remember (ChessRelay *self, const ChessHistory *history)
{
  g_clear_pointer (&self->known, chess_history_free);
  self->known = chess_history_dup (history);
}

static void
relay_move (ChessAuthority *authority, ChessGame *game)
{
  ChessRelay *self = CHESS_RELAY (authority);

  remember (self, chess_game_get_record (game)->history);
  send_move (self, chess_history_get_length (self->known) - 1);
}

static void
relay_action (ChessAuthority *authority, ChessGame *game, ChessColor color, ChessAction action)
{
  ChessRelay *self = CHESS_RELAY (authority);
  int ply = chess_history_get_length (get_record (self)->history);

  g_signal_emit (
      self, send_signal, 0,
      CHESS_PACKET (ChessActPacket, self->info->table.id, action, ply, self->info->undone));
}

static gboolean
allows (ChessAuthority *authority, ChessGame *game, ChessColor color, ChessAction action)
{
  ChessRelay *self = CHESS_RELAY (authority);

  return !self->held && (self->info->allowed[color] & 1U << action) != 0;
}

static void
authority_init (ChessAuthorityInterface *iface)
{
  iface->moved = relay_move;
  iface->act = relay_action;
  iface->allows = allows;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessRelay,
                               chess_relay,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_AUTHORITY, authority_init))

static void
chess_relay_finalize (GObject *object)
{
  ChessRelay *self = CHESS_RELAY (object);

  g_clear_weak_pointer (&self->game);
  chess_packet_unref (self->packet);
  chess_history_free (self->known);

  G_OBJECT_CLASS (chess_relay_parent_class)->finalize (object);
}

static void
chess_relay_class_init (ChessRelayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_relay_finalize;

  send_signal = g_signal_new ("send", CHESS_TYPE_RELAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chess_relay_init (ChessRelay *self)
{
  self->sent = -1;
}

static ChessRecord *
read_record (const ChessGameInfo *info, const char *me)
{
  g_autoptr (ChessRecord) record = chess_game_info_create_record (info, "");
  const char *side = "watched";

  if (record == NULL || !chess_is_hex (info->table.id, CHESS_SECRET_LENGTH))
    return NULL;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      g_autofree char *name = chess_text_dup_clean (info->names[color], 2 * CHESS_ROOM_MAX_NAME);
      gboolean mine = g_str_equal (info->table.players[color], me);

      chess_seat_init (&record->seats[color], mine ? "human" : "remote", name);
      if (mine)
        side = color == CHESS_WHITE ? "white" : "black";
    }
  g_free (record->id);
  record->id = g_strconcat ("room:", info->table.id, ":", side, NULL);
  record->origin = CHESS_ORIGIN_ROOM;
  return g_steal_pointer (&record);
}

static gboolean
starts_alike (const ChessRecord *one, const ChessRecord *other)
{
  char fens[2][CHESS_FEN_SIZE];
  ChessStart first = chess_start_describe (one, fens[0]);
  ChessStart second = chess_start_describe (other, fens[1]);

  return g_strcmp0 (first.fen, second.fen) == 0 && first.chess960 == second.chess960;
}

ChessGame *
chess_relay_open_game (const ChessGamePacket *packet,
                       const char *me,
                       ChessLibrary *library,
                       ChessRelay **relay)
{
  g_autoptr (ChessRecord) record = read_record (&packet->game, me);
  g_autoptr (ChessRelay) self = NULL;
  ChessGame *live, *game;

  if (record == NULL)
    return NULL;
  live = library != NULL ? chess_library_lookup (library, record->id) : NULL;
  if (live != NULL && !starts_alike (record, chess_game_get_record (live)))
    return NULL;

  *relay = self = g_object_new (CHESS_TYPE_RELAY, NULL);
  self->packet = chess_packet_ref (&packet->packet);
  self->info = &packet->game;
  remember (self, record->history);
  game = live != NULL ? g_object_ref (live) : chess_game_new_for_record (g_steal_pointer (&record));
  g_set_weak_pointer (&self->game, game);
  chess_game_set_authority (game, CHESS_AUTHORITY (self));
  chess_relay_follow (self, packet);
  if (library != NULL && live == NULL)
    chess_library_add (library, game);
  return game;
}

const ChessGameInfo *
chess_relay_get_info (ChessRelay *self)
{
  return self->info;
}

static void
rule (ChessRelay *self, const ChessRecord *record)
{
  ChessRuling ruling = {
    .history = record->history,
    .remaining = { record->remaining[CHESS_WHITE], record->remaining[CHESS_BLACK] },
    .clock_running = self->info->running && !self->held,
    .outcome = record->outcome,
    .offer = self->held ? CHESS_ACTION_NONE : self->info->offer,
    .offer_from = self->info->offer_from,
    .help_allowed = self->info->help,
  };

  chess_game_follow (self->game, &ruling);
}

static gboolean
stops_short_of (const ChessHistory *history, const ChessHistory *longer)
{
  int length = chess_history_get_length (history);

  return length < chess_history_get_length (longer) &&
         chess_history_count_shared (history, longer) == length;
}

void
chess_relay_follow (ChessRelay *self, const ChessGamePacket *packet)
{
  const ChessGameInfo *info = &packet->game;
  g_autoptr (ChessRecord) record = chess_game_info_create_record (info, "");
  G_GNUC_UNUSED g_autoptr (ChessPacket) last = chess_packet_ref (self->packet);
  gint64 undone = self->info->undone;
  gboolean behind;
  int ply;

  if (record == NULL || !g_str_equal (info->fen, self->info->fen) ||
      info->table.chess960 != self->info->table.chess960)
    return;

  chess_packet_unref (self->packet);
  self->packet = chess_packet_ref (&packet->packet);
  self->info = &packet->game;
  self->held = FALSE;
  ply = chess_history_get_length (record->history);
  behind = info->undone == undone && record->outcome.ending == CHESS_ENDING_NONE &&
           stops_short_of (record->history, self->known);
  if (behind &&
      get_record (self)->seats[chess_history_get_current (record->history)->setup.turn].kind ==
          CHESS_SEAT_HUMAN)
    {
      if (self->sent < ply)
        send_move (self, ply);
      return;
    }

  if (!behind)
    remember (self, record->history);
  self->sent = -1;
  rule (self, record);
}

void
chess_relay_hold (ChessRelay *self)
{
  g_autoptr (ChessRecord) record = chess_record_dup (get_record (self));

  self->held = TRUE;
  self->sent = -1;
  rule (self, record);
}
