/* Keeps a tournament and the games of its class's room in step. */

#pragma once

#include "class/meeting.h"
#include "class/tournament-state.h"

G_BEGIN_DECLS

/* Whether a game that has no result, and has not begun, has both its players free in the room. */
gboolean chess_tournament_games_can_start (ChessTournamentState *state, ChessMeeting *meeting);
void chess_tournament_games_start (ChessTournamentState *state, ChessMeeting *meeting);

/* Takes the results of games that have ended, ends those that have a result or whose round is gone,
 * and forgets those that the room has lost. Does nothing while the room is closed. Returns whether
 * anything changed. */
gboolean chess_tournament_games_settle (ChessTournamentState *state, ChessMeeting *meeting);

/* Makes the games of @round and later count for nothing. */
void chess_tournament_games_disown (ChessTournamentState *state, int round);

/* The set of the numbers of those who have White in a game that has begun. */
GHashTable *chess_tournament_games_list (const ChessTournamentState *state);

G_END_DECLS
