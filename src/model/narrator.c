#include "model/narrator.h"

#include <glib/gi18n.h>

#include "coach/remarks.h"
#include "words/names.h"

static ChessMessage *
ask (ChessMessageTone tone, const char *first, const char *second, ChessPrompt prompt)
{
  ChessMessage *message = chess_message_new (tone, first, second);

  message->prompt = prompt;
  return message;
}

static gboolean
allows (ChessGame *game, ChessAction action)
{
  return chess_game_allows (game, chess_game_get_user_color (game), action);
}

/* The move that led to the position at @ply, or NULL at the start. */
static char *
describe_move_before (const ChessHistory *history, int ply)
{
  if (ply == 0)
    return NULL;
  return chess_describe_move (&chess_history_get_position (history, ply - 1)->setup,
                              chess_history_get_move (history, ply - 1));
}

/* Someone who played @alone at this computer is spoken to, and has either @won or not. */
static const char *
describe_result (ChessResult result, gboolean alone, gboolean won)
{
  if (result == CHESS_RESULT_NONE)
    return NULL;
  if (result == CHESS_RESULT_DRAW)
    return _ ("It is a draw.");
  if (alone)
    return won ? _ ("You win!") : _ ("You lost this time. That is how everyone learns.");
  return result == CHESS_RESULT_WHITE_WINS ? _ ("White wins.") : _ ("Black wins.");
}

static ChessMessage *
tell_ending (const ChessRecord *record)
{
  g_autofree char *reason =
      chess_describe_outcome (record->outcome, chess_history_get_current (record->history));
  gboolean alone = chess_record_count_humans (record) == 1;
  ChessResult result = record->outcome.result;
  gboolean won = result == chess_result_win_for (chess_record_get_home_color (record));
  gboolean happy = won || (!alone && result == CHESS_RESULT_BLACK_WINS);
  ChessMessage *message = chess_message_new (happy ? CHESS_MESSAGE_SUCCESS : CHESS_MESSAGE_ADVICE,
                                             describe_result (result, alone, won), reason);

  message->topic = chess_ending_get_topic (record->outcome.ending);
  return message;
}

static const char *
describe_offer (ChessAction offer, ChessColor from)
{
  switch (offer)
    {
    case CHESS_ACTION_TAKE_BACK:
      return _ ("Your opponent asks to take back a move.");
    case CHESS_ACTION_REMATCH:
      return _ ("Your opponent wants to play again.");
    case CHESS_ACTION_ASK_FOR_HELP:
      return _ ("Your opponent asks that the coach may help you both.");
    default:
      return from == CHESS_WHITE ? _ ("White offers a draw.") : _ ("Black offers a draw.");
    }
}

static ChessMessage *
tell_offer (ChessGame *game)
{
  ChessColor from;
  ChessAction offer = chess_game_get_offer (game, &from);

  if (from == chess_game_get_user_color (game))
    return chess_message_new (CHESS_MESSAGE_ADVICE, NULL,
                              _ ("Waiting for your opponent to answer."));
  return ask (CHESS_MESSAGE_ADVICE, NULL, describe_offer (offer, from), CHESS_PROMPT_ANSWER_OFFER);
}

/* Whatever matters more than whose turn it is, or NULL. */
static ChessMessage *
tell_interruption (ChessGame *game)
{
  const ChessRecord *record = chess_game_get_record (game);

  if (chess_game_get_offer (game, NULL) != CHESS_ACTION_NONE &&
      chess_record_count_humans (record) > 0)
    return tell_offer (game);
  if (chess_game_is_over (game))
    return tell_ending (record);
  if (chess_game_get_failure (game) != NULL)
    return ask (CHESS_MESSAGE_WARNING, chess_game_get_failure (game), _ ("Your game is safe."),
                CHESS_PROMPT_RETRY);
  if (chess_game_get_notice (game) != NULL && chess_game_get_authority (game) == NULL)
    return ask (CHESS_MESSAGE_WARNING, NULL, chess_game_get_notice (game), CHESS_PROMPT_CONNECT);
  if (chess_game_get_notice (game) != NULL)
    return ask (CHESS_MESSAGE_WARNING, NULL, chess_game_get_notice (game),
                allows (game, CHESS_ACTION_CLAIM_WIN) ? CHESS_PROMPT_CLAIM_WIN : CHESS_PROMPT_NONE);
  if (!chess_game_is_paused (game))
    return NULL;
  if (chess_game_is_remote (game))
    return ask (CHESS_MESSAGE_ADVICE, NULL,
                _ ("This game is played over the network. Connect again to go on with it."),
                CHESS_PROMPT_CONNECT);
  return ask (CHESS_MESSAGE_ADVICE, NULL, _ ("The game is paused, and the clocks are stopped."),
              CHESS_PROMPT_RESUME);
}

static gboolean
is_users_turn (ChessGame *game)
{
  return chess_game_get_record (game)->seats[chess_game_get_turn (game)].kind == CHESS_SEAT_HUMAN;
}

static gboolean
is_in_check (ChessGame *game)
{
  const ChessHistory *history = chess_game_get_record (game)->history;

  return chess_setup_checkers (&chess_history_get_current (history)->setup) != 0;
}

static const char *
describe_turn (ChessGame *game)
{
  const ChessRecord *record = chess_game_get_record (game);
  ChessColor turn = chess_game_get_turn (game);

  if (chess_record_count_humans (record) != 1 || !is_users_turn (game))
    return turn == CHESS_WHITE ? _ ("It is White’s turn.") : _ ("It is Black’s turn.");
  if (chess_history_get_length (record->history) > 0)
    return _ ("Your turn.");
  return turn == CHESS_WHITE
             ? _ ("Your turn. Choose a white piece, then the square to move it to.")
             : _ ("Your turn. Choose a black piece, then the square to move it to.");
}

static ChessMessage *
tell_turn (ChessGame *game, const char *news)
{
  const ChessHistory *history = chess_game_get_record (game)->history;
  ChessClaims claims = chess_history_get_claims (history);
  ChessMessage *message;

  if (claims != 0 && allows (game, CHESS_ACTION_CLAIM_DRAW))
    return ask (CHESS_MESSAGE_ADVICE, news, chess_describe_claims (claims),
                CHESS_PROMPT_CLAIM_DRAW);
  if (!is_users_turn (game) || !is_in_check (game))
    return chess_message_new (CHESS_MESSAGE_PLAIN, news, describe_turn (game));

  message = chess_message_new (CHESS_MESSAGE_WARNING, news, _ ("Get your king out of check."));
  message->topic = "check";
  return message;
}

ChessMessage *
chess_narrate (ChessGame *game, ChessGameEvent event)
{
  const ChessHistory *history = chess_game_get_record (game)->history;
  ChessMessage *interruption = tell_interruption (game);
  g_autofree char *last_move = NULL;

  if (interruption != NULL)
    return interruption;
  if (event == CHESS_GAME_TAKEN_BACK)
    return tell_turn (game, _ ("The move is taken back."));
  if (event == CHESS_GAME_DECLINED)
    return tell_turn (game, _ ("The offer was declined."));

  last_move = describe_move_before (history, chess_history_get_length (history));
  return tell_turn (game, last_move);
}

ChessMessage *
chess_narrate_past (ChessGame *game, int ply)
{
  g_autofree char *move = describe_move_before (chess_game_get_record (game)->history, ply);

  return ask (CHESS_MESSAGE_PLAIN, move, _ ("You are looking at an earlier position."),
              CHESS_PROMPT_RETURN);
}

static gboolean
has_computer (const ChessRecord *record)
{
  ChessSeatKind kind = record->seats[chess_color_other (chess_record_get_home_color (record))].kind;

  return kind == CHESS_SEAT_LEVEL || kind == CHESS_SEAT_ENGINE;
}

ChessMessage *
chess_narrate_obstacle (ChessGame *game, ChessCoach *coach)
{
  const ChessRecord *record = chess_game_get_record (game);
  g_autoptr (GError) error = NULL;

  /* The computer's replies would be help with the live game. */
  if (has_computer (record) && !chess_coach_check (coach, NULL, &error))
    return chess_message_new (CHESS_MESSAGE_WARNING, NULL, error->message);
  if (chess_game_takes_moves (game))
    return NULL;
  if (chess_record_count_humans (record) == 0)
    return chess_message_new (CHESS_MESSAGE_WARNING, NULL, _ ("You are watching this game."));
  if (chess_game_is_paused (game))
    return chess_narrate (game, CHESS_GAME_PAUSED);
  return chess_message_new (CHESS_MESSAGE_WARNING, NULL,
                            _ ("It is your opponent’s turn. Wait for their move."));
}

/* En passant makes sense only with the double step before it. */
static void
set_replay (ChessMessage *message, const ChessHistory *history)
{
  int last = chess_history_get_length (history) - 1;
  ChessMove moves[2] = { chess_history_get_move (history, MAX (last - 1, 0)),
                         chess_history_get_move (history, last) };
  int count = last > 0 && chess_move_kind (moves[1]) == CHESS_MOVE_EN_PASSANT ? 2 : 1;

  chess_message_set_line (message, &chess_history_get_position (history, last + 1 - count)->setup,
                          moves + 2 - count, count);
}

ChessMessage *
chess_narrate_special_move (ChessGame *game)
{
  static const char *const topics[] = {
    [CHESS_MOVE_EN_PASSANT] = "en-passant",
    [CHESS_MOVE_CASTLE] = "castling",
    [CHESS_MOVE_PROMOTION] = "promotion",
  };
  const ChessRecord *record = chess_game_get_record (game);
  int length = chess_history_get_length (record->history);
  g_autoptr (ChessMessage) interruption = tell_interruption (game);
  ChessMessage *message;
  ChessAdvice rule;
  ChessMove move;

  if (length == 0 || interruption != NULL || chess_record_count_humans (record) != 1 ||
      !is_users_turn (game))
    return NULL;

  move = chess_history_get_move (record->history, length - 1);
  if (!chess_special_move_explain (
          &rule, &chess_history_get_position (record->history, length - 1)->setup, move))
    return NULL;

  message = chess_message_new_for_advice (CHESS_MESSAGE_ADVICE, NULL, &rule);
  if (is_in_check (game))
    chess_message_append (message, _ ("Get your king out of check."));
  message->topic = topics[chess_move_kind (move)];
  set_replay (message, record->history);
  return message;
}
