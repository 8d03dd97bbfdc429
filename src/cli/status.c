/* ficheall-cli status: plays moves and says how the game stands. */

#include <glib/gi18n.h>

#include "cli/command.h"
#include "words/rules.h"

static void
add_moves (JsonBuilder *builder, const ChessHistory *history)
{
  char san[CHESS_MOVE_TEXT_SIZE];

  json_builder_set_member_name (builder, "san");
  json_builder_begin_array (builder);
  for (int ply = 0; ply < chess_history_get_length (history); ply++)
    {
      const ChessSetup *setup = &chess_history_get_position (history, ply)->setup;

      chess_setup_write_san (setup, chess_history_get_move (history, ply), san);
      json_builder_add_string_value (builder, san);
    }
  json_builder_end_array (builder);
}

static void
add_claims (JsonBuilder *builder, ChessClaims claims)
{
  json_builder_set_member_name (builder, "claims");
  json_builder_begin_array (builder);
  if (claims & CHESS_CLAIM_THREEFOLD)
    json_builder_add_string_value (builder, chess_ending_to_string (CHESS_ENDING_THREEFOLD));
  if (claims & CHESS_CLAIM_FIFTY_MOVES)
    json_builder_add_string_value (builder, chess_ending_to_string (CHESS_ENDING_FIFTY_MOVES));
  json_builder_end_array (builder);
}

static void
print_status (const ChessHistory *history, gboolean flag)
{
  const ChessPosition *position = chess_history_get_current (history);
  ChessOutcome outcome = chess_history_get_outcome (history);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = NULL;
  char fen[CHESS_FEN_SIZE];

  if (flag && outcome.ending == CHESS_ENDING_NONE)
    outcome = chess_position_get_timeout (position, position->setup.turn);
  text = chess_describe_outcome (outcome, position);

  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "fen", chess_setup_write_fen (&position->setup, fen));
  add_moves (builder, history);
  chess_cli_add_string (builder, "result", chess_result_to_string (outcome.result));
  chess_cli_add_string (builder, "reason", chess_ending_to_string (outcome.ending));
  add_claims (builder, flag ? 0 : chess_history_get_claims (history));
  chess_cli_add_string (builder, "text", text);
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

ChessExit
chess_cli_status (int argc, char **argv)
{
  gboolean flag = FALSE;
  const GOptionEntry entries[] = {
    { "flag", 0, 0, G_OPTION_ARG_NONE, &flag, N_ ("The side to move runs out of time") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (ChessHistory) history = NULL;
  ChessPosition start;
  ChessExit status = chess_cli_parse (&argc, &argv, "[MOVE…]", entries, &start);

  if (status != CHESS_EXIT_DONE)
    return status;

  history = chess_history_new (&start);
  status = chess_cli_play_moves (history, argv + 1, argc - 1);
  if (status == CHESS_EXIT_DONE)
    print_status (history, flag);
  return status;
}
