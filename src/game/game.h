/* A game in play: the one owner of its moves, clocks and offers.
 *
 * Properties, each with its getter:
 *   authority, notice: can be set.
 *   origin, over, paused, offer, failure, takes-moves, allows-help: read-only.
 *
 * Signals:
 *   changed (ChessGameEvent): emitted once the new state is whole, after any notification.
 */

#pragma once

#include "game/authority.h"
#include "game/player.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_GAME_RESUMED,
  CHESS_GAME_PAUSED,
  CHESS_GAME_MOVED, /* the move may have ended the game */
  CHESS_GAME_TAKEN_BACK,
  CHESS_GAME_ENDED, /* by anything but a move */
  CHESS_GAME_OFFERED,
  CHESS_GAME_DECLINED,
  CHESS_GAME_TICKED,  /* a running clock shows a new time */
  CHESS_GAME_FAILED,  /* a player could not move, so the game is paused */
  CHESS_GAME_NOTICED, /* the notice changed, or what the server allows */
} ChessGameEvent;

#define CHESS_TYPE_GAME_EVENT (chess_game_event_get_type ())
GType chess_game_event_get_type (void);

/* Monotonic microseconds. */
typedef gint64 (*ChessTimeFunc) (void);

/* Below this, a clock shows tenths of a second. */
#define CHESS_LOW_TIME 10000

#define CHESS_TYPE_GAME (chess_game_get_type ())
G_DECLARE_FINAL_TYPE (ChessGame, chess_game, CHESS, GAME, GObject)

/* Takes @record and both players. A local game is paused until it is resumed or a move is made, and
 * a remote one until it is given an authority. */
ChessGame *
chess_game_new (ChessRecord *record, ChessPlayer *white, ChessPlayer *black, ChessTimeFunc now);

/* The same, with the players that @record's seats name and the real time. */
ChessGame *chess_game_new_for_record (ChessRecord *record);

const ChessRecord *chess_game_get_record (ChessGame *self);

/* For the library that keeps the game: names it @id, and gives it to @learner. */
void chess_game_set_owner (ChessGame *self, const char *learner, const char *id);

/* For the same library, which saves them itself. */
void chess_game_set_notes (ChessGame *self, const char *notes);

ChessPlayer *chess_game_get_player (ChessGame *self, ChessColor color);
ChessColor chess_game_get_turn (ChessGame *self);
gboolean chess_game_is_over (ChessGame *self);

/* The side that the person at this computer acts for. Of two, the one who must move or answer. */
ChessColor chess_game_get_user_color (ChessGame *self);

/* Whether @color may do @action now. To do it, see chess_player_act(). */
gboolean chess_game_allows (ChessGame *self, ChessColor color, ChessAction action);

/* For chess_action_is_allowed(). It borrows the record, and has the opponent present. */
ChessActionContext chess_game_get_action_context (ChessGame *self, ChessColor color);

/* The offer that awaits an answer, or CHESS_ACTION_NONE. @from may be NULL. */
ChessAction chess_game_get_offer (ChessGame *self, ChessColor *from);

/* Why a player could not move, until the game is resumed; otherwise NULL. */
const char *chess_game_get_failure (ChessGame *self);

gboolean chess_game_is_paused (ChessGame *self);
void chess_game_set_paused (ChessGame *self, gboolean paused);

/* Brings the running clock up to date, which the game also does by itself. */
void chess_game_tick (ChessGame *self);

/* A server's word on its game. */
typedef struct
{
  const ChessHistory *history;
  gint64 remaining[CHESS_N_COLORS];
  gboolean clock_running;
  ChessOutcome outcome;
  ChessAction offer; /* a draw, a take-back, a rematch or help */
  ChessColor offer_from;
  gboolean help_allowed;
} ChessRuling;

/* Whether its origin is a server. It then cannot be paused, and its clocks only show the time. */
gboolean chess_game_is_remote (ChessGame *self);

/* Connects a remote game to its server, in place of any earlier connection, or with NULL leaves it
 * paused. Either way its clocks stand still, and no offer is open, until the next ruling. */
void chess_game_set_authority (ChessGame *self, ChessAuthority *authority);
ChessAuthority *chess_game_get_authority (ChessGame *self);

/* Makes the game what the server says. The user's own move is shown before the server has it, so
 * hold back a ruling that is older than a move still on its way. */
void chess_game_follow (ChessGame *self, const ChessRuling *ruling);

/* Whether someone at this computer can move now. A remote game that has lost its server cannot. */
gboolean chess_game_takes_moves (ChessGame *self);

/* Whether the coach may help now. */
gboolean chess_game_allows_help (ChessGame *self);

/* Marks the move that is about to be played as helped. It is saved with the next change. */
void chess_game_note_help (ChessGame *self);

/* What the user must know of the connection or the opponent, translated; NULL when all is well. */
void chess_game_set_notice (ChessGame *self, const char *notice);
const char *chess_game_get_notice (ChessGame *self);

G_END_DECLS
