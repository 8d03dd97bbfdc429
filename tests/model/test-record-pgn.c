#include "game/names.h"
#include "model/record-pgn.h"

typedef struct
{
  const char *path;
  const char *white, *white_name, *black, *black_name, *learner;
  const char *shown[CHESS_N_COLORS];
  const char *tags[CHESS_N_COLORS];
} NamesCase;

static const NamesCase cases[] = {
  { "/record-pgn/names/level",
    "human",
    NULL,
    "level:1",
    NULL,
    "Síle",
    { "You", "Chick" },
    { "Síle", "Chick" } },
  { "/record-pgn/names/no-learner",
    "level:0",
    NULL,
    "human",
    NULL,
    NULL,
    { "Random", "You" },
    { "Random", "?" } },
  { "/record-pgn/names/two-people",
    "human",
    NULL,
    "human",
    NULL,
    "Síle",
    { "White", "Black" },
    { "?", "?" } },
  { "/record-pgn/names/given",
    "human",
    "Dara",
    "remote",
    "Bopha",
    "Síle",
    { "Dara", "Bopha" },
    { "Dara", "Bopha" } },
  { "/record-pgn/names/engine",
    "human",
    NULL,
    "engine:/bin/fish",
    "Fish",
    "\"%s\"",
    { "You", "Fish" },
    { "\"%s\"", "Fish" } },
};

static ChessRecord *
new_record (ChessTimeControl control)
{
  ChessPosition start;

  chess_position_init_standard (&start);
  return chess_record_new (&start, control);
}

static void
test_names (gconstpointer data)
{
  const NamesCase *row = data;
  g_autoptr (ChessRecord) record = new_record ((ChessTimeControl){ 0 });
  g_autoptr (ChessPgnGame) game = NULL;

  g_assert_true (chess_seat_init (&record->seats[CHESS_WHITE], row->white, row->white_name));
  g_assert_true (chess_seat_init (&record->seats[CHESS_BLACK], row->black, row->black_name));
  game = chess_record_to_pgn (record, row->learner);

  g_assert_cmpstr (chess_name_player (record, CHESS_WHITE), ==, row->shown[CHESS_WHITE]);
  g_assert_cmpstr (chess_name_player (record, CHESS_BLACK), ==, row->shown[CHESS_BLACK]);
  g_assert_cmpstr (chess_pgn_game_get_tag (game, "White"), ==, row->tags[CHESS_WHITE]);
  g_assert_cmpstr (chess_pgn_game_get_tag (game, "Black"), ==, row->tags[CHESS_BLACK]);
}

static void
test_clocks (void)
{
  g_autoptr (ChessRecord) record = new_record ((ChessTimeControl){ 300000, 2000 });
  g_autofree char *text = NULL;

  g_assert_true (chess_record_push_text (record, "e2e4 e7e5", "3725000 59000"));
  record->outcome =
      (ChessOutcome){ .result = CHESS_RESULT_WHITE_WINS, .ending = CHESS_ENDING_TIMEOUT };
  text = chess_record_write_pgn (record, NULL);

  g_assert_nonnull (strstr (text, "[TimeControl \"300+2\"]"));
  g_assert_nonnull (strstr (text, "[Termination \"time forfeit\"]"));
  g_assert_nonnull (strstr (text, "[Result \"1-0\"]"));
  g_assert_nonnull (strstr (text, "[%clk 1:02:05]"));
  g_assert_nonnull (strstr (text, "[%clk 0:00:59]"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_names);
  g_test_add_func ("/record-pgn/clocks", test_clocks);

  return g_test_run ();
}
