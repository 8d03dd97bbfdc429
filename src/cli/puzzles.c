/* ficheall-cli puzzles: lists the shipped puzzles, and rates or adds those of a Lichess file. */

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/command.h"
#include "core/fen.h"
#include "engine/traits.h"
#include "puzzle/difficulty.h"
#include "puzzle/set.h"
#include "store/store.h"
#include "words/rules.h"

#define PARAMETERS "[rate|add FILE]"

static void
add_solution (JsonBuilder *builder, const ChessPuzzle *puzzle)
{
  ChessSetup setup = chess_puzzle_get_position (puzzle, 1).setup;
  char text[CHESS_MOVE_TEXT_SIZE];

  json_builder_set_member_name (builder, "solution");
  json_builder_begin_array (builder);
  for (int i = 1; i < puzzle->n_moves; i++)
    {
      json_builder_add_string_value (
          builder, chess_setup_write_coordinates (&setup, puzzle->moves[i], text));
      chess_setup_play (&setup, puzzle->moves[i]);
    }
  json_builder_end_array (builder);
}

static void
add_themes (JsonBuilder *builder, ChessSkillSet skills)
{
  json_builder_set_member_name (builder, "themes");
  json_builder_begin_array (builder);
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (skills, skill))
      json_builder_add_string_value (builder, chess_skill_to_string (skill));
  json_builder_end_array (builder);
}

static gboolean
print_puzzle (const ChessPuzzle *puzzle, gpointer user_data)
{
  const ChessSetup *before = &puzzle->position.setup;
  ChessSetup seen = chess_puzzle_get_position (puzzle, 1).setup;
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  char fen[CHESS_FEN_SIZE], move[CHESS_MOVE_TEXT_SIZE];

  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "id", puzzle->id);
  chess_cli_add_string (builder, "fen", chess_setup_write_fen (&seen, fen));
  add_solution (builder, puzzle);
  chess_cli_add_int (builder, "rating", puzzle->rating);
  add_themes (builder, puzzle->skills);
  chess_cli_add_string (builder, "previous_fen", chess_setup_write_fen (before, fen));
  chess_cli_add_string (builder, "previous_move",
                        chess_setup_write_coordinates (before, puzzle->moves[0], move));
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
  return !ferror (stdout);
}

static ChessExit
fail_theme (ChessPuzzleSet *set, const char *theme)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *shown = chess_excerpt (theme);

  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_puzzle_set_count (set, skill) > 0)
      g_string_append_printf (known, "%s%s", known->len ? ", " : "", chess_skill_to_string (skill));
  return chess_cli_fail (CHESS_EXIT_BAD_INPUT, _ ("There are no puzzles on “%s”. Choose from: %s."),
                         shown, known->str);
}

static ChessExit
list_puzzles (const char *theme)
{
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (NULL);
  ChessSkill skill = theme ? chess_skill_from_string (theme) : CHESS_SKILL_NONE;

  if (theme && skill == CHESS_SKILL_NONE)
    return fail_theme (set, theme);
  chess_puzzle_set_foreach_shipped (set, skill, print_puzzle, NULL);
  return CHESS_EXIT_DONE;
}

static ChessExit
fail_row (const ChessPuzzleBadRow *row)
{
  g_autofree char *text = chess_puzzle_bad_row_describe (row);

  return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", text);
}

static ChessExit
rate_puzzles (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = chess_cli_new_input_file (path);
  g_autoptr (ChessPuzzleReader) reader = chess_puzzle_reader_new (file, NULL, &error);
  ChessSearch *search = chess_search_new (CHESS_TRAITS_TABLE_SIZE);
  ChessExit status = CHESS_EXIT_DONE;
  ChessPuzzleBadRow row;
  ChessPuzzle puzzle;

  while (reader && !ferror (stdout) && chess_puzzle_reader_next (reader, &puzzle, &row, &error))
    if (row.fault == CHESS_PUZZLE_FAULT_NONE || row.fault == CHESS_PUZZLE_FAULT_RATING)
      g_print ("%s\t%d\n", puzzle.id, chess_difficulty_estimate (&puzzle, search));
    else
      status = fail_row (&row);

  chess_search_free (search);
  return error ? chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", error->message) : status;
}

static void
show_progress_cb (double fraction, guint n_rows, gpointer user_data)
{
  g_printerr ("%3d%%\r", (int) (100 * fraction));
}

static void
print_report (const ChessPuzzleReport *report)
{
  const char *const names[] = { "added", "known", "bad" };
  const guint counts[] = { report->n_added, report->n_known, report->n_bad };
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      chess_cli_add_int (builder, names[i], counts[i]);
    }
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

static ChessExit
add_puzzles (const char *path)
{
  g_autofree char *database = chess_store_dup_default_path ();
  g_autofree char *directory = g_path_get_dirname (database);
  g_autoptr (GFile) file = chess_cli_new_input_file (path);
  g_autoptr (GError) error = NULL;
  ChessPuzzleReport report;

  chess_puzzle_import (directory, file, NULL, isatty (STDERR_FILENO) ? show_progress_cb : NULL,
                       NULL, &report, &error);
  for (guint i = 0; i < report.n_named; i++)
    fail_row (&report.named[i]);
  if (error)
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", error->message);
  print_report (&report);
  return report.n_bad > 0 ? CHESS_EXIT_BAD_INPUT : CHESS_EXIT_DONE;
}

ChessExit
chess_cli_puzzles (int argc, char **argv)
{
  g_autofree char *theme = NULL;
  const GOptionEntry entries[] = {
    { "theme", 0, 0, G_OPTION_ARG_FILENAME, &theme, N_ ("List only the puzzles on this skill"),
      "SKILL" },
    G_OPTION_ENTRY_NULL,
  };
  ChessExit status = chess_cli_parse (&argc, &argv, PARAMETERS, entries, NULL);

  if (status != CHESS_EXIT_DONE)
    return status;
  if (argc == 1)
    return list_puzzles (theme);
  if (argc == 3 && !theme && g_str_equal (argv[1], "rate"))
    return rate_puzzles (argv[2]);
  if (argc == 3 && !theme && g_str_equal (argv[1], "add"))
    return add_puzzles (argv[2]);
  return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Usage: %s"),
                         "ficheall-cli puzzles [--theme SKILL | rate FILE | add FILE]");
}
