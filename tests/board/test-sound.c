/* Which sound a move makes. */

#include "board/sound.h"
#include "fixtures.h"

static ChessSound
sound_of (const char *fen, const char *move)
{
  ChessSetup setup = setup_of (fen);

  return chess_sound_for_move (&setup, move_of (&setup, move));
}

static void
test_for_move (void)
{
  g_assert_cmpint (sound_of (START, "e4"), ==, CHESS_SOUND_MOVE);
  g_assert_cmpint (sound_of (CASTLING, "O-O"), ==, CHESS_SOUND_MOVE);
  g_assert_cmpint (sound_of (PROMOTION, "bxa8=Q"), ==, CHESS_SOUND_CAPTURE);
  g_assert_cmpint (sound_of (CASTLING, "Rxa8"), ==, CHESS_SOUND_CHECK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sound/for-move", test_for_move);

  return g_test_run ();
}
