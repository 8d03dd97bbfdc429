#include "game/human-player.h"

struct _ChessHumanPlayer
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessHumanPlayer,
                               chess_human_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_PLAYER, NULL))

static void
chess_human_player_class_init (ChessHumanPlayerClass *klass)
{
}

static void
chess_human_player_init (ChessHumanPlayer *self)
{
}

ChessPlayer *
chess_human_player_new (void)
{
  return g_object_new (CHESS_TYPE_HUMAN_PLAYER, NULL);
}
