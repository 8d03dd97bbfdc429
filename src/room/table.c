#include "room/table.h"

#include "core/notation.h"
#include "room/identity.h"

ChessTable *
chess_table_new (ChessRecord *record)
{
  ChessTable *self = g_new0 (ChessTable, 1);

  self->id = chess_secret_generate ();
  self->game = chess_game_new_for_record (record);
  return self;
}

void
chess_table_free (ChessTable *self)
{
  g_object_unref (self->game);
  g_free (self->id);
  g_free (self);
}

gboolean
chess_table_is_playing (const ChessTable *self)
{
  return self->offered_by == NULL && !self->board && !chess_game_is_over (self->game);
}

const char *
chess_table_get_state (const ChessTable *self)
{
  if (self->board)
    return "board";
  if (self->offered_by != NULL)
    return "offered";
  return chess_table_is_playing (self) ? "playing" : "over";
}

gboolean
chess_table_seats (const ChessTable *self, const ChessMember *member)
{
  return self->players[CHESS_WHITE] == member || self->players[CHESS_BLACK] == member;
}

static const ChessHistory *
get_history (const ChessTable *self)
{
  return chess_game_get_record (self->game)->history;
}

static void
act (ChessTable *self, ChessColor color, ChessAction action)
{
  chess_player_act (chess_game_get_player (self->game, color), action);
}

static gboolean
is_current (const ChessTable *self, const ChessPacket *request)
{
  return request->ply == chess_history_get_length (get_history (self)) &&
         request->undone == self->undone;
}

gboolean
chess_table_move (ChessTable *self, const ChessMember *member, const ChessPacket *request)
{
  const ChessSetup *setup = &chess_history_get_current (get_history (self))->setup;
  ChessMove move;

  if (self->players[setup->turn] != member || chess_game_is_over (self->game) ||
      !is_current (self, request) ||
      chess_setup_parse_move (setup, request->moves, &move) != CHESS_NOTATION_OK)
    return FALSE;

  self->offer = CHESS_ACTION_NONE;
  chess_player_move (chess_game_get_player (self->game, setup->turn), move);
  return TRUE;
}

static gboolean
allows (const ChessTable *self, ChessColor color, ChessAction action)
{
  ChessColor other = chess_color_other (color);
  ChessActionContext context = {
    .record = chess_game_get_record (self->game),
    .color = color,
    .offer = self->offer,
    .offer_from = self->offer_from,
    .help_allowed = self->help,
    .opponent_gone = self->deserted[other],
  };

  /* The host plays both sides of the shown board, as two people do at one computer. */
  if (self->board)
    return action != CHESS_ACTION_OFFER_DRAW && chess_game_allows (self->game, color, action);

  /* Whoever has left the room cannot be asked to play again. */
  return chess_action_is_allowed (action, &context) &&
         (action != CHESS_ACTION_REMATCH || self->players[other] != NULL);
}

static void
take_back (ChessTable *self)
{
  self->undone++;
  act (self, CHESS_WHITE, CHESS_ACTION_TAKE_BACK);
}

static void
carry_out (ChessTable *self, ChessAction offer)
{
  ChessColor from = self->offer_from;

  if (offer == CHESS_ACTION_OFFER_DRAW)
    {
      act (self, from, CHESS_ACTION_OFFER_DRAW);
      act (self, chess_color_other (from), CHESS_ACTION_ACCEPT);
    }
  else if (offer == CHESS_ACTION_TAKE_BACK)
    {
      take_back (self);
      if (chess_game_get_turn (self->game) != from)
        take_back (self);
    }
  else if (offer == CHESS_ACTION_ASK_FOR_HELP)
    self->help = TRUE;
}

/* The host needs nobody's leave on the shown board. */
static void
act_on_board (ChessTable *self, ChessAction action)
{
  if (action == CHESS_ACTION_TAKE_BACK)
    take_back (self);
  else
    act (self, chess_game_get_turn (self->game), action);
}

gboolean
chess_table_act (ChessTable *self,
                 const ChessMember *member,
                 const ChessPacket *request,
                 ChessAction *agreed)
{
  ChessAction action = chess_packet_read_action (request->action), offer;
  ChessColor color = self->players[CHESS_WHITE] == member ? CHESS_WHITE : CHESS_BLACK;

  *agreed = CHESS_ACTION_NONE;
  chess_game_tick (self->game);
  if (!chess_table_seats (self, member) || !allows (self, color, action))
    return FALSE;
  if (action == CHESS_ACTION_ACCEPT && !is_current (self, request))
    return FALSE;

  offer = self->offer;
  self->offer = CHESS_ACTION_NONE;
  if (self->board)
    act_on_board (self, action);
  else if (action == CHESS_ACTION_ACCEPT || action == offer)
    carry_out (self, *agreed = offer);
  else if (action == CHESS_ACTION_RESIGN || action == CHESS_ACTION_CLAIM_DRAW)
    act (self, color, action);
  else if (action == CHESS_ACTION_CLAIM_WIN)
    chess_table_resign (self, chess_color_other (color));
  else if (action != CHESS_ACTION_DECLINE)
    {
      self->offer = action;
      self->offer_from = color;
    }
  return TRUE;
}

void
chess_table_resign (ChessTable *self, ChessColor color)
{
  act (self, color, CHESS_ACTION_RESIGN);
}

static char *
dup_allowed (const ChessTable *self, ChessColor color)
{
  GString *words = g_string_new (NULL);

  for (ChessAction action = CHESS_ACTION_RESIGN; action <= CHESS_ACTION_ASK_FOR_HELP; action++)
    if (allows (self, color, action))
      g_string_append_printf (words, "%s%s", words->len > 0 ? " " : "",
                              chess_packet_write_action (action));
  return g_string_free (words, FALSE);
}

char *
chess_table_print_game (const ChessTable *self, ChessPacket packet, gboolean with_times)
{
  const ChessRecord *record = chess_game_get_record (self->game);
  g_autofree char *moves = chess_record_dup_moves (record);
  g_autofree char *times =
      with_times && record->control.base > 0 ? chess_record_dup_times (record) : NULL;
  g_autofree char *white_may = dup_allowed (self, CHESS_WHITE);
  g_autofree char *black_may = dup_allowed (self, CHESS_BLACK);
  char fen[CHESS_FEN_SIZE];

  packet.type = CHESS_PACKET_GAME;
  chess_packet_set_start (&packet, record, fen);
  packet.started = record->started;
  packet.moves = moves;
  packet.times = times;
  packet.undone = self->undone;
  packet.running = !chess_game_is_paused (self->game);
  packet.help = self->help;
  packet.action = chess_packet_write_action (self->offer);
  packet.color = chess_packet_write_color (self->offer_from);
  packet.result = chess_result_to_string (record->outcome.result);
  packet.ending = chess_ending_to_string (record->outcome.ending);
  packet.may[CHESS_WHITE] = white_may;
  packet.may[CHESS_BLACK] = black_may;
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      packet.names[color] = record->seats[color].name;
      packet.remaining[color] = record->remaining[color];
    }
  return chess_packet_print (&packet);
}
