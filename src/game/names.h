/* The translated names of those who play. */

#pragma once

#include "game/record.h"

G_BEGIN_DECLS

/* Plain text: "Random", "You", "White", or a name that was given. */
const char *chess_name_player (const ChessRecord *record, ChessColor color);

/* For a built-in opponent or an engine: its name, and one line on how it plays. */
const char *chess_name_opponent (const ChessSeat *seat);
const char *chess_describe_opponent (const ChessSeat *seat);

G_END_DECLS
