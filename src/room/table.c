#include "room/table.h"

#include "core/notation.h"
#include "room/identity.h"
#include "room/room.h"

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
  g_free (self->slide);
  g_free (self->id);
  g_free (self);
}

gboolean
chess_table_is_playing (const ChessTable *self)
{
  return self->offered_by == NULL && !self->board && !chess_game_is_over (self->game);
}

static ChessTableState
get_state (const ChessTable *self)
{
  if (self->board)
    return CHESS_TABLE_STATE_BOARD;
  if (self->offered_by != NULL)
    return CHESS_TABLE_STATE_OFFERED;
  return chess_table_is_playing (self) ? CHESS_TABLE_STATE_PLAYING : CHESS_TABLE_STATE_OVER;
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
is_current (const ChessTable *self, gint64 ply, gint64 undone)
{
  return ply == chess_history_get_length (get_history (self)) && undone == self->undone;
}

gboolean
chess_table_move (ChessTable *self, const ChessMember *member, const ChessMovePacket *request)
{
  const ChessSetup *setup = &chess_history_get_current (get_history (self))->setup;
  ChessMove move;

  if (self->players[setup->turn] != member || chess_game_is_over (self->game) ||
      !is_current (self, request->ply, request->undone) ||
      chess_setup_parse_move (setup, request->move, &move) != CHESS_NOTATION_OK)
    return FALSE;

  if (!chess_offer_outlasts_move (self->offer, self->offer_from, setup->turn))
    self->offer = CHESS_ACTION_NONE;
  chess_player_move (chess_game_get_player (self->game, setup->turn), move);
  if (chess_game_is_over (self->game))
    self->offer = CHESS_ACTION_NONE;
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
                 const ChessActPacket *request,
                 ChessAction *agreed)
{
  ChessAction action = request->action, offer;
  ChessColor color = self->players[CHESS_WHITE] == member ? CHESS_WHITE : CHESS_BLACK;

  *agreed = CHESS_ACTION_NONE;
  chess_game_tick (self->game);
  if (!chess_table_seats (self, member) || !allows (self, color, action))
    return FALSE;
  if (action == CHESS_ACTION_ACCEPT && !is_current (self, request->ply, request->undone))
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

static const char *
get_id (const ChessMember *member)
{
  return member != NULL ? member->id : NULL;
}

ChessTableInfo
chess_table_describe (const ChessTable *self)
{
  return (ChessTableInfo){
    .id = self->id,
    .state = get_state (self),
    .offered_by = get_id (self->offered_by),
    .players = { get_id (self->players[CHESS_WHITE]), get_id (self->players[CHESS_BLACK]) },
    .chess960 = chess_history_get_current (get_history (self))->setup.chess960,
    .control = chess_game_get_record (self->game)->control,
  };
}

ChessGameInfo
chess_table_describe_game (const ChessTable *self, GStringChunk *strings)
{
  const ChessRecord *record = chess_game_get_record (self->game);
  g_autofree char *moves = chess_record_dup_moves (record);
  char fen[CHESS_FEN_SIZE];
  ChessGameInfo game = {
    .table = chess_table_describe (self),
    .fen = g_string_chunk_insert (strings, chess_start_describe (record, fen).fen),
    .moves = g_string_chunk_insert (strings, moves),
    .started = record->started,
    .undone = self->undone,
    .running = !chess_game_is_paused (self->game),
    .help = self->help,
    .offer = self->offer,
    .offer_from = self->offer_from,
  };

  chess_game_info_set_outcome (&game, record->outcome);
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      game.names[color] = record->seats[color].name;
      game.remaining[color] = record->remaining[color];
      for (ChessAction action = CHESS_ACTION_RESIGN; action <= CHESS_ACTION_ASK_FOR_HELP; action++)
        game.allowed[color] |= allows (self, color, action) ? 1U << action : 0;
    }
  return game;
}
