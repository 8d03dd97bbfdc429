/* Options, moves, files and output, as every command handles them. */

#include "cli/command.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "words/alphabet.h"
#include "words/fen-text.h"
#include "words/language.h"
#include "words/rules.h"

typedef struct
{
  char *fen;
  gboolean chess960;
} PositionOptions;

ChessExit
chess_cli_fail (ChessExit status, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  valid = g_utf8_make_valid (message, -1);
  g_printerr ("ficheall-cli: %s\n", valid);
  return status;
}

static gboolean
set_language (const char *option, const char *code, gpointer data, GError **error)
{
  const ChessLanguage *language = chess_language_find (code, error);

  if (language)
    chess_language_set (language);
  return language != NULL;
}

/* Values are read as file names are, so that their bytes arrive unchanged in any locale. */
static ChessExit
parse_options (int *argc,
               char ***argv,
               const char *parameters,
               const GOptionEntry *entries,
               PositionOptions *position)
{
  const GOptionEntry language_entries[] = {
    { "language", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, set_language,
      N_ ("Use this language"), "CODE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);
  g_autoptr (GError) error = NULL;

  /* A caller with a --help of its own lists it first. */
  if (entries && g_strcmp0 (entries[0].long_name, "help") == 0)
    g_option_context_set_help_enabled (context, FALSE);
  if (entries)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (position)
    {
      const GOptionEntry position_entries[] = {
        { "fen", 0, 0, G_OPTION_ARG_FILENAME, &position->fen, N_ ("Start from this position"),
          "FEN" },
        { "chess960", 0, 0, G_OPTION_ARG_NONE, &position->chess960, N_ ("Castle as in Chess960") },
        G_OPTION_ENTRY_NULL,
      };

      g_option_context_add_main_entries (context, position_entries, GETTEXT_PACKAGE);
    }
  g_option_context_add_main_entries (context, language_entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, argc, argv, &error))
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, "%s", error->message);
  return CHESS_EXIT_DONE;
}

static ChessExit
read_position (const PositionOptions *options, gboolean crowded, ChessSetup *setup)
{
  g_autofree char *message = NULL;
  ChessPosition position;
  ChessFenError error;

  chess_position_init_standard (&position);
  position.setup.chess960 = options->chess960;
  if (!options->fen ||
      chess_position_parse_fen (&position, options->fen, options->chess960, &error))
    {
      *setup = position.setup;
      return CHESS_EXIT_DONE;
    }

  if (crowded &&
      (error.fault.status == CHESS_POSITION_TOO_MANY_PIECES ||
       error.fault.status == CHESS_POSITION_TOO_MANY_PAWNS) &&
      chess_setup_parse_fen (setup, options->fen, options->chess960, NULL))
    return CHESS_EXIT_DONE;

  message = chess_describe_fen_error (&error, options->fen);
  return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", message);
}

static ChessExit
parse (int *argc,
       char ***argv,
       const char *parameters,
       const GOptionEntry *entries,
       gboolean crowded,
       ChessSetup *setup)
{
  PositionOptions options = { 0 };
  ChessExit status = parse_options (argc, argv, parameters, entries, setup ? &options : NULL);

  if (options.fen)
    {
      g_autofree char *given = options.fen;

      options.fen = chess_extract_fen (given);
      options.chess960 |= chess_text_names_chess960 (given);
    }
  if (status == CHESS_EXIT_DONE && setup)
    status = read_position (&options, crowded, setup);
  g_free (options.fen);
  return status;
}

ChessExit
chess_cli_parse (int *argc,
                 char ***argv,
                 const char *parameters,
                 const GOptionEntry *entries,
                 ChessPosition *position)
{
  return parse (argc, argv, parameters, entries, FALSE, position ? &position->setup : NULL);
}

ChessExit
chess_cli_parse_crowded (int *argc, char ***argv, const char *parameters, ChessSetup *setup)
{
  return parse (argc, argv, parameters, NULL, TRUE, setup);
}

ChessNotationStatus
chess_cli_judge_move (const ChessHistory *history, const char *text, ChessRefusal *refusal)
{
  g_autofree char *english =
      chess_translate_typed_move (&chess_history_get_current (history)->setup, text);

  return chess_history_judge_text (history, english, refusal);
}

ChessExit
chess_cli_fail_move (const ChessHistory *history, const char *text, int number)
{
  g_autofree char *quoted = chess_excerpt (text);
  g_autofree char *cause = NULL;
  ChessRefusal refusal;
  ChessNotationStatus status = chess_cli_judge_move (history, text, &refusal);

  if (status == CHESS_NOTATION_ILLEGAL)
    cause = chess_describe_refusal (&refusal);
  else
    cause =
        chess_describe_notation_error (status, &chess_history_get_current (history)->setup, text);

  /* Translators: the move's place in a list, the move as it was typed, and a sentence saying why */
  return chess_cli_fail (CHESS_EXIT_BAD_INPUT, _ ("Move %d, “%s”, cannot be played. %s"), number,
                         quoted, cause);
}

ChessExit
chess_cli_play_moves (ChessHistory *history, char **moves, int n_moves)
{
  for (int i = 0; i < n_moves; i++)
    {
      ChessRefusal refusal;

      if (chess_cli_judge_move (history, moves[i], &refusal) != CHESS_NOTATION_OK)
        return chess_cli_fail_move (history, moves[i], i + 1);
      chess_history_push (history, refusal.move);
    }
  return CHESS_EXIT_DONE;
}

ChessExit
chess_cli_parse_up_to_last_move (int *argc, char ***argv, ChessHistory **history)
{
  ChessPosition start;
  ChessExit status = chess_cli_parse (argc, argv, "MOVE…", NULL, &start);

  if (status != CHESS_EXIT_DONE)
    return status;
  if (*argc < 2)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Give at least one move."));

  *history = chess_history_new (&start);
  return chess_cli_play_moves (*history, *argv + 1, *argc - 2);
}

/* The default VFS would load its modules and talk to the session bus. */
GFile *
chess_cli_new_file (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

GFile *
chess_cli_new_input_file (const char *path)
{
  return chess_cli_new_file (g_str_equal (path, "-") ? "/dev/stdin" : path);
}

ChessPgnReader *
chess_cli_open_pgn (const char *path, GError **error)
{
  g_autoptr (GInputStream) input = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_str_equal (path, "-"))
    {
      input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
      return chess_pgn_reader_new (input);
    }

  file = chess_cli_new_file (path);
  return chess_pgn_reader_new_for_file (file, NULL, error);
}

void
chess_cli_add_string (JsonBuilder *builder, const char *name, const char *value)
{
  json_builder_set_member_name (builder, name);
  json_builder_add_string_value (builder, value);
}

void
chess_cli_add_int (JsonBuilder *builder, const char *name, gint64 value)
{
  json_builder_set_member_name (builder, name);
  json_builder_add_int_value (builder, value);
}

void
chess_cli_add_boolean (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_set_member_name (builder, name);
  json_builder_add_boolean_value (builder, value);
}

void
chess_cli_add_squares (JsonBuilder *builder, const char *name, ChessBitboard squares)
{
  json_builder_set_member_name (builder, name);
  json_builder_begin_array (builder);
  while (squares)
    json_builder_add_string_value (builder, chess_square_name (chess_bitboard_pop (&squares)));
  json_builder_end_array (builder);
}

void
chess_cli_print_json (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *line = json_to_string (root, FALSE);

  g_print ("%s\n", line);
}
