/* One side of a game. A player only proposes; the game checks and commits.
 *
 * Signals, which the game listens to:
 *   moved (guint ChessMove)
 *   acted (int ChessAction)
 *   failed (const char *message): it cannot play this turn, and may be asked again.
 */

#pragma once

#include <gio/gio.h>

#include "game/record.h"

G_BEGIN_DECLS

/* What a player can do besides moving. */
typedef enum
{
  CHESS_ACTION_NONE,
  CHESS_ACTION_RESIGN,
  CHESS_ACTION_OFFER_DRAW,
  CHESS_ACTION_CLAIM_DRAW,
  CHESS_ACTION_TAKE_BACK,
  CHESS_ACTION_ACCEPT, /* the opponent's offer */
  CHESS_ACTION_DECLINE,

  /* Only in games that a server runs. */
  CHESS_ACTION_ABORT,
  CHESS_ACTION_CLAIM_WIN, /* the opponent has left */
  CHESS_ACTION_REMATCH,
  CHESS_ACTION_ASK_FOR_HELP, /* that both may use the coach */
} ChessAction;

#define CHESS_TYPE_PLAYER (chess_player_get_type ())
G_DECLARE_INTERFACE (ChessPlayer, chess_player, CHESS, PLAYER, GObject)

/* Each is optional, and none may keep @record. */
struct _ChessPlayerInterface
{
  GTypeInterface parent_iface;

  /* Its turn has begun. It must answer later, not during this call. */
  void (*begin_turn) (ChessPlayer *self, const ChessRecord *record);

  /* The turn is over or withdrawn: no answer to it may follow. */
  void (*end_turn) (ChessPlayer *self);

  /* Its opponent offers a draw. A player that knows its mind answers during this call. */
  void (*consider_draw) (ChessPlayer *self, const ChessRecord *record, ChessColor color);

  /* A player at the far end of a server has all three. The game passes on to it what the user does,
   * and it answers with chess_game_follow(). */
  void (*relay_move) (ChessPlayer *self, const ChessRecord *record); /* the record's last move */
  void (*relay_action) (ChessPlayer *self, ChessAction action);
  gboolean (*allows) (ChessPlayer *self, ChessAction action);
};

void chess_player_begin_turn (ChessPlayer *self, const ChessRecord *record);
void chess_player_end_turn (ChessPlayer *self);
void chess_player_consider_draw (ChessPlayer *self, const ChessRecord *record, ChessColor color);

/* These emit the signals. */
void chess_player_move (ChessPlayer *self, ChessMove move);
void chess_player_act (ChessPlayer *self, ChessAction action);
void chess_player_fail (ChessPlayer *self, const char *message);

G_END_DECLS
