/* ficheall-cli perft: counts the leaves of the tree of legal moves. */

#include <glib/gi18n.h>

#include "cli/command.h"
#include "core/movegen.h"

/* Far more than any real count could finish, and few enough for the stack. */
#define MAX_DEPTH 64

ChessExit
chess_cli_perft (int argc, char **argv)
{
  ChessSetup setup;
  guint64 depth;

  /* Published suites hold boards full of queens, to stretch move generators. */
  ChessExit status = chess_cli_parse_crowded (&argc, &argv, "DEPTH", &setup);

  if (status != CHESS_EXIT_DONE)
    return status;
  if (argc != 2 || !g_ascii_string_to_unsigned (argv[1], 10, 0, MAX_DEPTH, &depth, NULL))
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Give one depth, a number from 0 to %d."),
                           MAX_DEPTH);

  g_print ("%" G_GUINT64_FORMAT "\n", chess_setup_perft (&setup, (int) depth));
  return CHESS_EXIT_DONE;
}
