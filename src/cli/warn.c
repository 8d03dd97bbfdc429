/* ficheall-cli warn: plays all the moves but the last, and says whether the coach would stop that
 * one. */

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
  chess_cli_add_boolean (builder, "warns", chess_warning_find (&warning, history, move));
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
  ChessRefusal refusal;
  ChessExit status = chess_cli_parse_up_to_last_move (&argc, &argv, &history);

  if (status == CHESS_EXIT_DONE)
    status = chess_cli_check_fair_play (history);
  if (status != CHESS_EXIT_DONE)
    return status;

  if (chess_cli_judge_move (history, argv[argc - 1], &refusal) != CHESS_NOTATION_OK)
    return chess_cli_fail_move (history, argv[argc - 1], argc - 1);
  print_warning (history, refusal.move);
  return CHESS_EXIT_DONE;
}
