/* Our actions in the server's terms. */

#include "lichess/actions.h"

gboolean
chess_lichess_allows (ChessAction action, const ChessActionContext *context)
{
  const ChessHistory *history = context->record->history;
  gboolean both_moved = chess_history_get_length (history) >= 2;

  switch (action)
    {
    case CHESS_ACTION_ABORT:
      return !both_moved;
    case CHESS_ACTION_RESIGN:
    case CHESS_ACTION_TAKE_BACK:
      return both_moved && chess_action_is_allowed (action, context);
    case CHESS_ACTION_CLAIM_DRAW: /* after fifty moves, Lichess ends the game by itself */
      return (chess_history_get_claims (history) & CHESS_CLAIM_THREEFOLD) != 0;
    case CHESS_ACTION_REMATCH:
    case CHESS_ACTION_ASK_FOR_HELP:
      return FALSE;
    default:
      return chess_action_is_allowed (action, context);
    }
}

const char *
chess_lichess_get_endpoint (ChessAction action, ChessAction offer)
{
  switch (action)
    {
    case CHESS_ACTION_RESIGN:
      return "resign";
    case CHESS_ACTION_ABORT:
      return "abort";
    case CHESS_ACTION_CLAIM_WIN:
      return "claim-victory";
    case CHESS_ACTION_TAKE_BACK:
      return "takeback/yes";
    case CHESS_ACTION_ACCEPT:
      return chess_lichess_get_endpoint (offer, CHESS_ACTION_NONE);
    case CHESS_ACTION_DECLINE:
      return offer == CHESS_ACTION_TAKE_BACK ? "takeback/no" : "draw/no";
    default: /* offering and claiming are one */
      return "draw/yes";
    }
}
