#include "model/ladder.h"

#include "engine/opponents.h"

ChessRecord *
chess_ladder_new_next_game (const ChessRecord *won)
{
  ChessColor home = chess_record_get_home_color (won);
  const ChessSeat *beaten = &won->seats[chess_color_other (home)];
  ChessRecord *next;

  if (beaten->kind != CHESS_SEAT_LEVEL || beaten->opponent == CHESS_OPPONENT_STRONGEST ||
      won->outcome.result != chess_result_win_for (home))
    return NULL;

  next = chess_record_new (chess_history_get_position (won->history, 0), won->control);
  next->seats[chess_color_other (home)] = (ChessSeat){ CHESS_SEAT_LEVEL, beaten->opponent + 1 };
  return next;
}
