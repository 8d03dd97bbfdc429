/* What the coach may say in play without being asked, other than a warning. */

#pragma once

#include "coach/advice.h"
#include "core/history.h"

/* Whether @move, which is legal in the current position and not yet played, took some finding and
 * is as good as any. Only then writes why, for the position after it. Most moves are passed over in
 * a millisecond or two, and the rest take a hundredth of a second. */
bool chess_praise_find (ChessAdvice *advice, const ChessHistory *history, ChessMove move);

/* If the opponent's legal @move is en passant, castling or a promotion, writes the rule, for the
 * position after it. The skill of @advice tells which. Needs no search. */
bool chess_special_move_explain (ChessAdvice *advice, const ChessSetup *setup, ChessMove move);
