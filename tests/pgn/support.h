/* What the PGN tests share. */

#pragma once

#include "pgn/reader.h"
#include "pgn/writer.h"

/* An array of ChessPgnGame. The text must hold at least one. */
GPtrArray *read_games (const char *text, gssize length);

/* The text must hold exactly one. */
ChessPgnGame *read_game (const char *text);

/* Every game as it is exported. The second leaves out the tags and joins the lines, with " | "
 * between games. */
char *export_games (GPtrArray *games);
char *export_moves (GPtrArray *games);

GBytes *encode (const char *text, const char *charset);
char *replace (const char *text, const char *old, const char *new);

/* Runs the tests with a new, empty folder for the user's data. G_TEST_OPTION_ISOLATE_DIRS would do
 * this, but it leaks. */
int run_with_own_data_folder (void);
