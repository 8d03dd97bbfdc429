/* A small game being played, against the computer or between two at one board. A win against the
 * computer earns the stop as many stars as the level's number, and each finished game against it is
 * an attempt in the learner's record.
 *
 * Properties:
 *   level (uint): a ChessRaceLevel, or CHESS_SMALL_GAME_FRIEND. At first the easiest that has not
 *     been beaten.
 *   flipped (boolean): whether the learner has Black.
 *   Changing either starts the game again.
 *
 * Signals:
 *   started ()
 *   moved (guint ChessMove): by either side. It is already played.
 */

#pragma once

#include "learn/race.h"
#include "model/course-progress.h"
#include "model/message.h"

G_BEGIN_DECLS

#define CHESS_SMALL_GAME_FRIEND 0

#define CHESS_TYPE_SMALL_GAME (chess_small_game_get_type ())
G_DECLARE_FINAL_TYPE (ChessSmallGame, chess_small_game, CHESS, SMALL_GAME, GObject)

/* @stop is a small game of @progress's course. The computer's choices follow from @seed. */
ChessSmallGame *
chess_small_game_new (ChessCourseProgress *progress, const ChessStop *stop, guint64 seed);

void chess_small_game_start (ChessSmallGame *self);

const ChessStop *chess_small_game_get_stop (ChessSmallGame *self);
const ChessSetup *chess_small_game_get_setup (ChessSmallGame *self);
guint chess_small_game_get_level (ChessSmallGame *self);
gboolean chess_small_game_is_over (ChessSmallGame *self);

/* What this game has earned: 0 unless the learner has beaten the computer. */
int chess_small_game_get_stars (ChessSmallGame *self);

/* The most that the learner has ever earned at it. */
int chess_small_game_get_best (ChessSmallGame *self);

/* Whether a person plays @color, and the game goes on. */
gboolean chess_small_game_can_move (ChessSmallGame *self, ChessColor color);

/* @move is legal. It is ignored unless it is a person's turn. */
void chess_small_game_play (ChessSmallGame *self, ChessMove move);

/* Whose turn it is; or who won and why, with the cause drawn. */
ChessMessage *chess_small_game_dup_message (ChessSmallGame *self);

G_END_DECLS
