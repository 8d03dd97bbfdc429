#include "class/tournament-steps.h"

ChessNextStep
chess_tournament_find_step (ChessArbiter *arbiter, ChessMeeting *meeting)
{
  const ChessTournament *tournament = chess_arbiter_get_state (arbiter)->tournament;

  switch (chess_arbiter_get_stage (arbiter))
    {
    case CHESS_STAGE_PREVIEW:
      return CHESS_NEXT_START_ROUND;
    case CHESS_STAGE_STUCK:
      return chess_tournament_count_rounds (tournament) == 0 ? CHESS_NEXT_ADD_NAMES
                                                             : CHESS_NEXT_FINISH;
    case CHESS_STAGE_PLAYING:
      if (!chess_meeting_is_open (meeting) && chess_arbiter_has_room_games (arbiter))
        return CHESS_NEXT_OPEN_ROOM;
      return chess_arbiter_can_start_games (arbiter) ? CHESS_NEXT_START_GAMES : CHESS_NEXT_STOP;
    case CHESS_STAGE_BETWEEN:
      return CHESS_NEXT_PAIR;
    case CHESS_STAGE_OVER:
      return CHESS_NEXT_PRINT;
    default:
      return CHESS_NEXT_BEGIN;
    }
}

void
chess_tournament_stop_games (ChessArbiter *arbiter,
                             ChessMeeting *meeting,
                             int round,
                             const GArray *fates)
{
  const ChessTournament *tournament = chess_arbiter_get_state (arbiter)->tournament;

  for (guint i = 0; i < fates->len; i++)
    {
      ChessGameFate fate = g_array_index (fates, ChessGameFate, i);

      if (chess_tournament_find_entrant (tournament, fate.white)->rounds[round].result ==
          CHESS_ROUND_PENDING)
        chess_arbiter_set_result (arbiter, round, fate.white, fate.result);
    }
  if (chess_tournament_is_live (arbiter, meeting))
    chess_room_session_leave (chess_meeting_get_session (meeting));
}

gboolean
chess_tournament_is_live (ChessArbiter *arbiter, ChessMeeting *meeting)
{
  return chess_meeting_is_open (meeting) && chess_arbiter_has_room_games (arbiter);
}
