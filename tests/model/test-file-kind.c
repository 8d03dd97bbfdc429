/* Files and pasted text are known by what they hold. */

#include "model/file-kind.h"

#define FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"

static void
test_text (void)
{
  static const struct
  {
    const char *text;
    ChessFileKind kind;
  } rows[] = {
    { "", CHESS_FILE_GAMES },
    { "1. e4 e5", CHESS_FILE_GAMES },
    { "[FEN \"" FEN "\"]\n1... Kd7", CHESS_FILE_GAMES },
    { "[White \"A\"]\n[FEN \"" FEN "\"]\n*", CHESS_FILE_GAMES },
    { "1. e4 {Compare " FEN "} e5", CHESS_FILE_GAMES },
    { "[Lesson \"3\"]\n1. e4 *", CHESS_FILE_GAMES },
    { FEN, CHESS_FILE_POSITION },
    { "[FEN \"" FEN "\"]", CHESS_FILE_POSITION },
    { "FEN: " FEN "\n1... Kd7 2. e4", CHESS_FILE_POSITION },
    { "4k3/8/8/8/8/4P3/4K3 b", CHESS_FILE_POSITION },
    { "Week 3\r\n\r\n[lesson Week 3]\r\ntitle: Forks\r\n[show a]\r\nfen: " FEN, CHESS_FILE_LESSON },
    { "\ufeff[Ficheall Learner]\nversion=2\n", CHESS_FILE_LEARNER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (chess_identify_text (rows[i].text) != rows[i].kind)
      g_test_fail_printf ("Mistaken: %s", rows[i].text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/file-kind/text", test_text);

  return g_test_run ();
}
