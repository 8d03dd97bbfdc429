/* The answers to one question, which is a list of ChessTally in the order in which each move was
 * first given. Moves are judged in the background: by the exercise if there is one, and otherwise
 * by the coach.
 *
 * Signals:
 *   changed (): an answer came or was judged.
 */

#pragma once

#include "class/teach-talk.h"
#include "class/teach-tally.h"
#include "model/coach.h"

G_BEGIN_DECLS

#define CHESS_TYPE_POLL (chess_poll_get_type ())
G_DECLARE_FINAL_TYPE (ChessPoll, chess_poll, CHESS, POLL, GObject)

/* @turn is that of the page of @talk that has @setup, or -1 to ask @coach. */
ChessPoll *chess_poll_new (const ChessSetup *setup, ChessTalk *talk, int turn, ChessCoach *coach);

const ChessSetup *chess_poll_get_setup (ChessPoll *self);

/* Legal @move replaces what @member answered before. */
void chess_poll_add (ChessPoll *self, const char *member, const char *name, ChessMove move);
guint chess_poll_count_answers (ChessPoll *self);

/* CHESS_NO_MOVE until the coach has chosen, and where it was not asked or cannot help. */
ChessMove chess_poll_get_coach_move (ChessPoll *self);

/* Lists the right answers in @slide. */
void chess_poll_list_right (ChessPoll *self, ChessSlide *slide);

/* An arrow for each answer, as an array of ChessMark. */
GArray *chess_poll_dup_marks (ChessPoll *self);

G_END_DECLS
