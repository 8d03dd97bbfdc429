/* The homework that a learner's classes have left on this computer. It only reads their folders, so
 * it needs neither a room nor the network module.
 *
 * Signals:
 *   changed (): it has been read.
 */

#pragma once

#include "model/assignment.h"
#include "model/learner.h"

G_BEGIN_DECLS

/* In the folder of a class, and of each enrolment. */
#define CHESS_HOMEWORK_FILE "homework"

#define CHESS_TYPE_HOMEWORK (chess_homework_get_type ())
G_DECLARE_FINAL_TYPE (ChessHomework, chess_homework, CHESS, HOMEWORK, GObject)

/* Lends the one that lives as long as @learner. The first call starts to read it. */
ChessHomework *chess_homework_get_for_learner (ChessLearner *learner);

/* Of ChessAssignment, oldest first within each class. Lent until it changes. */
const GPtrArray *chess_homework_get_assignments (ChessHomework *self);

/* For whoever has changed @learner's files. */
void chess_homework_reload (ChessLearner *learner);

/* The same assignments, for the learner with @identity. It blocks. */
GPtrArray *chess_homework_read (const char *identity);

/* Holds a folder for each class that the learner with @identity is in. */
char *chess_dup_enrolments_folder (const char *identity);

G_END_DECLS
