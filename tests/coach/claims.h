/* Games to test the coach on, and checks of its advice as a whole. */

#pragma once

#include <glib.h>

#include "coach/advice.h"
#include "core/movegen.h"
#include "words/rules.h"

/* The game after @moves, separated by spaces, from @fen or, if that is NULL, from the start. */
ChessHistory *claims_play (const char *fen, const char *moves);

ChessMove claims_parse_move (const ChessHistory *history, const char *text);

/* A game between players who like to grab, of at most @n_plies. */
ChessHistory *claims_random_game (guint64 seed, int n_plies);

/* Asserts that each fact of @advice is true and drawn and can be put into words, and that its line
 * is legal, adds up and agrees with its cause. It is for the side to move where @history ends. */
void claims_check (const ChessAdvice *advice, const ChessHistory *history);

/* Whether a fact of @kind has passed that check in this process. */
gboolean claims_has_proved (ChessFactKind kind);

void claims_assert_text (const ChessAdvice *advice, const char *expected);
