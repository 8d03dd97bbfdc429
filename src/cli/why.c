/* ficheall-cli why: plays all the moves but the last, and judges that one. */

#include "cli/command.h"
#include "words/rules.h"

static void
print_refusal (const ChessRefusal *refusal)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = chess_describe_refusal (refusal);

  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "reason", chess_refusal_reason_to_string (refusal->reason));
  chess_cli_add_squares (builder, "squares", refusal->squares);
  chess_cli_add_string (builder, "text", text);
  chess_cli_add_string (builder, "topic", chess_refusal_get_topic (refusal));
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

ChessExit
chess_cli_why (int argc, char **argv)
{
  g_autoptr (ChessHistory) history = NULL;
  ChessNotationStatus read;
  ChessRefusal refusal;
  ChessExit status = chess_cli_parse_up_to_last_move (&argc, &argv, &history);

  if (status != CHESS_EXIT_DONE)
    return status;

  read = chess_cli_judge_move (history, argv[argc - 1], &refusal);
  if (read != CHESS_NOTATION_OK && read != CHESS_NOTATION_ILLEGAL)
    return chess_cli_fail_move (history, argv[argc - 1], argc - 1);
  print_refusal (&refusal);
  return CHESS_EXIT_DONE;
}
