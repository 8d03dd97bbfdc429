/* One side of a game. A player only proposes; the game checks and commits.
 *
 * Signals, which the game listens to:
 *   moved (guint ChessMove)
 *   acted (ChessAction)
 *   failed (const char *message): it cannot play this turn, and may be asked again.
 */

#pragma once

#include <gio/gio.h>

#include "game/action.h"

G_BEGIN_DECLS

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
};

void chess_player_begin_turn (ChessPlayer *self, const ChessRecord *record);
void chess_player_end_turn (ChessPlayer *self);
void chess_player_consider_draw (ChessPlayer *self, const ChessRecord *record, ChessColor color);

/* These emit the signals. */
void chess_player_move (ChessPlayer *self, ChessMove move);
void chess_player_act (ChessPlayer *self, ChessAction action);
void chess_player_fail (ChessPlayer *self, const char *message);

G_END_DECLS
