#include "game/action.h"

G_DEFINE_ENUM_TYPE (ChessAction,
                    chess_action,
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_RESIGN, "resign"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_OFFER_DRAW, "offer-draw"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_CLAIM_DRAW, "claim-draw"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_TAKE_BACK, "take-back"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_ACCEPT, "accept"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_DECLINE, "decline"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_ABORT, "abort"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_CLAIM_WIN, "claim-win"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_REMATCH, "rematch"),
                    G_DEFINE_ENUM_VALUE (CHESS_ACTION_ASK_FOR_HELP, "ask-for-help"))

gboolean
chess_action_is_allowed (ChessAction action, const ChessActionContext *context)
{
  const ChessHistory *history = context->record->history;
  int length = chess_history_get_length (history);
  gboolean to_move = chess_history_get_current (history)->setup.turn == context->color;
  gboolean over = context->record->outcome.ending != CHESS_ENDING_NONE;
  gboolean no_offer = context->offer == CHESS_ACTION_NONE;
  gboolean to_answer = !no_offer && context->offer_from != context->color;

  switch (action)
    {
    case CHESS_ACTION_RESIGN:
      return !over;
    case CHESS_ACTION_OFFER_DRAW: /* only once each side has moved */
      return !over && no_offer && length >= 2;
    case CHESS_ACTION_CLAIM_DRAW:
      return !over && chess_history_get_claims (history) != 0;
    case CHESS_ACTION_TAKE_BACK: /* only a move of one's own */
      return !over && no_offer && length >= (to_move ? 2 : 1);
    case CHESS_ACTION_ACCEPT:
    case CHESS_ACTION_DECLINE:
      return to_answer;
    case CHESS_ACTION_CLAIM_WIN:
      return !over && context->opponent_gone;
    case CHESS_ACTION_REMATCH:
      return over && (no_offer || to_answer);
    case CHESS_ACTION_ASK_FOR_HELP:
      return !over && no_offer && !context->help_allowed;
    default:
      return FALSE;
    }
}
