#include "room/protocol.h"

#include <string.h>

#define MAX_BASE (G_GINT64_CONSTANT (24) * 60 * 60 * 1000)
#define MAX_INCREMENT (G_GINT64_CONSTANT (60) * 60 * 1000)

static const char *const colors[] = { [CHESS_WHITE] = "white", [CHESS_BLACK] = "black", NULL };
static const char *const states[] = { "over", "offered", "playing", "board", NULL };

static const char *const actions[] = {
  [CHESS_ACTION_NONE] = "",
  [CHESS_ACTION_RESIGN] = "resign",
  [CHESS_ACTION_OFFER_DRAW] = "draw",
  [CHESS_ACTION_CLAIM_DRAW] = "claim-draw",
  [CHESS_ACTION_TAKE_BACK] = "take-back",
  [CHESS_ACTION_ACCEPT] = "accept",
  [CHESS_ACTION_DECLINE] = "decline",
  [CHESS_ACTION_ABORT] = "abort",
  [CHESS_ACTION_CLAIM_WIN] = "claim-win",
  [CHESS_ACTION_REMATCH] = "rematch",
  [CHESS_ACTION_ASK_FOR_HELP] = "help",
  NULL,
};

static const ChessField start_fields[] = {
  CHESS_FIELD (ChessStart, "fen", fen),
  CHESS_FIELD (ChessStart, "chess960", chess960),
  CHESS_FIELD (ChessStart, "base", control.base),
  CHESS_FIELD (ChessStart, "increment", control.increment),
  { NULL },
};

static const ChessField table_fields[] = {
  CHESS_FIELD (ChessTableInfo, "table", id),
  CHESS_WORD_FIELD (ChessTableInfo, "state", state, states),
  CHESS_FIELD (ChessTableInfo, "member", offered_by),
  CHESS_FIELD (ChessTableInfo, "white", players[CHESS_WHITE]),
  CHESS_FIELD (ChessTableInfo, "black", players[CHESS_BLACK]),
  CHESS_FIELD (ChessTableInfo, "chess960", chess960),
  CHESS_FIELD (ChessTableInfo, "base", control.base),
  CHESS_FIELD (ChessTableInfo, "increment", control.increment),
  { NULL },
};

const ChessField chess_game_info_fields[] = {
  CHESS_GROUP_FIELD (ChessGameInfo, table, table_fields),
  CHESS_FIELD (ChessGameInfo, "white-name", names[CHESS_WHITE]),
  CHESS_FIELD (ChessGameInfo, "black-name", names[CHESS_BLACK]),
  CHESS_FIELD (ChessGameInfo, "fen", fen),
  CHESS_FIELD (ChessGameInfo, "moves", moves),
  CHESS_FIELD (ChessGameInfo, "result", result),
  CHESS_FIELD (ChessGameInfo, "ending", ending),
  CHESS_FIELD (ChessGameInfo, "started", started),
  CHESS_FIELD (ChessGameInfo, "undone", undone),
  CHESS_FIELD (ChessGameInfo, "white-time", remaining[CHESS_WHITE]),
  CHESS_FIELD (ChessGameInfo, "black-time", remaining[CHESS_BLACK]),
  CHESS_FIELD (ChessGameInfo, "running", running),
  CHESS_FIELD (ChessGameInfo, "help", help),
  CHESS_WORD_FIELD (ChessGameInfo, "action", offer, actions),
  CHESS_WORD_FIELD (ChessGameInfo, "color", offer_from, colors),
  CHESS_WORDS_FIELD (ChessGameInfo, "white-may", allowed[CHESS_WHITE], actions),
  CHESS_WORDS_FIELD (ChessGameInfo, "black-may", allowed[CHESS_BLACK], actions),
  { NULL },
};

CHESS_DEFINE_PACKET (ChessHelloPacket,
                     "hello",
                     NULL,
                     CHESS_FIELD (ChessHelloPacket, "version", version),
                     CHESS_FIELD (ChessHelloPacket, "name", name),
                     CHESS_FIELD (ChessHelloPacket, "token", token),
                     CHESS_FIELD (ChessHelloPacket, "secret", secret),
                     CHESS_FIELD (ChessHelloPacket, "capabilities", capabilities))

CHESS_DEFINE_PACKET (ChessPongPacket, "pong", NULL, CHESS_FIELD (ChessPongPacket, "nonce", nonce))

CHESS_DEFINE_PACKET (ChessLeavePacket, "leave", NULL, { NULL })

CHESS_DEFINE_PACKET (ChessOfferPacket,
                     "offer",
                     NULL,
                     CHESS_GROUP_FIELD (ChessOfferPacket, start, start_fields),
                     CHESS_WORD_FIELD (ChessOfferPacket, "color", color, colors),
                     CHESS_FIELD (ChessOfferPacket, "member", member))

CHESS_DEFINE_PACKET (ChessTakePacket, "take", NULL, CHESS_FIELD (ChessTakePacket, "table", table))

CHESS_DEFINE_PACKET (ChessCancelPacket,
                     "cancel",
                     NULL,
                     CHESS_FIELD (ChessCancelPacket, "table", table))

CHESS_DEFINE_PACKET (ChessWatchPacket,
                     "watch",
                     NULL,
                     CHESS_FIELD (ChessWatchPacket, "table", table))

CHESS_DEFINE_PACKET (ChessMovePacket,
                     "move",
                     NULL,
                     CHESS_FIELD (ChessMovePacket, "table", table),
                     CHESS_FIELD (ChessMovePacket, "moves", move),
                     CHESS_FIELD (ChessMovePacket, "ply", ply),
                     CHESS_FIELD (ChessMovePacket, "undone", undone))

CHESS_DEFINE_PACKET (ChessActPacket,
                     "act",
                     NULL,
                     CHESS_FIELD (ChessActPacket, "table", table),
                     CHESS_WORD_FIELD (ChessActPacket, "action", action, actions),
                     CHESS_FIELD (ChessActPacket, "ply", ply),
                     CHESS_FIELD (ChessActPacket, "undone", undone))

CHESS_DEFINE_PACKET (ChessSayPacket,
                     "say",
                     NULL,
                     CHESS_FIELD (ChessSayPacket, "phrase", phrase),
                     CHESS_FIELD (ChessSayPacket, "text", text))

CHESS_DEFINE_PACKET (ChessAdmitPacket,
                     "admit",
                     NULL,
                     CHESS_FIELD (ChessAdmitPacket, "member", member))

CHESS_DEFINE_PACKET (ChessRemovePacket,
                     "remove",
                     NULL,
                     CHESS_FIELD (ChessRemovePacket, "member", member))

CHESS_DEFINE_PACKET (ChessMutePacket,
                     "mute",
                     NULL,
                     CHESS_FIELD (ChessMutePacket, "member", member),
                     CHESS_FIELD (ChessMutePacket, "muted", muted))

CHESS_DEFINE_PACKET (ChessPairPacket,
                     "pair",
                     NULL,
                     CHESS_GROUP_FIELD (ChessPairPacket, start, start_fields))

CHESS_DEFINE_PACKET (ChessShowPacket,
                     "show",
                     NULL,
                     CHESS_GROUP_FIELD (ChessShowPacket, start, start_fields))

CHESS_DEFINE_PACKET (ChessRulesPacket,
                     "rules",
                     NULL,
                     CHESS_FIELD (ChessRulesPacket, "locked", locked),
                     CHESS_FIELD (ChessRulesPacket, "phrases-only", phrases_only))

CHESS_DEFINE_PACKET (ChessPingPacket, "ping", NULL, CHESS_FIELD (ChessPingPacket, "nonce", nonce))

CHESS_DEFINE_PACKET (ChessWaitPacket,
                     "wait",
                     NULL,
                     CHESS_FIELD (ChessWaitPacket, "room", room),
                     CHESS_FIELD (ChessWaitPacket, "class", is_class))

CHESS_DEFINE_PACKET (ChessWelcomePacket,
                     "welcome",
                     NULL,
                     CHESS_FIELD (ChessWelcomePacket, "version", version),
                     CHESS_FIELD (ChessWelcomePacket, "member", member),
                     CHESS_FIELD (ChessWelcomePacket, "room", room),
                     CHESS_FIELD (ChessWelcomePacket, "class", is_class),
                     CHESS_FIELD (ChessWelcomePacket, "capabilities", capabilities))

CHESS_DEFINE_PACKET (ChessMemberPacket,
                     "member",
                     NULL,
                     CHESS_FIELD (ChessMemberPacket, "member", member),
                     CHESS_FIELD (ChessMemberPacket, "name", name),
                     CHESS_FIELD (ChessMemberPacket, "host", host),
                     CHESS_FIELD (ChessMemberPacket, "online", online),
                     CHESS_FIELD (ChessMemberPacket, "muted", muted),
                     CHESS_FIELD (ChessMemberPacket, "knocking", knocking))

CHESS_DEFINE_PACKET (ChessTablePacket,
                     "table",
                     NULL,
                     CHESS_GROUP_FIELD (ChessTablePacket, table, table_fields))

CHESS_DEFINE_PACKET (ChessGonePacket,
                     "gone",
                     NULL,
                     CHESS_FIELD (ChessGonePacket, "member", member),
                     CHESS_FIELD (ChessGonePacket, "table", table))

CHESS_DEFINE_PACKET (ChessGamePacket,
                     "game",
                     NULL,
                     CHESS_GROUP_FIELD (ChessGamePacket, game, chess_game_info_fields))

CHESS_DEFINE_PACKET (ChessSaidPacket,
                     "said",
                     NULL,
                     CHESS_FIELD (ChessSaidPacket, "member", member),
                     CHESS_FIELD (ChessSaidPacket, "name", name),
                     CHESS_FIELD (ChessSaidPacket, "phrase", phrase),
                     CHESS_FIELD (ChessSaidPacket, "text", text))

CHESS_DEFINE_PACKET (ChessRefusedPacket,
                     "refused",
                     NULL,
                     CHESS_FIELD (ChessRefusedPacket, "reason", reason))

CHESS_DEFINE_PACKET (ChessByePacket,
                     "bye",
                     NULL,
                     CHESS_FIELD (ChessByePacket, "version", version),
                     CHESS_FIELD (ChessByePacket, "reason", reason))

CHESS_DEFINE_PACKET (ChessAdjournPacket, "adjourn", "adjourn", { NULL })

static const char *const winners[] = { "", "white", "black", "draw", NULL };

CHESS_DEFINE_PACKET (ChessResultPacket,
                     "result",
                     "results",
                     CHESS_FIELD (ChessResultPacket, "white", white),
                     CHESS_FIELD (ChessResultPacket, "black", black),
                     CHESS_WORD_FIELD (ChessResultPacket, "result", result, winners))

ChessStart
chess_start_describe (const ChessRecord *record, char fen[CHESS_FEN_SIZE])
{
  const ChessSetup *start = &chess_history_get_position (record->history, 0)->setup;

  return (ChessStart){ chess_setup_write_fen (start, fen), start->chess960, record->control };
}

static ChessRecord *
create_record (const char *fen, gboolean chess960, ChessTimeControl control)
{
  ChessPosition start;

  if (*fen == '\0')
    chess_position_init_standard (&start);
  else if (!chess_position_parse_fen (&start, fen, chess960, NULL))
    return NULL;
  if (control.base > MAX_BASE || control.increment > MAX_INCREMENT)
    return NULL;
  return chess_record_new (&start, control.base > 0 ? control : (ChessTimeControl){ 0 });
}

ChessRecord *
chess_start_create_record (const ChessStart *self)
{
  g_autoptr (ChessRecord) record = create_record (self->fen, self->chess960, self->control);

  return record != NULL && record->outcome.ending == CHESS_ENDING_NONE ? g_steal_pointer (&record)
                                                                       : NULL;
}

/* Version 1 has no ending without a result, so a game that was called off travels as a draw. */
void
chess_game_info_set_outcome (ChessGameInfo *self, ChessOutcome outcome)
{
  self->result = chess_result_to_string (outcome.ending == CHESS_ENDING_ABORTED ? CHESS_RESULT_DRAW
                                                                                : outcome.result);
  self->ending = chess_ending_to_string (outcome.ending);
}

ChessRecord *
chess_game_info_create_record (const ChessGameInfo *self, const char *times)
{
  g_autoptr (ChessRecord) record =
      create_record (self->fen, self->table.chess960, self->table.control);
  ChessOutcome outcome = { chess_result_from_string (self->result),
                           chess_ending_from_string (self->ending) };

  if (record == NULL || !chess_record_push_text (record, self->moves, times) ||
      (outcome.result == CHESS_RESULT_NONE) != (outcome.ending == CHESS_ENDING_NONE))
    return NULL;

  if (outcome.ending == CHESS_ENDING_ABORTED)
    outcome.result = CHESS_RESULT_NONE;
  record->outcome = outcome;
  record->started = self->started;
  memcpy (record->remaining, self->remaining, sizeof record->remaining);
  return g_steal_pointer (&record);
}

gboolean
chess_table_info_seats (const ChessTableInfo *self, const char *member)
{
  return g_str_equal (self->players[CHESS_WHITE], member) ||
         g_str_equal (self->players[CHESS_BLACK], member);
}
