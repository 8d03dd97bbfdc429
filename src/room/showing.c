/* The host's board. Those who can read slides are sent them; the others watch a game that the
 * room keeps in step. */

#include "core/notation.h"
#include "room/identity.h"
#include "room/room.h"

void
chess_room_close_board (ChessRoom *self)
{
  ChessTable *board = chess_room_find_board (self);

  if (board != NULL)
    chess_room_remove_table (self, board);
}

void
chess_room_gather (ChessRoom *self, ChessTable *board)
{
  for (guint i = 0; i < self->tables->len; i++)
    chess_game_set_paused (((ChessTable *) self->tables->pdata[i])->game, TRUE);
  for (guint i = 0; i < self->members->len; i++)
    {
      ChessMember *member = self->members->pdata[i];

      if (!member->knocking && member->at != board)
        chess_room_seat (self, member, board);
    }
}

gboolean
chess_member_reads_slides (const ChessMember *self)
{
  return self->link != NULL && chess_link_can_read (self->link, CHESS_PACKET (ChessSlidePacket));
}

/* Makes @record end in @position by a move or a step back, if it can. */
static gboolean
step_to (ChessRecord *record, const ChessSlide *slide)
{
  int length = chess_history_get_length (record->history);
  ChessMove move =
      chess_slide_find_move (slide, &chess_history_get_current (record->history)->setup);

  if (move != CHESS_NO_MOVE)
    chess_record_push (record, move);
  else if (length > 0)
    chess_record_truncate (record, length - 1);
  return chess_setup_same (&chess_history_get_current (record->history)->setup, &slide->setup);
}

/* A client takes no other start for a game that it knows, so a jump needs a new id. */
static void
mirror (ChessRoom *self, ChessTable *board)
{
  const ChessRecord *old = chess_game_get_record (board->game);
  ChessRecord *record;
  ChessPosition position;
  gboolean jumps;

  if (!chess_position_from_setup (&position, &board->slide->setup, NULL) ||
      chess_setup_same (&chess_history_get_current (old->history)->setup, &position.setup))
    return;

  record = chess_record_dup (old);
  jumps = chess_game_is_over (board->game) || !step_to (record, board->slide);
  if (jumps)
    {
      chess_history_free (record->history);
      record->history = chess_history_new (&position);
      g_array_set_size (record->times, 0);
    }
  record->outcome = chess_history_get_outcome (record->history);
  g_object_unref (board->game);
  board->game = chess_game_new_for_record (record);
  board->undone++;
  if (!jumps)
    return;

  chess_room_broadcast (self, CHESS_PACKET (ChessGonePacket, .table = board->id));
  g_free (board->id);
  board->id = chess_secret_generate ();
  chess_room_broadcast_table (self, board);
}

static ChessTable *
open_board (ChessRoom *self, const ChessSlide *slide)
{
  ChessMember *host = chess_room_find_token (self, self->host_token);
  ChessPosition start;
  ChessTable *board;

  if (host == NULL)
    return NULL;
  if (!chess_position_from_setup (&start, &slide->setup, NULL))
    chess_position_init_standard (&start);

  chess_room_close_board (self);
  board =
      chess_room_add_table (self, chess_record_new (&start, (ChessTimeControl){ 0 }), host, host);
  board->slide = g_new (ChessSlide, 1);
  chess_room_broadcast_table (self, board);
  return board;
}

ChessTable *
chess_room_show (ChessRoom *self, const ChessSlide *slide)
{
  ChessTable *board = chess_room_find_board (self);

  g_return_val_if_fail (self->host_token != NULL, NULL);

  if (board == NULL || board->slide == NULL)
    board = open_board (self, slide);
  if (board == NULL)
    return NULL;

  *board->slide = *slide;
  mirror (self, board);
  chess_room_send_game (self, board, NULL);
  return board;
}

const char *
chess_room_take_answer (ChessRoom *self, ChessMember *member, const ChessAnswerPacket *answer)
{
  ChessTable *board = chess_room_find_board (self);
  ChessMember *host = board != NULL ? board->players[CHESS_WHITE] : NULL;
  char text[CHESS_MOVE_TEXT_SIZE];
  ChessMove move;

  /* One that comes just too late is no fault. */
  if (host == NULL || host->link == NULL || board->slide == NULL || answer->question == 0 ||
      answer->question != board->slide->question)
    return NULL;
  if (member == host ||
      chess_setup_parse_move (&board->slide->setup, answer->move, &move) != CHESS_NOTATION_OK)
    return "invalid";

  chess_setup_write_coordinates (&board->slide->setup, move, text);
  chess_link_send (host->link,
                   CHESS_PACKET (ChessAnswerPacket, answer->question, text, member->id));
  return NULL;
}
