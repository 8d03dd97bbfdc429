/* What a teacher does next in a tournament, and how a round is stopped when time is up. @meeting is
 * the one that @arbiter was made for. */

#pragma once

#include "class/tournament-arbiter.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_NEXT_BEGIN,
  CHESS_NEXT_ADD_NAMES,
  CHESS_NEXT_START_ROUND,
  CHESS_NEXT_START_GAMES,
  CHESS_NEXT_OPEN_ROOM,
  CHESS_NEXT_STOP,
  CHESS_NEXT_PAIR,
  CHESS_NEXT_FINISH,
  CHESS_NEXT_PRINT,
} ChessNextStep;

ChessNextStep chess_tournament_find_step (ChessArbiter *arbiter, ChessMeeting *meeting);

typedef struct
{
  int white;
  ChessRoundResult result; /* as for chess_arbiter_set_result(); pending, it goes on next time */
} ChessGameFate;

/* Gives games of @round their ChessGameFates, but one that has ended meanwhile keeps its result.
 * The room closes, which adjourns them, if it still has any: the second tells whether it now has.
 */
void chess_tournament_stop_games (ChessArbiter *arbiter,
                                  ChessMeeting *meeting,
                                  int round,
                                  const GArray *fates);
gboolean chess_tournament_is_live (ChessArbiter *arbiter, ChessMeeting *meeting);

G_END_DECLS
