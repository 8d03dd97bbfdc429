/* Who may do what, and a remote game that finds and loses its server. */

#include "core/notation.h"
#include "game/game.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define MATE "f2f3 e7e5 g2g4 d8h4"

#define MAY(action) (1u << CHESS_ACTION_##action)

/* A server that allows everything, and only notes what it is told. */
G_DECLARE_FINAL_TYPE (TestServer, test_server, TEST, SERVER, GObject)

struct _TestServer
{
  GObject parent_instance;

  int moves;
  ChessAction action;
};

static gboolean
server_allows (ChessAuthority *self, ChessGame *game, ChessColor color, ChessAction action)
{
  return TRUE;
}

static void
server_act (ChessAuthority *self, ChessGame *game, ChessColor color, ChessAction action)
{
  TEST_SERVER (self)->action = action;
}

static void
server_moved (ChessAuthority *self, ChessGame *game)
{
  TEST_SERVER (self)->moves++;
}

static void
server_iface_init (ChessAuthorityInterface *iface)
{
  iface->allows = server_allows;
  iface->act = server_act;
  iface->moved = server_moved;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TestServer,
                               test_server,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_AUTHORITY, server_iface_init))

static void
test_server_class_init (TestServerClass *klass)
{
}

static void
test_server_init (TestServer *self)
{
}

static ChessRecord *
record_new (const char *fen, const char *moves)
{
  ChessPosition start;
  ChessRecord *record;

  g_assert_true (chess_position_parse_fen (&start, fen, FALSE, NULL));
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  g_assert_true (chess_record_push_text (record, moves, ""));
  record->outcome = chess_history_get_outcome (record->history);
  return record;
}

/* A room's game as it comes from the store, with the user playing @color. */
static ChessGame *
stored_game_new (const char *moves, ChessColor color)
{
  ChessRecord *record = record_new (START, moves);

  record->origin = CHESS_ORIGIN_ROOM;
  record->seats[chess_color_other (color)].kind = CHESS_SEAT_REMOTE;
  return chess_game_new_for_record (record);
}

static void
play (ChessGame *game, const char *text)
{
  const ChessSetup *setup =
      &chess_history_get_current (chess_game_get_record (game)->history)->setup;
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (setup, text, &move), ==, CHESS_NOTATION_OK);
  chess_player_move (chess_game_get_player (game, setup->turn), move);
}

static void
assert_moves (ChessGame *game, const char *expected)
{
  g_autofree char *moves = chess_record_dup_moves (chess_game_get_record (game));

  g_assert_cmpstr (moves, ==, expected);
}

typedef struct
{
  const char *path;
  const char *moves;
  ChessActionContext context;
  guint allowed;
} RuleCase;

static const RuleCase rule_cases[] = {
  { "/authority/rules/start", "", { .color = CHESS_WHITE }, MAY (RESIGN) | MAY (ASK_FOR_HELP) },
  { "/authority/rules/own-move",
    "e2e4",
    { .color = CHESS_WHITE, .help_allowed = TRUE },
    MAY (RESIGN) | MAY (TAKE_BACK) },
  { "/authority/rules/no-own-move",
    "e2e4",
    { .color = CHESS_BLACK, .help_allowed = TRUE },
    MAY (RESIGN) },
  { "/authority/rules/repeated",
    "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8",
    { .color = CHESS_WHITE, .help_allowed = TRUE },
    MAY (RESIGN) | MAY (OFFER_DRAW) | MAY (CLAIM_DRAW) | MAY (TAKE_BACK) },
  { "/authority/rules/offer-made",
    "e2e4 e7e5",
    { NULL, CHESS_WHITE, CHESS_ACTION_OFFER_DRAW, CHESS_WHITE },
    MAY (RESIGN) },
  { "/authority/rules/offer-received",
    "e2e4 e7e5",
    { NULL, CHESS_BLACK, CHESS_ACTION_OFFER_DRAW, CHESS_WHITE },
    MAY (RESIGN) | MAY (ACCEPT) | MAY (DECLINE) },
  { "/authority/rules/deserted",
    "",
    { .help_allowed = TRUE, .opponent_gone = TRUE },
    MAY (RESIGN) | MAY (CLAIM_WIN) },
  { "/authority/rules/over", MATE, { .opponent_gone = TRUE }, MAY (REMATCH) },
  { "/authority/rules/rematch-asked",
    MATE,
    { NULL, CHESS_WHITE, CHESS_ACTION_REMATCH, CHESS_WHITE },
    0 },
};

static void
test_rules (gconstpointer data)
{
  const RuleCase *row = data;
  g_autoptr (ChessRecord) record = record_new (START, row->moves);
  ChessActionContext context = row->context;
  guint allowed = 0;

  context.record = record;
  for (ChessAction action = CHESS_ACTION_NONE; action <= CHESS_ACTION_ASK_FOR_HELP; action++)
    allowed |= chess_action_is_allowed (action, &context) ? 1u << action : 0;
  g_assert_cmphex (allowed, ==, row->allowed);
}

static void
test_connect_later (void)
{
  g_autoptr (ChessGame) game = stored_game_new ("e2e4 e7e5", CHESS_WHITE);
  g_autoptr (TestServer) server = g_object_new (test_server_get_type (), NULL);

  play (game, "g1f3");
  chess_game_set_paused (game, FALSE);
  assert_moves (game, "e2e4 e7e5");
  g_assert_true (chess_game_is_paused (game));
  g_assert_false (chess_game_allows (game, CHESS_WHITE, CHESS_ACTION_RESIGN));

  chess_game_set_authority (game, CHESS_AUTHORITY (server));
  g_assert_false (chess_game_is_paused (game));
  play (game, "g1f3");
  play (game, "b8c6"); /* the opponent is heard only through the server */
  assert_moves (game, "e2e4 e7e5 g1f3");
  g_assert_cmpint (server->moves, ==, 1);

  chess_player_act (chess_game_get_player (game, CHESS_WHITE), CHESS_ACTION_RESIGN);
  g_assert_cmpint (server->action, ==, CHESS_ACTION_RESIGN);
  g_assert_false (chess_game_is_over (game));

  chess_game_set_authority (game, NULL);
  g_assert_true (chess_game_is_paused (game));
  g_assert_finalize_object (g_steal_pointer (&server));
}

static void
test_only_the_server_ends_it (void)
{
  g_autoptr (ChessGame) game = stored_game_new ("f2f3 e7e5 g2g4", CHESS_BLACK);
  g_autoptr (ChessAuthority) server = g_object_new (test_server_get_type (), NULL);
  g_autoptr (ChessRecord) mate = record_new (START, MATE);

  chess_game_set_authority (game, server);
  play (game, "d8h4");
  g_assert_false (chess_game_is_over (game));
  chess_game_follow (game, &(ChessRuling){ .history = mate->history, .outcome = mate->outcome });
  g_assert_true (chess_game_is_over (game));
}

static void
test_another_start (void)
{
  g_autoptr (ChessGame) game = stored_game_new ("e2e4", CHESS_WHITE);
  g_autoptr (ChessAuthority) server = g_object_new (test_server_get_type (), NULL);
  g_autoptr (ChessRecord) other = record_new ("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "e2e4 e8d8");
  char fen[CHESS_FEN_SIZE];

  chess_game_set_authority (game, server);
  chess_game_follow (game, &(ChessRuling){ .history = other->history });
  chess_setup_write_fen (&chess_history_get_current (chess_game_get_record (game)->history)->setup,
                         fen);
  g_assert_cmpstr (fen, ==, "3k4/8/8/8/4P3/8/8/4K3 w - - 1 2");
}

static void
notify_cb (GHashTable *names, GParamSpec *pspec)
{
  g_assert_true (g_hash_table_add (names, (gpointer) pspec->name));
}

static void
assert_notified (GHashTable *names, const char *expected)
{
  g_auto (GStrv) words = g_strsplit (expected, " ", -1);

  for (char **word = words; *word != NULL; word++)
    g_assert_true (g_hash_table_remove (names, *word));
  g_assert_cmpuint (g_hash_table_size (names), ==, 0);
}

static void
test_properties (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (ChessGame) game = chess_game_new_for_record (record_new (START, "e2e4"));
  gboolean over;

  g_signal_connect_swapped (game, "notify", G_CALLBACK (notify_cb), names);
  chess_game_set_paused (game, FALSE);
  assert_notified (names, "paused");
  play (game, "e7e5");
  assert_notified (names, "");
  chess_player_act (chess_game_get_player (game, CHESS_WHITE), CHESS_ACTION_OFFER_DRAW);
  assert_notified (names, "offer");
  chess_player_act (chess_game_get_player (game, CHESS_BLACK), CHESS_ACTION_ACCEPT);
  assert_notified (names, "offer over takes-moves");
  g_object_get (game, "over", &over, NULL);
  g_assert_true (over);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rule_cases); i++)
    g_test_add_data_func (rule_cases[i].path, &rule_cases[i], test_rules);
  g_test_add_func ("/authority/connect-later", test_connect_later);
  g_test_add_func ("/authority/only-the-server-ends-it", test_only_the_server_ends_it);
  g_test_add_func ("/authority/another-start", test_another_start);
  g_test_add_func ("/authority/properties", test_properties);

  return g_test_run ();
}
