/* Reading messages and addresses, with no server. */

#include <string.h>

#include "lichess/api.h"
#include "lichess/records.h"
#include "lichess/state.h"
#include "lichess/terms.h"

typedef struct
{
  const char *status, *winner, *outcome;
} StatusCase;

static const StatusCase statuses[] = {
  { "created", "", "* none" },
  { "started", "", "* none" },
  { "novelty", "", "* none" },
  { "novelty", "black", "0-1 other" },
  { "aborted", "", "* aborted" },
  { "mate", "white", "1-0 checkmate" },
  { "resign", "black", "0-1 resignation" },
  { "stalemate", "", "1/2-1/2 stalemate" },
  { "timeout", "white", "1-0 abandoned" },
  { "timeout", "", "1/2-1/2 abandoned" },
  { "outoftime", "white", "1-0 timeout" },
  { "outoftime", "", "1/2-1/2 timeout-insufficient-material" },
  { "draw", "", "1/2-1/2 agreement" },
  { "cheat", "black", "0-1 other" },
  { "noStart", "white", "1-0 abandoned" },
  { "noStart", "", "* aborted" },
  { "unknownFinish", "", "* other" },
  { "insufficientMaterialClaim", "", "1/2-1/2 other" },
  { "variantEnd", "white", "1-0 other" },
};

static JsonNode *
parse (const char *text)
{
  return chess_fields_parse ((const guint8 *) text, strlen (text));
}

static ChessLichessState *
read_state (const char *fen, const char *moves, const char *status, const char *winner)
{
  g_autofree char *text = g_strdup_printf (
      "{\"initialFen\":\"%s\",\"moves\":\"%s\",\"status\":\"%s\",\"winner\":\"%s\"}", fen, moves,
      status, winner);
  g_autoptr (JsonNode) message = parse (text);
  ChessPosition start;

  g_assert_true (chess_lichess_read_start (message, &start));
  return chess_lichess_state_new (message, &start);
}

static void
test_statuses (void)
{
  for (const StatusCase *row = statuses; row < statuses + G_N_ELEMENTS (statuses); row++)
    {
      ChessLichessState *state = read_state ("startpos", "e2e4", row->status, row->winner);
      g_autofree char *outcome = g_strjoin (" ", chess_result_to_string (state->outcome.result),
                                            chess_ending_to_string (state->outcome.ending), NULL);

      g_assert_cmpstr (outcome, ==, row->outcome);
      chess_lichess_state_free (state);
    }
}

static ChessMoveKind
read_kind (const char *fen, const char *move)
{
  ChessLichessState *state = read_state (fen, move, "started", "");
  ChessMoveKind kind = chess_move_kind (chess_history_get_move (state->history, 0));

  chess_lichess_state_free (state);
  return kind;
}

static void
test_castling (void)
{
  static const char *const ways[] = { "e1g1", "e1h1", "e1c1", "e1a1" };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_assert_cmpint (read_kind ("4k3/8/8/8/8/8/8/R3K2R w KQ", ways[i]), ==, CHESS_MOVE_CASTLE);
      g_assert_cmpint (read_kind ("3k4/8/8/8/8/8/3K4/4R3 w", ways[i]), !=, CHESS_MOVE_CASTLE);
    }
}

static void
test_surrogates (void)
{
  g_autoptr (JsonNode) node =
      parse ("{\"a\":\"\\ud83d\\ude00 \\ud83d\\u0041 \\ude00\\ud83d \\\\ud83d \xff\"}");

  g_assert_cmpstr (chess_field_text (node, "a"), ==, "😀 �A �� \\ud83d �");
}

static void
test_broken (void)
{
  g_autoptr (JsonNode) padded = parse (" [{\"a\":\"\\/ #'\"}]\r\n");

  g_assert_cmpstr (chess_field_text (chess_field_at (padded, 0), "a"), ==, "/ #'");
  g_assert_null (parse ("{\"a\":1}{\"a\":2}"));
  g_assert_null (parse ("{\"a\":\"\\ud8 \\u0041\"}"));
  g_assert_null (parse ("{\"a\":\"\\"));
  g_assert_null (parse ("\n"));
}

/* Seeded damage to a good message. */
static void
test_damage (void)
{
  static const char good[] = "{\"moves\":\"e2e4 e7e5\",\"wtime\":1e3,\"t\":[\"\\ud83d\\ude00\"]}";
  static const char bytes[] = "{}[]\"\\,:ud8-e. '/0";
  g_autoptr (GRand) dice = g_rand_new_with_seed (8);
  ChessPosition start;
  int read = 0;

  g_assert_true (chess_lichess_read_start (NULL, &start));
  for (int round = 0; round < 20000; round++)
    {
      g_autofree char *text = g_strdup (good);
      g_autoptr (JsonNode) node = NULL;
      ChessLichessState *state;

      for (int i = 0; i < 2; i++)
        text[g_rand_int_range (dice, 0, sizeof good - 1)] =
            bytes[g_rand_int_range (dice, 0, sizeof bytes)];
      node = parse (text);
      state = chess_lichess_state_new (node, &start);
      if (state == NULL)
        continue;
      g_assert_cmpint (state->remaining[CHESS_WHITE], >=, 0);
      chess_lichess_state_free (state);
      read++;
    }
  g_assert_cmpint (read, >, 0);
}

static void
test_clocks (void)
{
  g_assert_true (chess_lichess_terms_allow_seek (&(ChessLichessTerms){ { 300000, 5000 } }));
  g_assert_false (chess_lichess_terms_allow_seek (&(ChessLichessTerms){ { 300000, 4000 } }));
  g_assert_true (chess_lichess_terms_allow_challenge (&(ChessLichessTerms){ { 180000, 0 } }));
  g_assert_false (chess_lichess_terms_allow_challenge (&(ChessLichessTerms){ { 120000, 1000 } }));
}

/* No request is made. */
static void
test_addresses (void)
{
  static const char *const cases[][2] = {
    { "https://chess.invalid/", "https://chess.invalid" },
    { "http://127.0.0.1:80/x", "http://127.0.0.1:80" },
    { "http://[::1]:8", "http://[::1]:8" },
    { "http://chess.invalid" },
    { "http://127.0.0.1.invalid" },
    { "http://127.0.0.1@chess.invalid" },
    { "ftp://127.0.0.1" },
    { "https://" },
    { "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ChessLichessApi) api = chess_lichess_api_new (cases[i][0], 1);

      g_assert_cmpstr (chess_lichess_api_get_url (api), ==, cases[i][1]);
      g_assert_false (chess_lichess_api_set_token (api, "a\r\nHeader: b"));
    }
}

static void
test_record_ids (void)
{
  g_autofree char *id = chess_lichess_dup_game_id ("lichess:abcd1234:7", "7");

  g_assert_cmpstr (id, ==, "abcd1234");
  g_assert_null (chess_lichess_dup_game_id ("lichess:abcd1234:7", "8"));
  g_assert_null (chess_lichess_dup_game_id ("lichess:../x:7", "7"));
  g_assert_null (chess_lichess_dup_game_id ("lichess:", "7"));
  g_assert_null (chess_lichess_dup_game_id ("other", "7"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/messages/statuses", test_statuses);
  g_test_add_func ("/messages/castling", test_castling);
  g_test_add_func ("/messages/surrogates", test_surrogates);
  g_test_add_func ("/messages/broken", test_broken);
  g_test_add_func ("/messages/damage", test_damage);
  g_test_add_func ("/messages/clocks", test_clocks);
  g_test_add_func ("/messages/addresses", test_addresses);
  g_test_add_func ("/messages/record-ids", test_record_ids);

  return g_test_run ();
}
