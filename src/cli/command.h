/* What the commands of ficheall-cli share. */

#pragma once

#include <json-glib/json-glib.h>

#include "core/history.h"
#include "pgn/reader.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_EXIT_DONE,
  CHESS_EXIT_BAD_INPUT,
  CHESS_EXIT_BAD_USAGE,
} ChessExit;

/* Each command gets its own name in argv[0]. */
ChessExit chess_cli_perft (int argc, char **argv);
ChessExit chess_cli_status (int argc, char **argv);
ChessExit chess_cli_why (int argc, char **argv);
ChessExit chess_cli_opening (int argc, char **argv);
ChessExit chess_cli_rules (int argc, char **argv);
ChessExit chess_cli_opponents (int argc, char **argv);
ChessExit chess_cli_uci (int argc, char **argv);
ChessExit chess_cli_coach (int argc, char **argv);
ChessExit chess_cli_review (int argc, char **argv);
ChessExit chess_cli_warn (int argc, char **argv);
ChessExit chess_cli_lessons (int argc, char **argv);
ChessExit chess_cli_learners (int argc, char **argv);
ChessExit chess_cli_games (int argc, char **argv);
ChessExit chess_cli_today (int argc, char **argv);
ChessExit chess_cli_puzzles (int argc, char **argv);
ChessExit chess_cli_pgn (int argc, char **argv);
ChessExit chess_cli_room (int argc, char **argv);
ChessExit chess_cli_pair (int argc, char **argv);
ChessExit chess_cli_standings (int argc, char **argv);

/* Reads --help, --language and @entries (or NULL), leaving the other arguments from argv[1] on.
 * With @position, also reads --fen and --chess960 into it. Prints the cause of any failure. */
ChessExit chess_cli_parse (int *argc,
                           char ***argv,
                           const char *parameters,
                           const GOptionEntry *entries,
                           ChessPosition *position);

/* As chess_cli_parse(), but allows more pieces than a game can have. */
ChessExit
chess_cli_parse_crowded (int *argc, char ***argv, const char *parameters, ChessSetup *setup);

/* As chess_history_judge_text(), but takes the letters and digits of the user's language too. */
ChessNotationStatus
chess_cli_judge_move (const ChessHistory *history, const char *text, ChessRefusal *refusal);

/* Prints why @text, move @number on the command line, cannot follow @history. */
ChessExit chess_cli_fail_move (const ChessHistory *history, const char *text, int number);

/* Plays @n_moves moves onto @history. Prints which one is bad, and why. */
ChessExit chess_cli_play_moves (ChessHistory *history, char **moves, int n_moves);

/* For a command that judges its last move: reads the options, and plays all the moves but that one
 * onto a new @history, which is the caller's even on failure. Prints the cause of any failure. */
ChessExit chess_cli_parse_up_to_last_move (int *argc, char ***argv, ChessHistory **history);

/* Prints a translated message on stderr and returns @status. */
ChessExit chess_cli_fail (ChessExit status, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Prints why, if a Lichess game on this computer forbids help with @history. */
ChessExit chess_cli_check_fair_play (const ChessHistory *history);

GFile *chess_cli_new_file (const char *path);

/* For these two, a @path of "-" is standard input. */
GFile *chess_cli_new_input_file (const char *path);
ChessPgnReader *chess_cli_open_pgn (const char *path, GError **error);

/* Each adds a member to the object that is being built. */
void chess_cli_add_string (JsonBuilder *builder, const char *name, const char *value);
void chess_cli_add_int (JsonBuilder *builder, const char *name, gint64 value);
void chess_cli_add_boolean (JsonBuilder *builder, const char *name, gboolean value);
void chess_cli_add_squares (JsonBuilder *builder, const char *name, ChessBitboard squares);

/* Prints the built value as one line of UTF-8, whatever the locale. */
void chess_cli_print_json (JsonBuilder *builder);

G_END_DECLS
