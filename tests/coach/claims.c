/* Checks the coach's facts by playing them out on the rules core, with none of the coach's code. */

#include "claims.h"

#include "core/random.h"
#include "words/advice/advice.h"

/* Longer mates are too slow to prove by trying everything. */
#define MAX_PROVED_MATE 3

typedef struct
{
  ChessSetup before, after;
  ChessMove move;
} Step;

ChessMove
claims_parse_move (const ChessHistory *history, const char *text)
{
  ChessMove move = CHESS_NO_MOVE;

  g_assert_cmpint (
      chess_setup_parse_move (&chess_history_get_current (history)->setup, text, &move), ==,
      CHESS_NOTATION_OK);
  return move;
}

ChessHistory *
claims_play (const char *fen, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  ChessPosition start;
  ChessHistory *history;

  chess_position_init_standard (&start);
  g_assert_true (fen == NULL || chess_position_parse_fen (&start, fen, false, NULL));
  history = chess_history_new (&start);
  for (char **word = words; *word; word++)
    chess_history_push (history, claims_parse_move (history, *word));
  return history;
}

ChessHistory *
claims_random_game (guint64 seed, int n_plies)
{
  ChessRandom random = { seed };
  ChessPosition start;
  ChessHistory *history;

  if (seed % 4 == 0)
    chess_position_init_chess960 (&start, chess_random_below (&random, CHESS_N_CHESS960_STARTS));
  else
    chess_position_init_standard (&start);
  history = chess_history_new (&start);
  while (n_plies-- > 0 && chess_history_get_outcome (history).ending == CHESS_ENDING_NONE)
    {
      const ChessSetup *setup = &chess_history_get_current (history)->setup;
      ChessMoveList list;

      chess_setup_list_captures (setup, &list);
      if (list.count == 0 || chess_random_below (&random, 3) > 0)
        chess_setup_list_moves (setup, &list);
      chess_history_push (history, list.moves[chess_random_below (&random, list.count)]);
    }
  return history;
}

static Step
step_new (const ChessSetup *setup, ChessMove move)
{
  Step step = { *setup, *setup, move };

  if (move != CHESS_NO_MOVE)
    chess_setup_play (&step.after, move);
  return step;
}

static ChessSetup
with_turn (ChessSetup setup, ChessColor color)
{
  if (setup.turn != color)
    {
      g_assert_false (chess_setup_checkers (&setup));
      chess_setup_pass (&setup);
    }
  return setup;
}

static gboolean is_mated (const ChessSetup *setup, int moves);

/* Whether the side to move can force mate within @moves, starting on @square unless that is
 * CHESS_NO_SQUARE. */
static gboolean
can_mate (const ChessSetup *setup, int moves, ChessSquare square)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      Step step = step_new (setup, list.moves[i]);

      if ((square == CHESS_NO_SQUARE || chess_move_landing (step.move) == square) &&
          is_mated (&step.after, moves - 1))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_mated (const ChessSetup *setup, int moves)
{
  ChessMoveList list;

  if (moves == 0 || chess_setup_count_moves (setup) == 0)
    return chess_setup_is_checkmate (setup);
  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      Step step = step_new (setup, list.moves[i]);

      if (!can_mate (&step.after, moves, CHESS_NO_SQUARE))
        return FALSE;
    }
  return TRUE;
}

/* A legal move onto @to, from @from unless that is CHESS_NO_SQUARE. */
static ChessMove
find_move (const ChessSetup *setup, ChessSquare from, ChessSquare to, ChessRole promotion)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessMove move = list.moves[i];

      if ((from == CHESS_NO_SQUARE || chess_move_from (move) == from) &&
          (setup->chess960 ? chess_move_to (move) : chess_move_landing (move)) == to &&
          (chess_move_kind (move) != CHESS_MOVE_PROMOTION ||
           chess_move_promotion (move) == promotion))
        return move;
    }
  return CHESS_NO_MOVE;
}

static void
assert_piece (const ChessSetup *setup, ChessColor color, ChessRole role, ChessSquare square)
{
  g_assert_cmpint (square, <, CHESS_N_SQUARES);
  g_assert_true (chess_setup_pieces (setup, color, role) & chess_bit (square));
}

/* The enemies that attack the piece on @square once @removed are off the board. */
static ChessBitboard
attackers (const ChessSetup *setup, ChessSquare square, ChessBitboard removed)
{
  g_assert_true (chess_setup_occupied (setup) & chess_bit (square));
  return chess_setup_attackers (setup, square, chess_setup_occupied (setup) & ~removed) &
         setup->by_color[chess_color_other (chess_setup_color_at (setup, square))];
}

static int
worth (const ChessSetup *setup, ChessSquare square)
{
  ChessRole role = chess_setup_role_at (setup, square);

  return role == CHESS_KING ? G_MAXINT : chess_role_points (role);
}

static void
check_danger (const ChessFact *fact, const ChessSetup *setup, ChessColor you)
{
  ChessSetup theirs = with_turn (*setup, chess_color_other (you));
  ChessSquare square = fact->squares[0], from = fact->squares[1];
  Step capture = step_new (&theirs, find_move (&theirs, from, square, CHESS_QUEEN));

  assert_piece (setup, you, fact->role, square);
  g_assert_cmpint (capture.move, !=, CHESS_NO_MOVE);
  if (fact->kind == CHESS_FACT_UNGUARDED)
    g_assert_false (attackers (&capture.after, square, 0));
  else
    g_assert_cmpint (worth (setup, from), <, worth (setup, square));
}

/* The effects that are about the enemy's pieces or the mover's attack on them. */
static gboolean
holds_in_attack (const ChessFact *fact, const Step *step)
{
  const ChessSetup *after = &step->after;
  ChessSquare a = fact->squares[0], b = fact->squares[1], to = chess_move_landing (step->move);
  gboolean theirs = !!(chess_setup_pieces (after, after->turn, fact->role) & chess_bit (a));
  gboolean ours = !!(chess_setup_pieces (after, step->before.turn, fact->role) & chess_bit (a));

  switch (fact->kind)
    {
    case CHESS_FACT_MATES:
      return theirs && (fact->number > MAX_PROVED_MATE || is_mated (after, fact->number - 1));
    case CHESS_FACT_BACK_RANK:
      return theirs && chess_setup_is_checkmate (after) &&
             chess_square_relative_rank (a, after->turn) == 0;
    case CHESS_FACT_STALEMATES:
      return theirs && chess_setup_count_moves (after) == 0 && !chess_setup_checkers (after);
    case CHESS_FACT_CHECKS:
      return theirs && chess_setup_checkers (after);
    case CHESS_FACT_FORKS:
      return ours && a == to && b != fact->squares[2] &&
             attackers (after, b, 0) & attackers (after, fact->squares[2], 0) & chess_bit (a);
    case CHESS_FACT_PINS:
    case CHESS_FACT_SKEWERS:
      return theirs && chess_between (to, b) & chess_bit (a) &&
             attackers (after, b, chess_bit (a)) & chess_bit (to) &&
             (worth (after, a) < worth (after, b)) == (fact->kind == CHESS_FACT_PINS);
    case CHESS_FACT_DISCOVERS:
      return ours && attackers (after, b, 0) & ~attackers (&step->before, b, 0) & chess_bit (a);
    case CHESS_FACT_ATTACKS:
      return theirs && attackers (after, a, 0) & chess_bit (to);
    default:
      return fact->kind == CHESS_FACT_CAN_WIN && theirs;
    }
}

static gboolean
is_passed (const ChessSetup *setup, ChessColor color, ChessSquare square)
{
  for (ChessBitboard pawns = chess_setup_pieces (setup, !color, CHESS_PAWN); pawns;)
    {
      ChessSquare pawn = chess_bitboard_pop (&pawns);

      if (ABS (chess_square_file (pawn) - chess_square_file (square)) <= 1 &&
          chess_square_relative_rank (pawn, color) > chess_square_relative_rank (square, color))
        return FALSE;
    }
  return setup->en_passant == CHESS_NO_SQUARE;
}

static gboolean
effect_holds (const ChessFact *fact, const Step *step)
{
  const ChessSetup *before = &step->before, *after = &step->after;
  ChessSquare square = fact->squares[0], from = chess_move_from (step->move);
  ChessSquare to = chess_move_landing (step->move);
  ChessRole role = chess_setup_role_at (before, from);
  ChessSetup passed;

  switch (fact->kind)
    {
    case CHESS_FACT_TAKES:
    case CHESS_FACT_TAKES_FREE:
      return chess_setup_pieces (before, after->turn, fact->role) & ~after->by_color[after->turn] &
                 chess_bit (square) &&
             (fact->kind == CHESS_FACT_TAKES ||
              !find_move (after, CHESS_NO_SQUARE, to, CHESS_QUEEN));
    case CHESS_FACT_PROMOTES:
      return square == to && chess_move_promotion (step->move) == fact->role;
    case CHESS_FACT_RESCUES:
      return attackers (before, square, 0) && chess_setup_role_at (before, square) == fact->role &&
             after->by_color[before->turn] & chess_bit (square == from ? to : square);
    case CHESS_FACT_STOPS_MATE:
      passed = with_turn (*before, after->turn);
      return can_mate (&passed, 1, square) && !can_mate (after, 1, CHESS_NO_SQUARE);
    case CHESS_FACT_THREATENS_MATE:
      passed = with_turn (*after, before->turn);
      return can_mate (&passed, 1, square);
    case CHESS_FACT_CASTLES:
      return square == to && chess_move_kind (step->move) == CHESS_MOVE_CASTLE;
    case CHESS_FACT_DEVELOPS:
      return square == to && role == fact->role && !chess_square_relative_rank (from, before->turn);
    case CHESS_FACT_TAKES_CENTRE:
      return square == to && role == CHESS_PAWN && strstr ("d4 d5 e4 e5", chess_square_name (to));
    case CHESS_FACT_RUNS:
      return square == to && role == CHESS_PAWN && is_passed (after, before->turn, to);
    default:
      return holds_in_attack (fact, step);
    }
}

static Step
check_move (const ChessAdvice *advice, int index, const ChessSetup *setup, ChessColor you)
{
  const ChessFact *fact = &advice->facts[index];
  ChessSetup start = with_turn (*setup, fact->kind == CHESS_FACT_REPLY ? !you : you);
  ChessRole promotion = CHESS_QUEEN;
  gboolean drawn = FALSE;
  ChessMove move;

  for (int i = advice->n_facts - 1; i > index; i--)
    if (advice->facts[i].kind == CHESS_FACT_PROMOTES)
      promotion = advice->facts[i].role;
  move = find_move (&start, fact->squares[0], fact->squares[1], promotion);
  g_assert_cmpint (move, !=, CHESS_NO_MOVE);
  assert_piece (&start, start.turn, fact->role, fact->squares[0]);

  for (int i = 0; i < advice->n_arrows; i++)
    drawn |= advice->arrows[i].from == fact->squares[0] && advice->arrows[i].to == fact->squares[1];
  g_assert_true (drawn);
  return step_new (&start, move);
}

void
claims_check (const ChessAdvice *advice, const ChessSetup *setup, ChessColor you, ChessMove played)
{
  g_autofree char *text = chess_describe_advice (advice);
  Step step = step_new (setup, played);
  const ChessSetup shown = step.after;
  char fen[CHESS_FEN_SIZE];

  for (int i = 0; i < advice->n_facts; i++)
    {
      const ChessFact *fact = &advice->facts[i];

      if (fact->kind >= CHESS_FACT_PLAY && fact->kind <= CHESS_FACT_REPLY)
        {
          step = check_move (advice, i, &shown, you);
          continue;
        }
      g_assert_true (fact->kind == CHESS_FACT_NO_THREAT ||
                     (advice->rings | advice->danger_rings) & chess_bit (fact->squares[0]));

      if (fact->kind == CHESS_FACT_IN_CHECK || fact->kind == CHESS_FACT_LOOK_AT_PIECE)
        assert_piece (&shown, you, fact->role, fact->squares[0]);
      if (fact->kind == CHESS_FACT_IN_CHECK)
        g_assert_true (attackers (&shown, fact->squares[0], 0));
      else if (fact->kind == CHESS_FACT_UNGUARDED || fact->kind == CHESS_FACT_OUTVALUED)
        check_danger (fact, &shown, you);
      else if (fact->kind == CHESS_FACT_SEEK_MATE && fact->number <= MAX_PROVED_MATE)
        g_assert_true (can_mate (&shown, fact->number, CHESS_NO_SQUARE));
      else if (fact->kind >= CHESS_FACT_MATES && !effect_holds (fact, &step))
        g_error ("Sentence %d is false in %s: %s", i + 1, chess_setup_write_fen (&shown, fen),
                 text);
    }
}

void
claims_assert_text (const ChessAdvice *advice, const char *expected)
{
  g_autofree char *text = chess_describe_advice (advice);

  g_assert_cmpstr (text, ==, expected);
}
