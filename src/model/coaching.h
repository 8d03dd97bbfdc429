/* The coach beside one game: hints, threats, a second try before a blunder, and praise. It notes in
 * the game which moves had help, and forgets the position whenever the game changes.
 *
 * Properties:
 *   warnings (ChessWarnings): when it looks at a move before the game has it.
 *
 * Signals:
 *   said (const ChessMessage *): about the game's position, or the one after the move held back.
 */

#pragma once

#include "model/coach.h"
#include "model/message.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_WARNINGS_AUTOMATIC, /* against the weakest opponents */
  CHESS_WARNINGS_ALWAYS,
  CHESS_WARNINGS_NEVER,
} ChessWarnings;

#define CHESS_TYPE_WARNINGS (chess_warnings_get_type ())
GType chess_warnings_get_type (void);

#define CHESS_TYPE_COACHING (chess_coaching_get_type ())
G_DECLARE_FINAL_TYPE (ChessCoaching, chess_coaching, CHESS, COACHING, GObject)

/* It has heard of each change to @game before any handler that is connected later. */
ChessCoaching *chess_coaching_new (ChessCoach *coach, ChessGame *game);

/* As chess_narrate(), with any praise that the user's last move has earned. */
ChessMessage *chess_coaching_narrate (ChessCoaching *self, ChessGameEvent event);

/* Each drops a move held back, and says why if the coach may not help. Hints grow plainer. */
void chess_coaching_give_hint (ChessCoaching *self);
void chess_coaching_show_threats (ChessCoaching *self);

/* Plays the user's legal @move, or holds it back while the coach looks at it. */
void chess_coaching_play (ChessCoaching *self, ChessMove move);

/* The move that the user has made and the game has not had, or CHESS_NO_MOVE. */
ChessMove chess_coaching_get_held_move (ChessCoaching *self);
void chess_coaching_play_anyway (ChessCoaching *self);

/* Drops the move held back, and any search. */
void chess_coaching_cancel (ChessCoaching *self);

G_END_DECLS
