/* The coach's advice as members of the JSON object that is being built. */

#include "cli/advice.h"

#include "cli/command.h"
#include "core/notation.h"
#include "words/advice/advice.h"

void
chess_cli_add_advice (JsonBuilder *builder, const char *name, const ChessAdvice *advice)
{
  g_autofree char *text = chess_describe_advice (advice);

  chess_cli_add_string (builder, name, text);
}

void
chess_cli_add_lesson (JsonBuilder *builder, const ChessAdvice *advice, const ChessSetup *start)
{
  ChessSetup setup = *start;
  char move[CHESS_MOVE_TEXT_SIZE];

  chess_cli_add_string (builder, "skill", chess_skill_to_string (advice->skill));

  json_builder_set_member_name (builder, "line");
  json_builder_begin_array (builder);
  for (int ply = 0; ply < advice->line_length; ply++)
    {
      json_builder_add_string_value (
          builder, chess_setup_write_coordinates (&setup, advice->line[ply], move));
      chess_setup_play (&setup, advice->line[ply]);
    }
  json_builder_end_array (builder);

  chess_cli_add_int (builder, "material", advice->material);
}
