/* What clicks, drags and keys come to. */

#include "board/geometry.h"
#include "board/input.h"
#include "core/movegen.h"
#include "core/random.h"
#include "fixtures.h"

/* A script's words: "e2" clicks, "e2-e4" drags, "--" is off the board, "'Nf3" types, and the rest
 * are keys. The outcome lists the intents, then "@" and the square still selected. */
typedef struct
{
  const char *path, *fen, *script, *outcome;
  ChessBoardMode mode;
} Case;

#define MOVE CHESS_BOARD_MOVE

static const Case cases[] = {
  { "/input/click/move", START, "e2 e4", "e2e4", MOVE },
  { "/input/click/illegal", START, "e2 e5", "e2e5", MOVE },
  { "/input/click/reselect", START, "e2 d2", "@d2", MOVE },
  { "/input/click/deselect", START, "e2 e2", "", MOVE },
  { "/input/click/empty", START, "e4", "", MOVE },
  { "/input/click/opponent", START, "e7", "e7e7", MOVE },
  { "/input/click/outside", START, "e2 --", "", MOVE },
  { "/input/click/no-kings", "8/8/8/8/8/8/8/R6R w", "a1 h1 h8", "h1h8", MOVE },
  { "/input/drag/move", START, "e2-e4", "e2e4", MOVE },
  { "/input/drag/onto-own", START, "d1-d2", "d1d2", MOVE },
  { "/input/drag/opponent", START, "e7-e5", "e7e5", MOVE },
  { "/input/drag/opponent-off", START, "e7---", "e7e7", MOVE },
  { "/input/drag/from-empty", START, "e4-e5", "e4e5", MOVE },
  { "/input/drag/off-the-board", START, "e2---", "", MOVE },
  { "/input/drag/shaky-clicks", CASTLING, "a1-a1 a8-a8", "a1a8", MOVE },
  { "/input/drag/another-piece", CASTLING, "e1 h1-h5", "h1h5", MOVE },
  { "/input/castle/two-squares", CASTLING, "e1 g1", "e1g1", MOVE },
  { "/input/castle/onto-rook", CASTLING, "e1 a1", "e1a1", MOVE },
  { "/input/castle/right-lost", "4k3/8/8/8/8/8/8/4K2R w - -", "e1 h1", "e1h1", MOVE },
  { "/input/castle/done-already", "4k3/8/8/8/8/8/8/5RK1 w - -", "g1 f1", "@f1", MOVE },
  { "/input/castle/chess960", "1k6/8/8/8/8/8/8/6KR w H -", "g1 h1", "g1h1", MOVE },
  { "/input/promote/waits", PROMOTION, "b7-b8", "@b7", MOVE },
  { "/input/promote/queen", PROMOTION, "b7 b8 b8", "b7b8Q", MOVE },
  { "/input/promote/capture", PROMOTION, "b7-a8 a5", "b7a8N", MOVE },
  { "/input/promote/black", "7k/8/8/8/8/8/1p6/7K b", "b2 b1 b2", "b2b1R", MOVE },
  { "/input/promote/illegal", PROMOTION, "b7 c8", "b7c8", MOVE },
  { "/input/promote/escape", PROMOTION, "b7 b8 esc", "", MOVE },
  { "/input/promote/elsewhere", PROMOTION, "b7 b8 b1", "", MOVE },
  { "/input/promote/arrows", PROMOTION, "b7 b8 right down down enter", "b7b8B", MOVE },
  { "/input/promote/letter", PROMOTION, "b7 b8 'kn", "b7b8N", MOVE },
  { "/input/keys/arrows", START, "enter up up space", "e2e4", MOVE },
  { "/input/keys/edge", START, "down down down enter", "@e1", MOVE },
  { "/input/keys/escape", START, "enter esc", "", MOVE },
  { "/input/type/move", START, "e2 'Nf3 enter", "'Nf3", MOVE },
  { "/input/type/erase", START, "'e5 erase '4 enter", "'e4", MOVE },
  { "/input/type/space", START, "'e2 space 'e4 enter", "'e2e4", MOVE },
  { "/input/type/escape", START, "'e4 esc enter", "@e2", MOVE },
  { "/input/type/long", START, "'abcdefghabcdefgh enter", "'abcdefghabc", MOVE },
  { "/input/view", START, "e2 e4 d2-d4 'e4 enter", "", CHESS_BOARD_VIEW },
  { "/input/pick", START, "e2 a1-a2 h5 up enter 'C3 enter", "e2 h5 h6 c3", CHESS_BOARD_PICK },
};

static void
note (GString *log, ChessIntent intent)
{
  if (intent.kind == CHESS_INTENT_NONE)
    return;

  if (intent.kind == CHESS_INTENT_PICK)
    g_string_append (log, chess_square_name (intent.picked));
  else if (intent.kind == CHESS_INTENT_TYPED)
    g_string_append_printf (log, "'%s", intent.typed);
  else
    {
      g_string_append (log, chess_square_name (intent.attempt.from));
      g_string_append (log, chess_square_name (intent.attempt.to));
      if (intent.attempt.promotion != CHESS_NO_ROLE)
        g_string_append_c (log, chess_role_letter (intent.attempt.promotion));
    }
  g_string_append_c (log, ' ');
}

static ChessIntent
drag (ChessInput *input, ChessSquare from, ChessSquare to)
{
  chess_input_press (input, from);
  chess_input_drag (input);
  return chess_input_release (input, to);
}

static ChessIntent
perform (ChessInput *input, const char *word)
{
  ChessIntent intent = { CHESS_INTENT_NONE };

  if (word[0] == '\'')
    while (*++word)
      chess_input_type (input, *word, &intent);
  else if (g_str_equal (word, "enter"))
    chess_input_type (input, '\n', &intent);
  else if (g_str_equal (word, "space"))
    chess_input_type (input, ' ', &intent);
  else if (g_str_equal (word, "erase"))
    chess_input_type (input, '\b', &intent);
  else if (g_str_equal (word, "esc"))
    chess_input_cancel (input);
  else if (g_str_equal (word, "right"))
    chess_input_step (input, 1, 0);
  else if (g_str_equal (word, "up") || g_str_equal (word, "down"))
    chess_input_step (input, 0, word[0] == 'u' ? 1 : -1);
  else if (word[2] == '-')
    intent = drag (input, chess_square_parse (word), chess_square_parse (word + 3));
  else
    intent = chess_input_activate (input, chess_square_parse (word));
  return intent;
}

static void
show (ChessInput *input, const ChessSetup *setup, ChessColor color)
{
  ChessMovable movable;

  chess_movable_init (&movable, setup, color);
  chess_input_set_setup (input, setup);
  chess_input_set_movable (input, &movable);
}

static ChessInput
input_of (const char *fen, ChessBoardMode mode)
{
  ChessSetup setup = setup_of (fen);
  ChessInput input;

  chess_input_init (&input);
  show (&input, &setup, setup.turn);
  chess_input_set_mode (&input, mode);
  return input;
}

static void
test_script (gconstpointer data)
{
  const Case *row = data;
  g_auto (GStrv) words = g_strsplit (row->script, " ", -1);
  g_autoptr (GString) log = g_string_new (NULL);
  ChessInput input = input_of (row->fen, row->mode);

  for (char **word = words; *word != NULL; word++)
    note (log, perform (&input, *word));
  if (input.selected != CHESS_NO_SQUARE)
    g_string_append_printf (log, "@%s", chess_square_name (input.selected));
  g_assert_cmpstr (g_strchomp (log->str), ==, row->outcome);
}

static void
test_setup_changes_in_hand (void)
{
  ChessInput input = input_of (START, MOVE);
  ChessSetup setup = input.setup;

  chess_input_press (&input, chess_square_parse ("e2"));
  chess_input_drag (&input);
  chess_input_set_setup (&input, &setup);
  g_assert_cmpint (input.dragged, ==, chess_square_parse ("e2"));

  setup = setup_of (CASTLING);
  chess_input_set_setup (&input, &setup);
  g_assert_cmpint (input.dragged, ==, CHESS_NO_SQUARE);
  g_assert_cmpint (chess_input_release (&input, 0).kind, ==, CHESS_INTENT_NONE);
}

static void
test_waiting_side (void)
{
  ChessSetup setup = setup_of (START);
  ChessInput input = input_of (START, MOVE);

  chess_input_activate (&input, chess_square_parse ("e2"));
  show (&input, &setup, CHESS_BLACK);
  g_assert_cmpint (input.selected, ==, CHESS_NO_SQUARE);

  chess_input_activate (&input, chess_square_parse ("d2"));
  g_assert_cmpint (input.selected, ==, CHESS_NO_SQUARE);
  chess_input_activate (&input, chess_square_parse ("e7"));
  g_assert_cmpint (input.selected, ==, chess_square_parse ("e7"));
  g_assert_cmphex (input.movable.targets[input.selected].all, ==, 0);
}

static void
test_targets (void)
{
  ChessSetup castling = setup_of ("4k3/8/8/8/8/8/3PPP2/3QK2R w K -");
  ChessSetup passing = setup_of ("4k3/8/8/3pP3/8/8/8/4K3 w - d6");
  ChessTargets king = chess_targets_find (&castling, chess_square_parse ("e1"));
  ChessTargets pawn = chess_targets_find (&passing, chess_square_parse ("e5"));

  g_assert_cmphex (king.all, ==, squares_of ("f1 g1 h1"));
  g_assert_cmphex (king.captures, ==, 0);
  g_assert_cmphex (pawn.all, ==, squares_of ("d6 e6"));
  g_assert_cmphex (pawn.captures, ==, squares_of ("d6"));
}

static void
enter_move (ChessInput *input, ChessMove move, bool by_drag)
{
  ChessSquare from = chess_move_from (move), to = chess_move_to (move);
  ChessIntent intent;

  if (!by_drag)
    chess_input_activate (input, from);
  intent = by_drag ? drag (input, from, to) : chess_input_activate (input, to);
  if (chess_move_kind (move) == CHESS_MOVE_PROMOTION)
    chess_input_type (input, chess_role_letter (chess_move_promotion (move)), &intent);
  g_assert_cmpint (intent.kind, ==, CHESS_INTENT_ATTEMPT);
  g_assert_cmpint (chess_setup_judge (&input->setup, intent.attempt).move, ==, move);
}

static void
test_every_move_can_be_entered (void)
{
  ChessRandom random = { 1 };
  ChessInput input = input_of (START, MOVE);

  for (int game = 0; game < 20; game++)
    {
      ChessPosition position;
      ChessMoveList list;

      chess_position_init_chess960 (&position, chess_random_below (&random, 960));
      for (int ply = 0; ply < 200 && chess_setup_count_moves (&position.setup) > 0; ply++)
        {
          show (&input, &position.setup, position.setup.turn);
          chess_setup_list_moves (&position.setup, &list);
          for (int i = 0; i < list.count; i++)
            enter_move (&input, list.moves[i], game % 2);
          chess_position_play (&position, list.moves[chess_random_below (&random, list.count)]);
        }
    }
}

static void
test_geometry (void)
{
  g_assert_cmpint (chess_view_square (0.5, 7.5, false), ==, chess_square_parse ("a1"));
  g_assert_cmpint (chess_view_square (0.5, 7.5, true), ==, chess_square_parse ("h8"));
  g_assert_cmpint (chess_view_square (-0.1, 3, false), ==, CHESS_NO_SQUARE);
  g_assert_cmpint (chess_view_square (3, 8, false), ==, CHESS_NO_SQUARE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_script);
  g_test_add_func ("/input/setup-changes-in-hand", test_setup_changes_in_hand);
  g_test_add_func ("/input/waiting-side", test_waiting_side);
  g_test_add_func ("/input/targets", test_targets);
  g_test_add_func ("/input/every-move-can-be-entered", test_every_move_can_be_entered);
  g_test_add_func ("/input/geometry", test_geometry);

  return g_test_run ();
}
