/* ficheall-cli coach: the hint for a position. */

#include <glib/gi18n.h>

#include "cli/advice.h"
#include "cli/command.h"
#include "coach/hint.h"
#include "coach/threats.h"
#include "words/rules.h"

static void
print_hint (const ChessHint *hint, const ChessPosition *position)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  ChessAdvice threats = chess_threats_find (position);
  char move[CHESS_MOVE_TEXT_SIZE];

  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "move",
                        chess_setup_write_coordinates (&position->setup, hint->move, move));
  chess_cli_add_string (builder, "san", chess_setup_write_san (&position->setup, hint->move, move));

  json_builder_set_member_name (builder, "motifs");
  json_builder_begin_array (builder);
  for (ChessMotif motif = 0; motif < CHESS_N_MOTIFS; motif++)
    if (hint->motifs & 1U << motif)
      json_builder_add_string_value (builder, chess_motif_to_string (motif));
  json_builder_end_array (builder);

  chess_cli_add_advice (builder, "idea", &hint->steps[CHESS_HINT_IDEA]);
  chess_cli_add_advice (builder, "piece", &hint->steps[CHESS_HINT_PIECE]);
  chess_cli_add_advice (builder, "text", &hint->steps[CHESS_HINT_MOVE]);
  chess_cli_add_advice (builder, "threats", &threats);
  chess_cli_add_string (builder, "reason", hint->reason);
  chess_cli_add_lesson (builder, &hint->steps[CHESS_HINT_MOVE], &position->setup);
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

ChessExit
chess_cli_coach (int argc, char **argv)
{
  g_autoptr (ChessHistory) history = NULL;
  ChessPosition start;
  ChessHint hint;
  ChessExit status = chess_cli_parse (&argc, &argv, "[MOVE…]", NULL, &start);

  if (status != CHESS_EXIT_DONE)
    return status;

  history = chess_history_new (&start);
  status = chess_cli_play_moves (history, argv + 1, argc - 1);
  if (status == CHESS_EXIT_DONE)
    status = chess_cli_check_fair_play (history);
  if (status != CHESS_EXIT_DONE)
    return status;

  if (!chess_hint_find (&hint, history))
    {
      g_autofree char *ending = chess_describe_outcome (chess_history_get_outcome (history),
                                                        chess_history_get_current (history));

      /* Translators: %s is a sentence that says how it ended. */
      return chess_cli_fail (CHESS_EXIT_BAD_INPUT, _ ("The game is over. %s"), ending);
    }
  print_hint (&hint, chess_history_get_current (history));
  return CHESS_EXIT_DONE;
}
