#include "game/computer-player.h"

#include "core/movegen.h"
#include "core/random.h"

struct _ChessComputerPlayer
{
  GObject parent_instance;

  ChessRandom random;
  ChessMove move;
  guint pause_id;
};

static void chess_computer_player_iface_init (ChessPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessComputerPlayer,
                               chess_computer_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_PLAYER,
                                                      chess_computer_player_iface_init))

static void
pause_over_cb (gpointer data)
{
  ChessComputerPlayer *self = data;

  self->pause_id = 0;
  chess_player_move (CHESS_PLAYER (self), self->move);
}

static void
chess_computer_player_begin_turn (ChessPlayer *player, const ChessRecord *record)
{
  ChessComputerPlayer *self = CHESS_COMPUTER_PLAYER (player);
  const ChessSetup *setup = &chess_history_get_current (record->history)->setup;
  gint64 pause = 500 + chess_random_below (&self->random, 500);
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  self->move = list.moves[chess_random_below (&self->random, list.count)];
  if (record->control.base > 0)
    pause = MIN (pause, record->remaining[setup->turn] / 60);
  self->pause_id = g_timeout_add_once (pause, pause_over_cb, self);
}

static void
chess_computer_player_end_turn (ChessPlayer *player)
{
  g_clear_handle_id (&CHESS_COMPUTER_PLAYER (player)->pause_id, g_source_remove);
}

static void
chess_computer_player_consider_draw (ChessPlayer *player,
                                     const ChessRecord *record,
                                     ChessColor color)
{
  chess_player_act (player, CHESS_ACTION_ACCEPT);
}

static void
chess_computer_player_iface_init (ChessPlayerInterface *iface)
{
  iface->begin_turn = chess_computer_player_begin_turn;
  iface->end_turn = chess_computer_player_end_turn;
  iface->consider_draw = chess_computer_player_consider_draw;
}

static void
chess_computer_player_dispose (GObject *object)
{
  chess_computer_player_end_turn (CHESS_PLAYER (object));

  G_OBJECT_CLASS (chess_computer_player_parent_class)->dispose (object);
}

static void
chess_computer_player_class_init (ChessComputerPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_computer_player_dispose;
}

static void
chess_computer_player_init (ChessComputerPlayer *self)
{
}

ChessPlayer *
chess_computer_player_new (int level, guint64 seed)
{
  ChessComputerPlayer *self = g_object_new (CHESS_TYPE_COMPUTER_PLAYER, NULL);

  self->random.state = seed;
  return CHESS_PLAYER (self);
}
