/* Games in which the test plays both sides, whoever their seats name. */

#pragma once

#include "game/game.h"
#include "game/human-player.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* The user has White against built-in @opponent, or for -1 plays both sides. */
static inline ChessGame *
start_game (const char *fen, int opponent)
{
  ChessPosition start;
  ChessRecord *record;
  ChessGame *game;

  g_assert_true (chess_position_parse_fen (&start, fen, FALSE, NULL));
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  if (opponent >= 0)
    record->seats[CHESS_BLACK] = (ChessSeat){ CHESS_SEAT_LEVEL, opponent };
  game = chess_game_new (record, chess_human_player_new (), chess_human_player_new (),
                         g_get_monotonic_time);
  chess_game_set_paused (game, FALSE);
  return game;
}

static inline const ChessHistory *
get_history (ChessGame *game)
{
  return chess_game_get_record (game)->history;
}

static inline ChessMove
parse_move (ChessGame *game, const char *text)
{
  ChessMove move;

  g_assert_cmpint (
      chess_setup_parse_move (&chess_history_get_current (get_history (game))->setup, text, &move),
      ==, CHESS_NOTATION_OK);
  return move;
}

static inline void
play (ChessGame *game, const char *line)
{
  g_auto (GStrv) moves = g_strsplit (line, " ", -1);

  for (char **move = moves; *move != NULL; move++)
    chess_player_move (chess_game_get_player (game, chess_game_get_turn (game)),
                       parse_move (game, *move));
}

#define assert_says(message, words) assert_holds ((message)->text, words)

static inline void
assert_holds (const char *text, const char *words)
{
  if (strstr (text, words) == NULL)
    g_error ("\"%s\" does not say \"%s\"", text, words);
}
