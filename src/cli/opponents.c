/* ficheall-cli opponents: lists the ladder, weakest first. */

#include <glib/gi18n.h>

#include "cli/command.h"
#include "engine/opponents.h"
#include "game/names.h"

static void
print_opponent (int index)
{
  const ChessOpponentInfo *opponent = &chess_opponents[index];
  const ChessSeat seat = { CHESS_SEAT_LEVEL, index };
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "id", opponent->id);
  chess_cli_add_string (builder, "name", chess_name_opponent (&seat));
  chess_cli_add_int (builder, "rating", opponent->rating);
  json_builder_set_member_name (builder, "level");
  if (opponent->level == CHESS_NO_LEVEL)
    json_builder_add_null_value (builder);
  else
    json_builder_add_int_value (builder, opponent->level);
  chess_cli_add_string (builder, "text", chess_describe_opponent (&seat));
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

ChessExit
chess_cli_opponents (int argc, char **argv)
{
  ChessExit status = chess_cli_parse (&argc, &argv, NULL, NULL, NULL);

  if (status != CHESS_EXIT_DONE)
    return status;
  if (argc > 1)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("This command takes only options."));

  for (int i = 0; i < CHESS_N_OPPONENTS; i++)
    print_opponent (i);
  return CHESS_EXIT_DONE;
}
