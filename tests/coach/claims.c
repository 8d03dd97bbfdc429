/* Games to test the coach on, and checks of its advice as a whole. */

#include "claims.h"

#include "core/random.h"
#include "proofs.h"
#include "words/advice/advice.h"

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

static gboolean proved[CHESS_N_FACTS];

gboolean
claims_has_proved (ChessFactKind kind)
{
  return proved[kind];
}

static gboolean
is_drawn (const ChessAdvice *advice, const ChessFact *fact)
{
  if (fact->kind == CHESS_FACT_PLAY || fact->kind == CHESS_FACT_BETTER)
    return advice->n_arrows > 0 && advice->arrows[0].from == fact->squares[0] &&
           advice->arrows[0].to == fact->squares[1];
  return fact->kind == CHESS_FACT_NO_THREAT || fact->kind == CHESS_FACT_CAREFUL ||
         fact->kind == CHESS_FACT_WAS_THREATENED ||
         (advice->rings | advice->danger_rings) & chess_bit (fact->squares[0]);
}

static void
check_cause (const ChessAdvice *advice, const ChessSetup *end)
{
  switch (advice->cause)
    {
    case CHESS_CAUSE_HANGS:
    case CHESS_CAUSE_BAD_TRADE:
      g_assert_cmpint (chess_move_taken_square (advice->line[1]), ==,
                       chess_move_landing (advice->line[0]));
      G_GNUC_FALLTHROUGH;
    case CHESS_CAUSE_IGNORES_THREAT:
    case CHESS_CAUSE_UNGUARDS:
    case CHESS_CAUSE_ALLOWS_TACTIC:
    case CHESS_CAUSE_ALLOWS_PROMOTION:
      g_assert_cmpint (advice->material, <, 0);
      break;
    case CHESS_CAUSE_MISSES_CAPTURE:
    case CHESS_CAUSE_MISSES_TACTIC:
    case CHESS_CAUSE_MISSES_PROMOTION:
      g_assert_cmpint (advice->material, >, 0);
      break;
    case CHESS_CAUSE_ALLOWS_MATE:
    case CHESS_CAUSE_MISSES_MATE:
      g_assert_true (chess_setup_is_checkmate (end));
      g_assert_cmpint (advice->line_length % 2, ==, advice->cause == CHESS_CAUSE_MISSES_MATE);
      break;
    default:
      break;
    }
  g_assert_cmpint (advice->skill, !=, CHESS_SKILL_NONE);
  g_assert_cmpint (advice->line_length, >, 0);
  g_assert_cmpint (advice->n_facts - (advice->facts[0].kind == CHESS_FACT_CAREFUL), <=, 2);
}

void
claims_check (const ChessAdvice *advice, const ChessHistory *history)
{
  g_autofree char *text = chess_describe_advice (advice);
  Scene scene = { advice, history, { chess_history_get_current (history)->setup } };
  const ChessSetup *start = scene.setups, *end = start + advice->line_length;
  char fen[CHESS_FEN_SIZE];

  for (int ply = 0; ply < advice->line_length; ply++)
    {
      g_assert_true (chess_setup_is_legal (&scene.setups[ply], advice->line[ply]));
      scene.setups[ply + 1] = chess_setup_after (&scene.setups[ply], advice->line[ply]);
    }
  g_assert_cmpint (advice->material, ==,
                   chess_setup_balance (end, start->turn) -
                       chess_setup_balance (start, start->turn));
  if (advice->cause != CHESS_CAUSE_NONE)
    check_cause (advice, end);

  for (int i = 0; i < advice->n_facts; i++)
    {
      const ChessFact *fact = &advice->facts[i];

      if (!is_drawn (advice, fact) || !proofs_hold (fact, &scene))
        {
          GString *line = g_string_new (NULL);
          char name[CHESS_MOVE_TEXT_SIZE];

          for (int ply = 0; ply < advice->line_length; ply++)
            g_string_append_printf (line, " %s",
                                    chess_setup_write_san (start + ply, advice->line[ply], name));
          g_error ("Sentence %d is false in %s,%s: %s", i + 1, chess_setup_write_fen (start, fen),
                   line->str, text);
        }
      proved[fact->kind] = TRUE;
    }
}

void
claims_assert_text (const ChessAdvice *advice, const char *expected)
{
  g_autofree char *text = chess_describe_advice (advice);

  g_assert_cmpstr (text, ==, expected);
}
