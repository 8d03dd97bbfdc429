/* A game's main tags as they are shown. */

#pragma once

#include <glib.h>

#include "core/outcome.h"

G_BEGIN_DECLS

/* "Ó Sé – Chan", or NULL if neither player is named. Names may be NULL or empty. */
char *chess_pgn_name_players (const char *white, const char *black);

/* "Club Cup · 2024.03", leaving out what is NULL or empty. */
char *chess_pgn_name_occasion (const char *event, const char *date);

/* "1–0", "½–½" or, for no result, "". */
const char *chess_pgn_name_result (ChessResult result);

G_END_DECLS
