/* ficheall-cli warn: plays all the moves but the last, and says whether the coach would stop that
 * one. */

#include <glib/gi18n.h>

#include "cli/advice.h"
#include "cli/command.h"
#include "coach/warning.h"
#include "words/rules.h"

static void
print_warning (const ChessHistory *history, ChessMove move)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  ChessWarning warning = { 0 };

  json_builder_begin_object (builder);
  json_builder_set_member_name (builder, "warns");
  json_builder_add_boolean_value (builder, chess_warning_find (&warning, history, move));
  chess_cli_add_string (builder, "cause", chess_cause_to_string (warning.advice.cause));
  chess_cli_add_advice (builder, "text", &warning.advice);
  chess_cli_add_lesson (builder, &warning.advice, &chess_history_get_current (history)->setup);
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

ChessExit
chess_cli_warn (int argc, char **argv)
{
  g_autoptr (ChessHistory) history = NULL;
  ChessPosition start;
  ChessMove move;
  ChessExit status = chess_cli_parse (&argc, &argv, "MOVE…", NULL, &start);

  if (status != CHESS_EXIT_DONE)
    return status;
  if (argc < 2)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Give at least one move."));

  history = chess_history_new (&start);
  status = chess_cli_play_moves (history, argv + 1, argc - 1);
  if (status != CHESS_EXIT_DONE)
    return status;

  move = chess_history_get_move (history, argc - 2);
  chess_history_truncate (history, argc - 2);
  print_warning (history, move);
  return CHESS_EXIT_DONE;
}
