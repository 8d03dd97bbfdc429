#include "model/play.h"

static gboolean
start (ChessModel *model,
       const ChessPosition *position,
       ChessColor color,
       int opponent,
       GError **error)
{
  ChessRecord *record = chess_record_new (position, (ChessTimeControl){ 0 });

  record->seats[color] = (ChessSeat){ CHESS_SEAT_LEVEL, opponent };
  return chess_model_start_game (model, record, error);
}

gboolean
chess_play_new_game (ChessModel *model, int opponent, GError **error)
{
  ChessPosition position;

  chess_position_init_standard (&position);
  return start (model, &position, CHESS_BLACK, opponent, error);
}

static gboolean
is_against (ChessGame *game, int opponent)
{
  const ChessSeat *seats = chess_game_get_record (game)->seats;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    if (seats[color].kind == CHESS_SEAT_LEVEL && seats[color].opponent == opponent)
      return TRUE;
  return FALSE;
}

gboolean
chess_play_opponent (ChessModel *model, int opponent, GError **error)
{
  ChessGame *game = chess_model_get_game (model);

  if (game == NULL || chess_game_is_over (game) || !is_against (game, opponent))
    return chess_play_new_game (model, opponent, error);

  chess_model_set_game (model, game);
  return TRUE;
}

gboolean
chess_play_on (ChessModel *model, const ChessPosition *position, GError **error)
{
  ChessLibrary *library = chess_learner_get_library (chess_model_get_learner (model));

  return start (model, position, position->setup.turn,
                chess_ladder_suggest (chess_library_get_ladder (library)), error);
}
