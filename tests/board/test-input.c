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
  { "/input/promote/cursor-returns", PROMOTION, "b7 b8 down esc enter", "@b7", MOVE },
  { "/input/promote/cursor-returns-on-change", PROMOTION,
    "b7 b8 back down down down down down enter", "@b2", MOVE },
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

/* The player is the side that waits. "=e5" is a move from elsewhere, "back" the position before the
 * player's last move, and "e2+" and "+e4" are the halves of a drag. In the outcome a premove is in
 * brackets, and one that failed is "!". */
typedef struct
{
  const char *path, *fen, *script, *outcome;
  bool premoves;
} WaitingCase;

#define AFTER_E4 "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -"
#define TENSION "4k3/8/8/4p3/3P4/5N2/8/4K2R b K -"
#define SEVENTH "8/1P6/7k/8/8/8/8/1K6 b - -"

static const WaitingCase waiting_cases[] = {
  { "/input/premove/drag", AFTER_E4, "g1-f3 =e5", "[g1f3] g1f3", true },
  { "/input/premove/clicks", AFTER_E4, "g1 f3 =e5", "[g1f3] g1f3", true },
  { "/input/premove/arrows", AFTER_E4, "right enter up enter =e5", "[f2f3] f2f3", true },
  { "/input/premove/typed", AFTER_E4, "'Nf3 enter =e5", "[g1f3] g1f3", true },
  { "/input/premove/typed-capture", AFTER_E4, "'exd5 enter =d5", "[e4d5] e4d5", true },
  { "/input/premove/typed-recapture", TENSION, "'Nxd4 enter =exd4", "[f3d4] f3d4", true },
  { "/input/premove/typed-castle", TENSION, "'O-O enter =e4", "[e1g1] e1g1", true },
  { "/input/premove/typed-promotion", SEVENTH, "'b8 enter =Kh5", "[b7b8Q] b7b8Q", true },
  { "/input/premove/typed-nonsense", AFTER_E4, "'Nf5 enter =e5", "'Nf5", true },
  { "/input/premove/black", START, "e7-e5 =e4", "[e7e5] e7e5", true },
  { "/input/premove/once", AFTER_E4, "g1-f3 =e5 =Nc3 =Nc6", "[g1f3] g1f3", true },
  { "/input/premove/replaced", AFTER_E4, "g1-f3 d2-d4 =e5", "[g1f3] [d2d4] d2d4", true },
  { "/input/premove/recapture", TENSION, "f3 d4 =exd4", "[f3d4] f3d4", true },
  { "/input/premove/reselect", AFTER_E4, "b1 d2", "@d2", true },
  { "/input/premove/castle", TENSION, "e1-g1 =e4", "[e1g1] e1g1", true },
  { "/input/premove/no-chooser", SEVENTH, "b7-b8 =Kh5", "[b7b8] b7b8", true },
  { "/input/premove/out-of-reach", AFTER_E4, "g1-g3 =e5", "", true },
  { "/input/premove/their-piece", AFTER_E4, "e7-e5 =d5", "", true },
  { "/input/premove/blocked", AFTER_E4, "e4-e5 =e5", "[e4e5] !", true },
  { "/input/premove/taken", TENSION, "d4-d5 =exd4", "[d4d5] !", true },
  { "/input/premove/click-elsewhere", AFTER_E4, "g1-f3 a5 =e5", "[g1f3]", true },
  { "/input/premove/escape", AFTER_E4, "g1-f3 esc =e5", "[g1f3]", true },
  { "/input/premove/take-back", AFTER_E4, "g1-f3 back", "[g1f3]", true },
  { "/input/premove/game-over", AFTER_E4, "g1-f3 over =e5", "[g1f3]", true },
  { "/input/premove/turned-off", AFTER_E4, "g1-f3 off =e5", "[g1f3]", true },
  { "/input/premove/late-drop", AFTER_E4, "g1+ =e5 +f3", "g1f3", true },
  { "/input/waiting/refused", AFTER_E4, "g1-f3 =e5", "g1f3", false },
  { "/input/waiting/drag", AFTER_E4, "g1+ =e5 +f3", "g1f3", false },
  { "/input/waiting/selection", AFTER_E4, "g1 =e5 f3", "g1f3", false },
  { "/input/waiting/second-click", AFTER_E4, "g1 f3+ =e5 +f3", "g1f3", false },
  { "/input/waiting/promotion", SEVENTH, "b7+ =Kh5 +b8 b5", "b7b8N", false },
  { "/input/waiting/drag-taken", TENSION, "d4+ =exd4 +d5", "", false },
  { "/input/waiting/selection-taken", TENSION, "d4 =exd4 d5", "", false },
  { "/input/waiting/their-piece", AFTER_E4, "e7+ =e5 +e6", "", false },
  { "/input/waiting/take-back", AFTER_E4, "g1+ back +f3", "", false },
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
  else if (intent.kind == CHESS_INTENT_PREMOVE_FAILED)
    g_string_append_c (log, '!');
  else
    {
      if (intent.kind == CHESS_INTENT_PREMOVE)
        g_string_append_c (log, '[');
      g_string_append (log, chess_square_name (intent.attempt.from));
      g_string_append (log, chess_square_name (intent.attempt.to));
      if (intent.attempt.promotion != CHESS_NO_ROLE)
        g_string_append_c (log, chess_role_letter (intent.attempt.promotion));
      if (intent.kind == CHESS_INTENT_PREMOVE)
        g_string_append_c (log, ']');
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

static void
show (ChessInput *input, const ChessSetup *setup, ChessColor color)
{
  ChessMovable movable;

  chess_movable_init (&movable, setup, color);
  chess_input_set_setup (input, setup);
  chess_input_set_movable (input, &movable);
}

/* Shows the player another position. */
static ChessIntent
follow (ChessInput *input, ChessSetup setup)
{
  ChessColor turn = input->setup.turn;

  show (input, &setup, input->movable.waits ? chess_color_other (turn) : turn);
  return chess_input_take_premove (input);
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
  else if (word[0] == '=')
    intent = follow (input, chess_setup_after (&input->setup, move_of (&input->setup, word + 1)));
  else if (g_str_equal (word, "back"))
    intent = follow (input, setup_of (START));
  else if (g_str_equal (word, "over"))
    chess_input_set_movable (input, &(ChessMovable){ 0 });
  else if (g_str_equal (word, "off"))
    chess_input_allow_premoves (input, false);
  else if (word[0] == '+')
    intent = chess_input_release (input, chess_square_parse (word + 1));
  else if (word[2] == '+')
    {
      chess_input_press (input, chess_square_parse (word));
      chess_input_drag (input);
    }
  else if (word[2] == '-')
    intent = drag (input, chess_square_parse (word), chess_square_parse (word + 3));
  else
    intent = chess_input_activate (input, chess_square_parse (word));
  return intent;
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
check_script (ChessInput input, const char *script, const char *outcome)
{
  g_auto (GStrv) words = g_strsplit (script, " ", -1);
  g_autoptr (GString) log = g_string_new (NULL);

  for (char **word = words; *word != NULL; word++)
    note (log, perform (&input, *word));
  if (input.selected != CHESS_NO_SQUARE)
    g_string_append_printf (log, "@%s", chess_square_name (input.selected));
  g_assert_cmpstr (g_strchomp (log->str), ==, outcome);
}

static void
test_script (gconstpointer data)
{
  const Case *row = data;

  check_script (input_of (row->fen, row->mode), row->script, row->outcome);
}

static void
test_waiting (gconstpointer data)
{
  const WaitingCase *row = data;
  ChessInput input = input_of (row->fen, MOVE);

  show (&input, &input.setup, chess_color_other (input.setup.turn));
  chess_input_allow_premoves (&input, row->premoves);
  check_script (input, row->script, row->outcome);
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
  g_assert_cmphex (chess_input_get_targets (&input).all, ==, 0);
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
premove_every_answer (const ChessSetup *setup, ChessMove reply)
{
  ChessSetup after = chess_setup_after (setup, reply);
  ChessInput waiting;
  ChessMoveList answers;

  chess_input_init (&waiting);
  chess_input_set_mode (&waiting, MOVE);
  show (&waiting, setup, after.turn);
  chess_input_allow_premoves (&waiting, true);

  chess_setup_list_moves (&after, &answers);
  for (int i = 0; i < answers.count; i++)
    {
      ChessMove answer = answers.moves[i];
      ChessInput input = waiting;

      chess_input_activate (&input, chess_move_from (answer));
      chess_input_activate (&input, chess_move_to (answer));
      g_assert_cmpint (follow (&input, after).kind, ==, CHESS_INTENT_ATTEMPT);
    }
}

static void
test_every_move_can_be_premoved (void)
{
  ChessRandom random = { 2 };

  for (int game = 0; game < 8; game++)
    {
      ChessPosition position;
      ChessMoveList list;

      chess_position_init_chess960 (&position, chess_random_below (&random, 960));
      for (int ply = 0; ply < 200 && chess_setup_count_moves (&position.setup) > 0; ply++)
        {
          ChessMove reply;

          chess_setup_list_moves (&position.setup, &list);
          reply = list.moves[chess_random_below (&random, list.count)];
          premove_every_answer (&position.setup, reply);
          chess_position_play (&position, reply);
        }
    }
}

static ChessBitboard
foresee (const ChessSetup *setup, const char *square)
{
  ChessMovable movable;

  chess_movable_init (&movable, setup, chess_color_other (setup->turn));
  return movable.targets[chess_square_parse (square)].all;
}

static void
test_foreseen_targets (void)
{
  ChessSetup tension = setup_of (TENSION), passing = setup_of ("4k3/8/8/8/3Pp3/8/2N5/4K3 b - d3");

  g_assert_cmphex (foresee (&tension, "d4"), ==, squares_of ("c5 d5 e5"));
  g_assert_cmphex (foresee (&tension, "e1"), ==, squares_of ("d1 d2 e2 f2 f1 g1 h1"));
  g_assert_cmphex (foresee (&passing, "c2"), ==, squares_of ("a1 a3 b4 d4 e3"));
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
  for (gsize i = 0; i < G_N_ELEMENTS (waiting_cases); i++)
    g_test_add_data_func (waiting_cases[i].path, &waiting_cases[i], test_waiting);
  g_test_add_func ("/input/every-move-can-be-premoved", test_every_move_can_be_premoved);
  g_test_add_func ("/input/foreseen-targets", test_foreseen_targets);
  g_test_add_func ("/input/setup-changes-in-hand", test_setup_changes_in_hand);
  g_test_add_func ("/input/waiting-side", test_waiting_side);
  g_test_add_func ("/input/targets", test_targets);
  g_test_add_func ("/input/every-move-can-be-entered", test_every_move_can_be_entered);
  g_test_add_func ("/input/geometry", test_geometry);

  return g_test_run ();
}
