/* Random games, written in each alphabet and each sloppy style, read back the same or are reported.
 * They are never another game in silence. */

#include "core/movegen.h"
#include "support.h"
#include "words/rules.h"

#define SEED 20260314
#define GAMES_PER_PAIR 6
#define MAX_PLIES 140

typedef enum
{
  STYLE_PLAIN,
  STYLE_BRACKETS,
  STYLE_DOT_DASH,
  STYLE_NO_NUMBERS,
  STYLE_DASH_BETWEEN,
  STYLE_DASH_JOINS,
  STYLE_LONG,
  STYLE_COLONS,
  STYLE_NO_MARKS,
  STYLE_SPACED_MARKS,
  STYLE_SHORT_CAPTURES,
  STYLE_KHMER_DIGITS,
  STYLE_LAST_WORDS,
  STYLE_LOWER_CASE,
  STYLE_CAPITALS,
  /* These lose something, and must be reported. */
  STYLE_SEMICOLONS,
  STYLE_MOVE_LEFT_OUT,
  N_STYLES,
} Style;

static ChessHistory *
play_at_random (GRand *random)
{
  int length = g_rand_int_range (random, 8, MAX_PLIES);
  ChessPosition position;
  ChessHistory *history;
  ChessMoveList list;

  chess_position_init_standard (&position);
  history = chess_history_new (&position);
  for (int ply = 0; ply < length; ply++)
    {
      chess_setup_list_moves (&chess_history_get_current (history)->setup, &list);
      if (list.count == 0)
        break;
      chess_history_push (history, list.moves[g_rand_int_range (random, 0, list.count)]);
    }
  return history;
}

static void
write_letter (GString *out, const ChessAlphabet *alphabet, ChessRole role)
{
  g_string_append_len (out, alphabet->letters[role],
                       (gssize) strcspn (alphabet->letters[role], " "));
}

static void
write_move (GString *out,
            const ChessSetup *setup,
            ChessMove move,
            const ChessAlphabet *alphabet,
            Style style)
{
  ChessRole role = chess_setup_role_at (setup, chess_move_from (move));
  char san[CHESS_MOVE_TEXT_SIZE];
  const char *c = chess_setup_write_san (setup, move, san);

  if (style == STYLE_LONG && *c != 'O')
    {
      if (role != CHESS_PAWN)
        write_letter (out, alphabet, role);
      g_string_append (out, chess_square_name (chess_move_from (move)));
      g_string_append (out, strchr (san, 'x') != NULL ? "x" : "–");
      c = g_strrstr (san, chess_square_name (chess_move_to (move)));
    }

  for (; *c != '\0'; c++)
    {
      gboolean mark = *c == '+' || *c == '#';

      if (strchr ("NBRQK", *c) != NULL)
        write_letter (out, alphabet, chess_role_from_letter (*c));
      else if (style == STYLE_COLONS && (*c == 'x' || *c == 'O'))
        g_string_append_c (out, *c == 'x' ? ':' : '0');
      else if (style == STYLE_SPACED_MARKS && mark)
        g_string_append_printf (out, " %c", *c);
      else if (style == STYLE_KHMER_DIGITS && g_ascii_isdigit (*c))
        g_string_append_unichar (out, u'០' + *c - '0');
      else if (!(style == STYLE_NO_MARKS && (mark || *c == 'x' || *c == '=')) &&
               !(style == STYLE_SHORT_CAPTURES && role == CHESS_PAWN && san[1] == 'x' &&
                 (*c == 'x' || g_ascii_isdigit (*c))))
        g_string_append_c (out, *c);
    }
}

static char *
write_game (const ChessHistory *history, const ChessAlphabet *alphabet, Style style, GRand *random)
{
  g_autoptr (GString) out = g_string_new (NULL);
  int length = chess_history_get_length (history);
  int left_out = style == STYLE_MOVE_LEFT_OUT ? g_rand_int_range (random, 2, length - 3) : -1;

  for (int ply = 0; ply < length; ply++)
    {
      if (ply % 2 == 0 && style != STYLE_NO_NUMBERS)
        g_string_append_printf (out,
                                style == STYLE_BRACKETS                ? "\n%d) "
                                : style == STYLE_DOT_DASH              ? " %d.-"
                                : style == STYLE_SEMICOLONS && ply > 0 ? "; %d. "
                                                                       : " %d. ",
                                ply / 2 + 1);
      else
        g_string_append (out, style == STYLE_DASH_BETWEEN ? " - "
                              : style == STYLE_DASH_JOINS ? "-"
                                                          : " ");
      if (ply != left_out)
        write_move (out, &chess_history_get_position (history, ply)->setup,
                    chess_history_get_move (history, ply), alphabet, style);
    }
  if (style == STYLE_LAST_WORDS)
    g_string_append (out, " and the game was drawn.");

  if (style == STYLE_LOWER_CASE)
    return g_utf8_strdown (out->str, -1);
  return style == STYLE_CAPITALS ? g_utf8_strup (out->str, -1) : g_strdup (out->str);
}

static gboolean
is_same (const ChessPgnGame *game, const ChessHistory *history)
{
  const ChessPgnNode *node = chess_pgn_game_get_root (game)->next;

  for (int ply = 0; ply < chess_history_get_length (history); ply++, node = node->next)
    if (node == NULL || node->move != chess_history_get_move (history, ply))
      return FALSE;
  return node == NULL;
}

static void
test_style (gconstpointer data)
{
  Style style = GPOINTER_TO_INT (data);
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED + style);
  gsize n_alphabets, n_same = 0;
  const ChessAlphabet *alphabets = chess_alphabet_list (&n_alphabets);

  for (gsize i = 0; i < n_alphabets * GAMES_PER_PAIR; i++)
    {
      g_autoptr (ChessHistory) history = play_at_random (random);
      g_autofree char *text = write_game (history, &alphabets[i % n_alphabets], style, random);
      g_autoptr (ChessPgnGame) game = read_game (text);

      n_same += is_same (game, history);
      if (!is_same (game, history) && !chess_pgn_game_is_doubtful (game))
        g_test_fail_printf ("Read as another game: %s", text);
    }

  /* Reporting every game would not do. Without its case or its ranks, a move can be ambiguous. */
  g_test_message ("%zu of %zu read back the same", n_same, n_alphabets * GAMES_PER_PAIR);
  if (style < STYLE_SEMICOLONS)
    g_assert_cmpuint (100 * n_same, >=,
                      n_alphabets * GAMES_PER_PAIR * (style >= STYLE_LOWER_CASE ? 45 : 90));
}

int
main (int argc, char **argv)
{
  static const char *const names[N_STYLES] = {
    "plain",      "brackets",   "dot-dash", "no-numbers",   "dash-between",   "dash-joins",
    "long",       "colons",     "no-marks", "spaced-marks", "short-captures", "khmer-digits",
    "last-words", "lower-case", "capitals", "semicolons",   "move-left-out",
  };

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  for (Style style = 0; style < N_STYLES; style++)
    {
      g_autofree char *path = g_strconcat ("/sloppy/", names[style], NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (style), test_style);
    }
  return g_test_run ();
}
