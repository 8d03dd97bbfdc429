#include "ui/play/narrator.h"

#include <glib/gi18n.h>

#include "words/names.h"

static void
say (ChessMessageLine *line, ChessMessageTone tone, const char *first, const char *second)
{
  g_autofree char *text =
      first != NULL ? g_strconcat (first, " ", second, NULL) : g_strdup (second);

  chess_message_line_show (line, tone, text);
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

static void
tell_ending (ChessMessageLine *line, const ChessRecord *record)
{
  g_autofree char *reason =
      chess_describe_outcome (record->outcome, chess_history_get_current (record->history));
  gboolean alone = chess_record_count_humans (record) == 1;
  ChessResult result = record->outcome.result;
  gboolean won = result == chess_result_win_for (chess_record_get_home_color (record));
  const char *heading = result == CHESS_RESULT_NONE         ? NULL
                        : result == CHESS_RESULT_DRAW       ? _ ("It is a draw.")
                        : alone && won                      ? _ ("You win!")
                        : result == CHESS_RESULT_WHITE_WINS ? _ ("White wins.")
                                                            : _ ("Black wins.");

  say (line,
       won || (!alone && result == CHESS_RESULT_BLACK_WINS) ? CHESS_MESSAGE_SUCCESS
                                                            : CHESS_MESSAGE_ADVICE,
       heading, reason);
  chess_message_line_add_rule (line, chess_ending_get_topic (record->outcome.ending));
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

static void
tell_offer (ChessMessageLine *line, ChessGame *game)
{
  ChessColor from;
  ChessAction offer = chess_game_get_offer (game, &from);

  if (from == chess_game_get_user_color (game))
    {
      say (line, CHESS_MESSAGE_ADVICE, NULL, _ ("Waiting for your opponent to answer."));
      return;
    }

  say (line, CHESS_MESSAGE_ADVICE, NULL, describe_offer (offer, from));
  chess_message_line_add_button (line, _ ("Decline"), "play.decline");
  chess_message_line_suggest (line, _ ("Accept"), "play.accept");
}

static void
tell_notice (ChessMessageLine *line, ChessGame *game)
{
  say (line, CHESS_MESSAGE_WARNING, NULL, chess_game_get_notice (game));
  if (chess_game_allows (game, chess_game_get_user_color (game), CHESS_ACTION_CLAIM_WIN))
    chess_message_line_suggest (line, _ ("Claim the Win"), "play.claim-win");
}

/* A remote game that came back from the store, without its server. */
static void
tell_unconnected (ChessMessageLine *line, const ChessRecord *record)
{
  say (line, CHESS_MESSAGE_ADVICE, NULL,
       _ ("This game is played over the network. Connect again to go on with it."));
  chess_message_line_suggest (line, _ ("Connect"),
                              chess_record_is_from_lichess (record) ? "win.lobby::online"
                                                                    : "win.lobby::nearby");
}

static const char *
describe_turn (ChessGame *game)
{
  const ChessRecord *record = chess_game_get_record (game);
  ChessColor turn = chess_game_get_turn (game);

  if (chess_record_count_humans (record) != 1 || record->seats[turn].kind != CHESS_SEAT_HUMAN)
    return turn == CHESS_WHITE ? _ ("It is White’s turn.") : _ ("It is Black’s turn.");
  if (chess_history_get_length (record->history) > 0)
    return _ ("Your turn.");
  return turn == CHESS_WHITE
             ? _ ("Your turn. Choose a white piece, then the square to move it to.")
             : _ ("Your turn. Choose a black piece, then the square to move it to.");
}

static void
tell_turn (ChessMessageLine *line, ChessGame *game, const char *news)
{
  const ChessRecord *record = chess_game_get_record (game);
  ChessClaims claims = chess_history_get_claims (record->history);

  if (claims != 0 &&
      chess_game_allows (game, chess_game_get_user_color (game), CHESS_ACTION_CLAIM_DRAW))
    {
      say (
          line, CHESS_MESSAGE_ADVICE, news,
          claims & CHESS_CLAIM_THREEFOLD
              ? _ ("This position has come up three times, so you may claim a draw.")
              : _ ("Fifty moves have passed with no capture and no pawn move, so you may claim a draw."));
      chess_message_line_suggest (line, _ ("Claim Draw"), "play.draw");
    }
  else if (record->seats[chess_game_get_turn (game)].kind == CHESS_SEAT_HUMAN &&
           chess_setup_checkers (&chess_history_get_current (record->history)->setup))
    {
      say (line, CHESS_MESSAGE_WARNING, news, _ ("Get your king out of check."));
      chess_message_line_add_rule (line, "check");
    }
  else
    say (line, CHESS_MESSAGE_PLAIN, news, describe_turn (game));
}

void
chess_narrate (ChessMessageLine *line, ChessGame *game, ChessGameEvent event)
{
  const ChessRecord *record = chess_game_get_record (game);
  g_autofree char *last_move =
      describe_move_before (record->history, chess_history_get_length (record->history));

  if (chess_game_get_offer (game, NULL) != CHESS_ACTION_NONE &&
      chess_record_count_humans (record) > 0)
    tell_offer (line, game);
  else if (chess_game_is_over (game))
    tell_ending (line, record);
  else if (chess_game_get_failure (game) != NULL)
    {
      say (line, CHESS_MESSAGE_WARNING, chess_game_get_failure (game), _ ("Your game is safe."));
      chess_message_line_suggest (line, _ ("Try Again"), "play.pause");
    }
  else if (chess_game_get_notice (game) != NULL)
    tell_notice (line, game);
  else if (chess_game_is_paused (game) && chess_game_is_remote (game))
    tell_unconnected (line, record);
  else if (chess_game_is_paused (game))
    {
      say (line, CHESS_MESSAGE_ADVICE, NULL, _ ("The game is paused, and the clocks are stopped."));
      chess_message_line_suggest (line, _ ("Resume"), "play.pause");
    }
  else if (event == CHESS_GAME_TAKEN_BACK)
    tell_turn (line, game, _ ("The move is taken back."));
  else if (event == CHESS_GAME_DECLINED)
    tell_turn (line, game, _ ("The offer was declined."));
  else
    tell_turn (line, game, last_move);
}

void
chess_narrate_past (ChessMessageLine *line, ChessGame *game, int ply)
{
  g_autofree char *move = describe_move_before (chess_game_get_record (game)->history, ply);

  say (line, CHESS_MESSAGE_PLAIN, move, _ ("You are looking at an earlier position."));
  chess_message_line_suggest (line, _ ("Back to the Game"), "play.present");
}
