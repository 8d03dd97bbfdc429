/* The Puzzles page: what it offers, then a set of exercises, then how that went.
 *
 * Properties:
 *   model (ChessModel): construct-only.
 *   difficulty (int): a ChessDifficulty.
 */

#pragma once

#include <adwaita.h>

#include "model/repeat-source.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUZZLES_PAGE (chess_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessPuzzlesPage, chess_puzzles_page, CHESS, PUZZLES_PAGE, AdwBin)

/* On @skill, or mixed for CHESS_SKILL_NONE. A @count of 0 gives the usual number. */
void chess_puzzles_page_start (ChessPuzzlesPage *self, ChessSkill skill, guint count);

/* Likewise, but with no tactic or special move that the learner's lessons have yet to teach. */
void chess_puzzles_page_follow_course (ChessPuzzlesPage *self, ChessSkill skill, guint count);

/* What is due of @kinds, if anything is; at most @count, likewise. */
void chess_puzzles_page_repeat (ChessPuzzlesPage *self, ChessRepeatKinds kinds, guint count);

void chess_puzzles_page_drill (ChessPuzzlesPage *self, ChessMethod method);

G_END_DECLS
