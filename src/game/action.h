/* What a player can do besides moving, and when. */

#pragma once

#include <glib-object.h>

#include "game/record.h"

G_BEGIN_DECLS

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

#define CHESS_TYPE_ACTION (chess_action_get_type ())
GType chess_action_get_type (void);

/* All that decides what the player of @color may do. */
typedef struct
{
  const ChessRecord *record;
  ChessColor color;
  ChessAction offer; /* the one that awaits an answer, if any */
  ChessColor offer_from;
  gboolean help_allowed;
  gboolean opponent_gone; /* for long enough to forfeit the game */
} ChessActionContext;

/* The rules between two opponents, each of whom needs the other's consent for a draw, a take-back,
 * help or a rematch. Every authority starts from these, and states only where it differs. */
gboolean chess_action_is_allowed (ChessAction action, const ChessActionContext *context);

/* The offer of a draw stands until the opponent answers it, or moves (FIDE 9.1.2.1). */
static inline gboolean
chess_offer_outlasts_move (ChessAction offer, ChessColor from, ChessColor mover)
{
  return offer == CHESS_ACTION_OFFER_DRAW && from == mover;
}

G_END_DECLS
