/* Remarks in play: praise, and the rules behind the opponent's special moves. */

#include "claims.h"
#include "coach/remarks.h"

typedef struct
{
  const char *path, *fen, *moves, *move;
  ChessSkill skill; /* CHESS_SKILL_NONE for no remark */
} RemarkCase;

static const RemarkCase praises[] = {
  { "/praise/free-queen", NULL, "e4 e5 Nf3 Qh4", "Nxh4", CHESS_SKILL_HANGING_PIECE },
  { "/praise/fork", "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1", "", "Nc7+", CHESS_SKILL_FORK },
  { "/praise/stops-mate", NULL, "e4 e5 Bc4 Nc6 Qh5", "g6", CHESS_SKILL_DEFENSIVE_MOVE },
  { "/praise/ordinary-move", NULL, "e4 e5", "Nf3" },
  { "/praise/taking-back", NULL, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6" },
  { "/praise/piece-instead-of-mate", "6k1/5ppp/8/7n/6P1/8/8/R3K3 w - - 0 1", "", "gxh5" },
};

static const RemarkCase rules[] = {
  { "/special-move/en-passant", NULL, "e4 a6 e5 d5", "exd6", CHESS_SKILL_EN_PASSANT },
  { "/special-move/castling", NULL, "e4 e5 Nf3 Nc6 Bb5 a6", "O-O", CHESS_SKILL_CASTLING },
  { "/special-move/promotion", "8/P7/8/7k/8/8/8/6K1 w - - 0 1", "", "a8=R", CHESS_SKILL_PROMOTION },
  { "/special-move/plain-capture", NULL, "e4 d5", "exd5" },
};

static void
test_remark (gconstpointer data)
{
  const RemarkCase *row = data;
  g_autoptr (ChessHistory) history = claims_play (row->fen, row->moves);
  ChessMove move = claims_parse_move (history, row->move);
  ChessAdvice advice = { 0 };
  bool found =
      g_str_has_prefix (row->path, "/praise/")
          ? chess_praise_find (&advice, history, move)
          : chess_special_move_explain (&advice, &chess_history_get_current (history)->setup, move);

  g_assert_true (found == (advice.n_facts > 0));
  g_assert_cmpint (advice.skill, ==, row->skill);
  claims_check (&advice, history);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (praises); i++)
    g_test_add_data_func (praises[i].path, &praises[i], test_remark);
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    g_test_add_data_func (rules[i].path, &rules[i], test_remark);

  return g_test_run ();
}
