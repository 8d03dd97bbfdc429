#include "game/local-authority.h"

#include "game/game-private.h"

struct _ChessLocalAuthority
{
  GObject parent_instance;
};

static void authority_iface_init (ChessAuthorityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessLocalAuthority,
                               chess_local_authority,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_AUTHORITY, authority_iface_init))

/* How many moves are left once @color has taken one back, or -1 if there is none to take. Two
 * people at one computer take back one move at a time, whoever made it. */
static int
get_length_after_take_back (ChessGame *game, ChessColor color)
{
  const ChessRecord *record = chess_game_get_record (game);
  gboolean single = chess_record_count_humans (record) == 2 || chess_game_get_turn (game) != color;

  return MAX (chess_history_get_length (record->history) - (single ? 1 : 2), -1);
}

/* As on time, nobody who resigns loses to an opponent who could never mate. */
static ChessOutcome
get_resignation (const ChessHistory *history, ChessColor color)
{
  ChessOutcome timeout = chess_position_get_timeout (chess_history_get_current (history), color);

  return (ChessOutcome){ timeout.result, CHESS_ENDING_RESIGNATION };
}

static ChessOutcome
get_claimed_draw (const ChessHistory *history)
{
  gboolean threefold = chess_history_get_claims (history) & CHESS_CLAIM_THREEFOLD;

  return (ChessOutcome){ CHESS_RESULT_DRAW,
                         threefold ? CHESS_ENDING_THREEFOLD : CHESS_ENDING_FIFTY_MOVES };
}

static gboolean
chess_local_authority_allows (ChessAuthority *self,
                              ChessGame *game,
                              ChessColor color,
                              ChessAction action)
{
  ChessActionContext context = chess_game_get_action_context (game, color);

  if (action == CHESS_ACTION_TAKE_BACK)
    return get_length_after_take_back (game, color) >= 0;
  return action != CHESS_ACTION_REMATCH && chess_action_is_allowed (action, &context);
}

static void
chess_local_authority_act (ChessAuthority *self,
                           ChessGame *game,
                           ChessColor color,
                           ChessAction action)
{
  const ChessRecord *record = chess_game_get_record (game);
  ChessColor opponent = chess_color_other (color);

  switch (action)
    {
    case CHESS_ACTION_RESIGN:
      chess_game_end (game, get_resignation (record->history, color));
      break;
    case CHESS_ACTION_OFFER_DRAW:
      chess_game_set_offer (game, action, color);
      chess_player_consider_draw (chess_game_get_player (game, opponent), record, opponent);
      break;
    case CHESS_ACTION_CLAIM_DRAW:
      chess_game_end (game, get_claimed_draw (record->history));
      break;
    case CHESS_ACTION_TAKE_BACK:
      chess_game_take_back (game, get_length_after_take_back (game, color));
      break;
    case CHESS_ACTION_ACCEPT:
      chess_game_end (game, (ChessOutcome){ CHESS_RESULT_DRAW, CHESS_ENDING_AGREEMENT });
      break;
    case CHESS_ACTION_DECLINE:
      chess_game_set_offer (game, CHESS_ACTION_NONE, opponent);
      break;
    default:
      g_assert_not_reached ();
    }
}

static ChessOutcome
chess_local_authority_judge (ChessAuthority *self, ChessGame *game)
{
  const ChessRecord *record = chess_game_get_record (game);
  ChessOutcome outcome = chess_history_get_outcome (record->history);
  ChessColor turn = chess_game_get_turn (game);

  if (outcome.ending == CHESS_ENDING_NONE && record->control.base > 0 &&
      record->remaining[turn] == 0)
    return chess_position_get_timeout (chess_history_get_current (record->history), turn);
  return outcome;
}

static void
authority_iface_init (ChessAuthorityInterface *iface)
{
  iface->allows = chess_local_authority_allows;
  iface->act = chess_local_authority_act;
  iface->judge = chess_local_authority_judge;
}

static void
chess_local_authority_class_init (ChessLocalAuthorityClass *klass)
{
}

static void
chess_local_authority_init (ChessLocalAuthority *self)
{
}

ChessAuthority *
chess_local_authority_new (void)
{
  return g_object_new (CHESS_TYPE_LOCAL_AUTHORITY, NULL);
}
