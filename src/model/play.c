#include "model/play.h"

static ChessRecord *
create_record (const ChessPosition *position, ChessColor color, int opponent)
{
  ChessRecord *record = chess_record_new (position, (ChessTimeControl){ 0 });

  record->seats[color] = (ChessSeat){ CHESS_SEAT_LEVEL, opponent };
  return record;
}

gboolean
chess_play_new_game (ChessModel *model, int opponent, GError **error)
{
  ChessPosition position;

  chess_position_init_standard (&position);
  return chess_model_start_game (model, create_record (&position, CHESS_BLACK, opponent), error);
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

  if (game == NULL || chess_game_is_over (game) || !is_against (game, opponent) ||
      chess_record_is_practice (chess_game_get_record (game)))
    return chess_play_new_game (model, opponent, error);

  chess_model_set_game (model, game);
  return TRUE;
}

gboolean
chess_play_on (ChessModel *model, const ChessPosition *position, GError **error)
{
  ChessLibrary *library = chess_learner_get_library (chess_model_get_learner (model));
  ChessRecord *record = create_record (position, position->setup.turn,
                                       chess_ladder_suggest (chess_library_get_ladder (library)));

  chess_record_mark_practice (record);
  return chess_model_start_game (model, record, error);
}
