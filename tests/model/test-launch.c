#include <string.h>

#include "game/names.h"
#include "model/launch.h"
#include "words/language.h"

#define KINGS "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"

typedef struct
{
  const char *path;
  const char *options; /* as GVariant text */
  gboolean misuse;
  const char *quoted; /* what the error has to name */
} BadCase;

static const BadCase bad_cases[] = {
  { "/launch/bad/level-0", "{'play': <b'0'>}", TRUE, "“0”" },
  { "/launch/bad/opponent", "{'play': <b'dodo'>}", TRUE, "“dodo”" },
  { "/launch/bad/level-99", "{'play': <b'99'>}", TRUE, "“99”" },
  { "/launch/bad/bytes", "{'play': <b'a\\377%s'>}", TRUE, "%s" },
  { "/launch/bad/fen-alone", "{'fen': <b'" KINGS "'>}", TRUE, "--play" },
  { "/launch/bad/fen", "{'play': <b'1'>, 'fen': <b'8/8/8/8/8/8/8/8 w - - 0 1'>}", FALSE, "king" },
  { "/launch/bad/lesson", "{'lesson': <b'nothing'>}", FALSE, "rook" },
  { "/launch/bad/theme-alone", "{'theme': <b'fork'>}", TRUE, "--puzzles" },
  { "/launch/bad/theme", "{'puzzles': <true>, 'theme': <b'spoon'>}", FALSE, "fork" },
  { "/launch/bad/empty-theme", "{'puzzles': <true>, 'theme': <b'clock'>}", FALSE, "“clock”" },
  { "/launch/bad/topic", "{'rules': <b'nothing'>}", FALSE, "castling" },
};

static ChessLaunch *
read_launch (const char *text, GError **error)
{
  g_autoptr (GVariant) value = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL);
  g_autoptr (GVariantDict) options = g_variant_dict_new (value);

  g_assert_nonnull (value);
  return chess_launch_new (options, error);
}

static void
test_bad (gconstpointer data)
{
  const BadCase *row = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (read_launch (row->options, &error));
  g_assert_cmpint (error->domain == G_OPTION_ERROR, ==, row->misuse);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_nonnull (strstr (error->message, row->quoted));
}

static void
test_nothing (void)
{
  g_autoptr (ChessLaunch) launch = read_launch ("{}", NULL);

  g_assert_null (launch->record);
  g_assert_null (launch->language);
  g_assert_null (launch->arguments);
}

static void
test_everything (void)
{
  g_autoptr (ChessLaunch) launch = read_launch ("{'play': <b'3'>, 'fen': <b'" KINGS
                                                "'>, 'lesson': <b'rook'>, 'rules': <b'castling'>,"
                                                " 'language': <b'ga'>, '': <[b'club.pgn']>}",
                                                NULL);
  const ChessPosition *start = chess_history_get_current (launch->record->history);

  g_assert_cmpint (launch->record->seats[CHESS_WHITE].kind, ==, CHESS_SEAT_HUMAN);
  g_assert_cmpint (launch->record->seats[CHESS_BLACK].opponent, ==, 3);
  g_assert_cmpint (chess_bitboard_count (chess_setup_occupied (&start->setup)), ==, 3);
  g_assert_cmpstr (launch->lesson, ==, "rook");
  g_assert_cmpstr (launch->topic, ==, "castling");
  g_assert_cmpstr (launch->arguments[0], ==, "club.pgn");
  g_assert_cmpstr (chess_language_get ()->code, ==, "ga");
  chess_language_set (NULL);
}

static void
test_opponents (void)
{
  g_autoptr (ChessLaunch) by_level = read_launch ("{'play': <b'7'>}", NULL);
  g_autoptr (ChessLaunch) by_id = read_launch ("{'play': <b'duck'>}", NULL);

  g_assert_cmpstr (chess_name_player (by_level->record, CHESS_BLACK), ==, "Fox");
  g_assert_cmpstr (chess_name_player (by_id->record, CHESS_BLACK), ==, "Duck");
}

int
main (int argc, char **argv)
{
  chess_language_init ();
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (bad_cases); i++)
    g_test_add_data_func (bad_cases[i].path, &bad_cases[i], test_bad);
  g_test_add_func ("/launch/nothing", test_nothing);
  g_test_add_func ("/launch/opponents", test_opponents);
  g_test_add_func ("/launch/everything", test_everything);

  return g_test_run ();
}
