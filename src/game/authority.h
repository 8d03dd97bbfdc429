/* Whoever has the last word on a game: this computer, a room's host, or Lichess.
 *
 * A game shows a legal move at once, and leaves all else to its authority. One that stands for a
 * server passes on what the user does, and brings back the answer with chess_game_follow(). The
 * game owns its authority, which may therefore hold only a weak pointer to it.
 */

#pragma once

#include "game/action.h"

G_BEGIN_DECLS

typedef struct _ChessGame ChessGame;

#define CHESS_TYPE_AUTHORITY (chess_authority_get_type ())
G_DECLARE_INTERFACE (ChessAuthority, chess_authority, CHESS, AUTHORITY, GObject)

struct _ChessAuthorityInterface
{
  GTypeInterface parent_iface;

  /* Whether @color may do @action now. A server is asked only about the user's side. */
  gboolean (*allows) (ChessAuthority *self, ChessGame *game, ChessColor color, ChessAction action);

  /* Carries out, or passes on, an action that it allows. */
  void (*act) (ChessAuthority *self, ChessGame *game, ChessColor color, ChessAction action);

  /* Optional. The last move of the game's record has just been made at this computer. */
  void (*moved) (ChessAuthority *self, ChessGame *game);

  /* Optional. The outcome after a move, or with a clock at zero, if it can be told at once. */
  ChessOutcome (*judge) (ChessAuthority *self, ChessGame *game);
};

/* For ChessGame. Others ask the game, and act through a player. */
gboolean chess_authority_allows (ChessAuthority *self,
                                 ChessGame *game,
                                 ChessColor color,
                                 ChessAction action);
void
chess_authority_act (ChessAuthority *self, ChessGame *game, ChessColor color, ChessAction action);
void chess_authority_moved (ChessAuthority *self, ChessGame *game);
ChessOutcome chess_authority_judge (ChessAuthority *self, ChessGame *game);

G_END_DECLS
