/* Live analysis of a position. An engine runs only while it is enabled, in sight, and allowed by
 * fair play.
 *
 * Properties:
 *   enabled (boolean): off at first.
 *   in-sight (boolean): whether anyone could see it; at first, not.
 *   program (string): the path of a UCI engine, or "" for our own.
 *
 * Signals:
 *   changed (): the lines or the problem are different. News from the engine comes at once for a
 *     new position, and then a few times a second.
 *   explained (const ChessAdvice *): the coach's words on a best line that has lasted a moment.
 */

#pragma once

#include "game/analyst.h"
#include "model/coach.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ANALYSER (chess_analyser_get_type ())
G_DECLARE_FINAL_TYPE (ChessAnalyser, chess_analyser, CHESS, ANALYSER, GObject)

/* @game is as for chess_coach_check(). */
ChessAnalyser *chess_analyser_new (ChessCoach *coach, ChessGame *game);

/* Copies @history, where the position ends. NULL, or the end of a game, has no lines. */
void chess_analyser_set_history (ChessAnalyser *self, const ChessHistory *history);

/* NULL if there is nothing to analyse. */
const ChessSetup *chess_analyser_get_setup (ChessAnalyser *self);

gboolean chess_analyser_is_enabled (ChessAnalyser *self);

/* Lent until "changed". There are none while it does not run. */
const ChessEngineLines *chess_analyser_get_lines (ChessAnalyser *self);

/* Why it does not run though it is enabled, translated; or NULL. */
const char *chess_analyser_get_problem (ChessAnalyser *self);

G_END_DECLS
