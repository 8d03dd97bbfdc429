/* Checks the coach's facts by playing them out on the rules core, with none of the coach's code. */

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

/* Asserts that each fact of @advice is true and drawn, and can be put into words. @you is the side
 * being coached. Moves are named from @setup; effects that come before any belong to @played. */
void
claims_check (const ChessAdvice *advice, const ChessSetup *setup, ChessColor you, ChessMove played);

void claims_assert_text (const ChessAdvice *advice, const char *expected);
