/* Homework that was set at one time, and the text that a class's homework is kept and sent as.
 * docs/homework.md gives the format. */

#pragma once

#include "model/homework-task.h"

G_BEGIN_DECLS

/* For all the homework of one class. The size leaves room for JSON's escapes in one message. */
#define CHESS_HOMEWORK_MAX_ASSIGNMENTS 20
#define CHESS_HOMEWORK_MAX_BYTES (120 * 1024)

#define CHESS_ASSIGNMENT_MAX_TASKS 12

/* Stands for the pupil in their own copy, which names nobody. */
#define CHESS_ASSIGNMENT_HOLDER "self"

#define CHESS_TYPE_ASSIGNMENT (chess_assignment_get_type ())
G_DECLARE_FINAL_TYPE (ChessAssignment, chess_assignment, CHESS, ASSIGNMENT, GObject)

/* It is set now, for everyone, and has no tasks yet. */
ChessAssignment *chess_assignment_new (void);

const char *chess_assignment_get_id (ChessAssignment *self);
gint64 chess_assignment_get_time (ChessAssignment *self);

/* Takes @task, and passes over NULL. */
void chess_assignment_add_task (ChessAssignment *self, ChessHomeworkTask *task);

/* Of ChessHomeworkTask. */
const GPtrArray *chess_assignment_get_tasks (ChessAssignment *self);

/* The titles of its tasks. */
char *chess_assignment_dup_title (ChessAssignment *self);

/* From the first call on, it is only for those who were added. Pupils are given by their ids. */
void chess_assignment_add_pupil (ChessAssignment *self, const char *pupil);
void chess_assignment_forget_pupil (ChessAssignment *self, const char *pupil);
gboolean chess_assignment_is_for (ChessAssignment *self, const char *pupil);

/* When it reached @pupil, or 0. Their work counts from then. It is by their own clock, as their
 * attempts are, so it does not matter that computers disagree. */
gint64 chess_assignment_get_received (ChessAssignment *self, const char *pupil);
void chess_assignment_set_received (ChessAssignment *self, const char *pupil, gint64 time);

/* Whether @attempts, which are @pupil's, have solved all of it. */
gboolean
chess_assignment_is_finished (ChessAssignment *self, const char *pupil, const GPtrArray *attempts);

/* @assignments is of ChessAssignment. What is to be sent has no word of any pupil. */
char *chess_assignments_print (const GPtrArray *assignments, gboolean to_send);

/* Accepts any text, on any thread, and gives NULL unless it is homework. Tasks that are faulty,
 * unknown or past the limits are passed over. */
GPtrArray *chess_assignments_parse (const char *text);

/* Lends the one with @id, or gives NULL. */
ChessAssignment *chess_assignments_find (const GPtrArray *assignments, const char *id);

G_END_DECLS
