/* Runs a class's tournament, with its room or without, and keeps it in the class's folder.
 *
 * Properties:
 *   swiss (boolean), rounds (int): they follow the number of players until either is set.
 *   in-room (boolean): a game starts in the room if both its players are there.
 *   minutes (int): for each player of such a game; 0 for no clock.
 *
 * Signals:
 *   changed ()
 */

#pragma once

#include "class/meeting.h"
#include "class/tournament-bulletin.h"
#include "class/tournament-state.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_STAGE_LOADING,
  CHESS_STAGE_NONE,    /* there is no tournament */
  CHESS_STAGE_PREVIEW, /* the next round is shown, and can be started */
  CHESS_STAGE_STUCK,   /* it cannot be paired */
  CHESS_STAGE_PLAYING, /* a game has no result */
  CHESS_STAGE_BETWEEN,
  CHESS_STAGE_OVER,
} ChessTournamentStage;

#define CHESS_TYPE_ARBITER (chess_arbiter_get_type ())
G_DECLARE_FINAL_TYPE (ChessArbiter, chess_arbiter, CHESS, ARBITER, GObject)

/* Starts to read the file. It holds no reference to @meeting, and is of no use after it. */
ChessArbiter *chess_arbiter_new (ChessMeeting *meeting);

ChessTournamentStage chess_arbiter_get_stage (ChessArbiter *self);
const ChessTournamentState *chess_arbiter_get_state (ChessArbiter *self);
ChessBulletin *chess_arbiter_get_bulletin (ChessArbiter *self);

/* Translated, or NULL: why the round cannot be paired or which rule gave way; and what is wrong
 * with the file. */
const char *chess_arbiter_get_remark (ChessArbiter *self);
char *chess_arbiter_dup_trouble (ChessArbiter *self);

/* Each replaces the tournament. The first enters the whole class; the second takes @tournament. */
void chess_arbiter_begin (ChessArbiter *self);
gboolean chess_arbiter_import (ChessArbiter *self, ChessTournament *tournament, GError **error);

/* Says who plays the next round. See tournament-players.h. */
typedef struct
{
  int number; /* 0 for @pupil, who is entered now */
  ChessPupil *pupil;
  ChessRoundResult bye;
} ChessAttendance;

void chess_arbiter_take_roll (ChessArbiter *self, const ChessAttendance *roll, guint count);

/* Adds each line of @text to the class if need be, and enters them. */
void chess_arbiter_add_names (ChessArbiter *self, const char *text);

/* From between two rounds to the preview, and from there to play. */
void chess_arbiter_pair (ChessArbiter *self);
void chess_arbiter_start_round (ChessArbiter *self);

/* For those who were not free when the round began. */
gboolean chess_arbiter_can_start_games (ChessArbiter *self);
void chess_arbiter_start_games (ChessArbiter *self);

/* Sets or corrects the @result of @white's game, and ends it if it is in the room.
 * CHESS_ROUND_NONE calls it off. */
void chess_arbiter_set_result (ChessArbiter *self, int round, int white, ChessRoundResult result);

/* Whether the room has games of the tournament, in play or adjourned. */
gboolean chess_arbiter_has_room_games (ChessArbiter *self);

/* Takes back the latest round, and calls off its games. */
void chess_arbiter_take_back (ChessArbiter *self);

/* Makes the latest round the last. */
void chess_arbiter_finish (ChessArbiter *self);

G_END_DECLS
