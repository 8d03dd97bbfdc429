/* ficheall-cli opening: names the opening of some moves. */

#include "book/opening.h"

#include "cli/command.h"
#include "words/rules.h"

static void
print_opening (const ChessOpening *opening)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *name = opening != NULL ? chess_opening_dup_name (opening) : g_strdup ("");

  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "eco", opening != NULL ? opening->eco : "");
  chess_cli_add_string (builder, "name", name);
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

ChessExit
chess_cli_opening (int argc, char **argv)
{
  g_autoptr (ChessHistory) history = NULL;
  ChessPosition start;
  ChessExit status = chess_cli_parse (&argc, &argv, "MOVE…", NULL, &start);

  if (status != CHESS_EXIT_DONE)
    return status;

  history = chess_history_new (&start);
  status = chess_cli_play_moves (history, argv + 1, argc - 1);
  if (status == CHESS_EXIT_DONE)
    print_opening (chess_opening_find (history, chess_history_get_length (history)));
  return status;
}
