/* ficheall-cli puzzles. */

#pragma once

#include "cli/command.h"

ChessExit chess_cli_puzzles (int argc, char **argv);
