/* The teacher's end of homework: what a class has been set, and who has received it. Each pupil is
 * sent theirs whenever they arrive, and whenever it changes.
 *
 * Signals:
 *   changed (): the homework, who has it, some pupil's work or the trouble.
 */

#pragma once

#include "class/meeting.h"
#include "model/assignment.h"

G_BEGIN_DECLS

#define CHESS_TYPE_HOMEWORK_DESK (chess_homework_desk_get_type ())
G_DECLARE_FINAL_TYPE (ChessHomeworkDesk, chess_homework_desk, CHESS, HOMEWORK_DESK, GObject)

/* Lends the one that lives as long as @meeting. The first call starts to read it. */
ChessHomeworkDesk *chess_homework_desk_get_for_meeting (ChessMeeting *meeting);

ChessClass *chess_homework_desk_get_class (ChessHomeworkDesk *self);

/* Of ChessAssignment, newest first. */
GListModel *chess_homework_desk_get_assignments (ChessHomeworkDesk *self);

/* What is wrong with its file, translated, or NULL. */
const char *chess_homework_desk_get_trouble (ChessHomeworkDesk *self);

/* Fails at a limit. */
gboolean
chess_homework_desk_add (ChessHomeworkDesk *self, ChessAssignment *assignment, GError **error);

/* The pupils lose it too, and keep their work. */
void chess_homework_desk_remove (ChessHomeworkDesk *self, ChessAssignment *assignment);

/* Of ChessPupil: those whom @assignment is for. */
GPtrArray *chess_homework_desk_list_pupils (ChessHomeworkDesk *self, ChessAssignment *assignment);

G_END_DECLS
