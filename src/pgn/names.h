/* A game's main tags as they are shown. */

#pragma once

#include <glib.h>

#include "core/outcome.h"
#include "pgn/comment.h"

G_BEGIN_DECLS

/* "Ó Sé – Chan", or NULL if neither player is named. Names may be NULL or empty. */
char *chess_pgn_name_players (const char *white, const char *black);

/* A Date tag, which may be NULL: "5 March 2024", or as much of it as is known. */
char *chess_pgn_name_date (const char *date);

/* "Club Cup · 2024", leaving out what is NULL or empty. */
char *chess_pgn_name_occasion (const char *event, const char *detail);

/* "1–0", "½–½" or, for no result, "". */
const char *chess_pgn_name_result (ChessResult result);

/* "+0.3", "−1.5" or, for a mate, "#4" and "#−2". */
char *chess_pgn_name_eval (ChessPgnEval eval);

/* "4:05" or "1:30:00". */
char *chess_pgn_name_clock (int seconds);

/* A date that was typed as "2024-3-5", as PGN writes it. Any other @text is copied as it is. */
char *chess_pgn_tidy_date (const char *text);

G_END_DECLS
