#include "game/player.h"

G_DEFINE_INTERFACE (ChessPlayer, chess_player, G_TYPE_OBJECT)

static guint moved_signal, acted_signal, failed_signal;

static void
chess_player_default_init (ChessPlayerInterface *iface)
{
  moved_signal = g_signal_new ("moved", CHESS_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
  acted_signal = g_signal_new ("acted", CHESS_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, CHESS_TYPE_ACTION);
  failed_signal = g_signal_new ("failed", CHESS_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

void
chess_player_begin_turn (ChessPlayer *self, const ChessRecord *record)
{
  if (CHESS_PLAYER_GET_IFACE (self)->begin_turn != NULL)
    CHESS_PLAYER_GET_IFACE (self)->begin_turn (self, record);
}

void
chess_player_end_turn (ChessPlayer *self)
{
  if (CHESS_PLAYER_GET_IFACE (self)->end_turn != NULL)
    CHESS_PLAYER_GET_IFACE (self)->end_turn (self);
}

void
chess_player_consider_draw (ChessPlayer *self, const ChessRecord *record, ChessColor color)
{
  if (CHESS_PLAYER_GET_IFACE (self)->consider_draw != NULL)
    CHESS_PLAYER_GET_IFACE (self)->consider_draw (self, record, color);
}

void
chess_player_move (ChessPlayer *self, ChessMove move)
{
  g_signal_emit (self, moved_signal, 0, (guint) move);
}

void
chess_player_act (ChessPlayer *self, ChessAction action)
{
  g_signal_emit (self, acted_signal, 0, action);
}

void
chess_player_fail (ChessPlayer *self, const char *message)
{
  g_signal_emit (self, failed_signal, 0, message);
}
