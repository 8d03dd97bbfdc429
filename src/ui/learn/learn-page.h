/* The Learn tab: the path through the course, and the stop that is open. It starts where the
 * learner left off, and stays theirs.
 *
 * Properties:
 *   model (ChessModel): construct-only.
 */

#pragma once

#include <adwaita.h>

#include "model/lesson-file.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LEARN_PAGE (chess_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessLearnPage, chess_learn_page, CHESS, LEARN_PAGE, AdwBin)

/* Any stop of our own course, or its placement check. An unknown @id shows the path. */
void chess_learn_page_open_lesson (ChessLearnPage *self, const char *id);

/* Stays in the stop that is open, or else opens the next one. */
void chess_learn_page_continue (ChessLearnPage *self);

/* The step with @key in @file or, if that is NULL, in our own course. */
void chess_learn_page_open_step (ChessLearnPage *self, ChessLessonFile *file, const char *key);

/* A teacher's file, which is then kept. A faulty one gets a dialog with its line and the cause. */
void chess_learn_page_open_file (ChessLearnPage *self, GFile *file);

G_END_DECLS
