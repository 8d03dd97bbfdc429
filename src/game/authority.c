#include "game/authority.h"

G_DEFINE_INTERFACE (ChessAuthority, chess_authority, G_TYPE_OBJECT)

static void
ignore_move (ChessAuthority *self, ChessGame *game)
{
}

static ChessOutcome
reserve_judgement (ChessAuthority *self, ChessGame *game)
{
  return (ChessOutcome){ CHESS_RESULT_NONE, CHESS_ENDING_NONE };
}

static void
chess_authority_default_init (ChessAuthorityInterface *iface)
{
  iface->moved = ignore_move;
  iface->judge = reserve_judgement;
}

gboolean
chess_authority_allows (ChessAuthority *self, ChessGame *game, ChessColor color, ChessAction action)
{
  return CHESS_AUTHORITY_GET_IFACE (self)->allows (self, game, color, action);
}

void
chess_authority_act (ChessAuthority *self, ChessGame *game, ChessColor color, ChessAction action)
{
  CHESS_AUTHORITY_GET_IFACE (self)->act (self, game, color, action);
}

void
chess_authority_moved (ChessAuthority *self, ChessGame *game)
{
  CHESS_AUTHORITY_GET_IFACE (self)->moved (self, game);
}

ChessOutcome
chess_authority_judge (ChessAuthority *self, ChessGame *game)
{
  return CHESS_AUTHORITY_GET_IFACE (self)->judge (self, game);
}
