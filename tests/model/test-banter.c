/* When the opponents speak, and that each has a voice. */

#include "core/movegen.h"
#include "engine/opponents.h"
#include "model/banter.h"
#include "play-fixtures.h"

/* A letter for each ChessCue, and a dot for silence. */
static char
follow (ChessBanter *banter, ChessGame *game, ChessGameEvent event)
{
  return ".GPTLWD"[chess_banter_follow (banter, chess_game_get_record (game), event) + 1];
}

typedef struct
{
  const char *path, *fen, *moves, *cues;
} Case;

/* The opponent has Black. */
static const Case cases[] = {
  { "/banter/quiet-opening", START, "e4 e5 Nf3 Nc6 Bc4 Bc5", "......" },
  { "/banter/piece/free", "4k3/7p/8/3n4/8/8/8/3RK3 w - - 0 1", "Rxd5", "P" },
  { "/banter/piece/for-a-pawn", "4k3/8/4p3/3n4/4P3/8/8/4K3 w - - 0 1", "exd5 exd5", "P." },
  { "/banter/piece/not-a-pawn", "4k3/7p/8/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", "." },
  { "/banter/piece/not-a-trade", START, "e4 e5 Nf3 Nc6 Bb5 Nf6 Bxc6 dxc6", "........" },
  { "/banter/piece/not-taking-back", "4k3/8/8/8/1b6/2N5/1P6/7K b - - 0 1", "Bxc3 bxc3", ".." },
  { "/banter/piece/not-after-a-check", "7k/8/8/8/1b6/2N5/1P6/R6K b - - 0 1", "Bxc3 Ra8 Kg7 bxc3",
    "...." },
  { "/banter/piece/not-at-a-cost", "4k3/8/4p3/3n4/8/8/8/3QK3 w - - 0 1", "Qxd5", "." },
  { "/banter/piece/not-leaving-the-queen", "r3k3/8/8/3n4/Q7/8/8/3RK3 b - - 0 1", "Kf8 Rxd5", ".." },
  { "/banter/piece/not-its-own-capture", "3rk3/8/8/3N4/8/8/7P/4K3 b - - 0 1", "Rxd5", "." },
  { "/banter/threat/mate", "1r5k/8/8/8/8/8/1P3PPP/6K1 b - - 0 1", "Ra8", "T" },
  { "/banter/threat/piece", "4k3/4p3/8/3N4/8/8/8/4K3 b - - 0 1", "e6", "T" },
  { "/banter/threat/uncovered", "3rk3/3b4/8/8/8/3N4/7P/7K b - - 0 1", "Be6", "T" },
  { "/banter/threat/not-a-pawn", "r3k3/8/8/8/8/8/1P6/4K3 b - - 0 1", "Rb8", "." },
  { "/banter/threat/not-guarded", "r3k3/8/8/3N4/4P3/8/8/4K3 b - - 0 1", "Rd8", "." },
  { "/banter/threat/not-old", "4k3/7p/4p3/3N4/8/8/8/4K3 b - - 0 1", "h6", "." },
  { "/banter/threat/not-an-old-mate", "r6k/7p/8/8/8/8/5PPP/6K1 b - - 0 1", "h6", "." },
  { "/banter/threat/not-by-a-hanging-piece", "q5k1/8/8/8/8/8/3R4/6K1 b - - 0 1", "Qd8", "." },
  { "/banter/threat/not-a-check", "r3k3/8/8/8/8/8/8/4K2N b - - 0 1", "Ra1", "." },
  { "/banter/threat/not-the-learners", "4k3/8/8/8/3n4/8/4P3/4K3 w - - 0 1", "e3", "." },
  { "/banter/goodbye/lost", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8", "L" },
  { "/banter/goodbye/won", START, "f3 e5 g4 Qh4", "...W" },
  { "/banter/goodbye/draw", "k7/8/8/2Q5/8/8/8/7K w - - 0 1", "Qc7", "D" },
  { "/banter/goodbye/not-the-piece", "r5k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Rxa8", "L" },
  { "/banter/pause", "7k/7p/8/n1n5/8/8/8/R3K3 w - - 0 1", "Rxa5 h6 Rxc5", "P.." },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (ChessGame) game = start_game (row->fen, 1);
  g_auto (GStrv) moves = g_strsplit (row->moves, " ", -1);
  g_autoptr (GString) cues = g_string_new (NULL);
  ChessBanter banter = { 0 };

  for (char **move = moves; *move != NULL; move++)
    {
      play (game, *move);
      g_string_append_c (cues, follow (&banter, game, CHESS_GAME_MOVED));
    }
  g_assert_cmpstr (cues->str, ==, row->cues);
}

static void
test_greeting_and_goodbye (void)
{
  g_autoptr (ChessGame) game = start_game (START, 1);
  g_autoptr (ChessGame) between_people = start_game (START, -1);
  ChessBanter banter = { 0 };

  g_assert_cmpint (follow (&banter, between_people, CHESS_GAME_RESUMED), ==, '.');
  g_assert_cmpint (follow (&banter, game, CHESS_GAME_RESUMED), ==, 'G');
  g_assert_cmpint (follow (&banter, game, CHESS_GAME_RESUMED), ==, '.');

  play (game, "e4 e5");
  g_assert_cmpint (follow (&(ChessBanter){ 0 }, game, CHESS_GAME_RESUMED), ==, '.');

  chess_player_act (chess_game_get_player (game, CHESS_WHITE), CHESS_ACTION_RESIGN);
  g_assert_cmpint (follow (&banter, game, CHESS_GAME_ENDED), ==, 'W');
  g_assert_cmpint (follow (&(ChessBanter){ 0 }, game, CHESS_GAME_RESUMED), ==, '.');
}

/* Random moves leave something hanging at nearly every turn. */
static void
test_never_nags (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int total = 0;

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (ChessGame) game = start_game (START, 1);
      ChessBanter banter = { 0 };
      int count = 0, last = -100;

      for (int ply = 0; ply < 150 && !chess_game_is_over (game); ply++)
        {
          ChessMoveList legal;

          chess_setup_list_moves (&chess_history_get_current (get_history (game))->setup, &legal);
          chess_player_move (chess_game_get_player (game, chess_game_get_turn (game)),
                             legal.moves[g_rand_int_range (rand, 0, legal.count)]);
          if (strchr ("PT", follow (&banter, game, CHESS_GAME_MOVED)) == NULL)
            continue;

          g_assert_cmpint (ply - last, >=, 6);
          g_assert_cmpint (++count, <=, 4);
          last = ply;
          total++;
        }
    }
  g_assert_cmpint (total, >, 30);
}

static void
test_every_opponent_has_a_voice (void)
{
  g_autoptr (GHashTable) heard = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < CHESS_N_OPPONENTS; i++)
    for (ChessCue cue = CHESS_CUE_GREETING; cue < CHESS_N_CUES; cue++)
      {
        const char *line = chess_voice_get_line (chess_opponents[i].id, cue);

        g_assert_cmpstr (line, !=, "");
        g_assert_true (g_hash_table_add (heard, (gpointer) line) || cue == CHESS_CUE_DRAW);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/banter/greeting-and-goodbye", test_greeting_and_goodbye);
  g_test_add_func ("/banter/never-nags", test_never_nags);
  g_test_add_func ("/banter/every-opponent-has-a-voice", test_every_opponent_has_a_voice);

  return g_test_run ();
}
