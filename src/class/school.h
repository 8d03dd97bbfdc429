/* The classes that are taught at this computer, and those that its current learner is in.
 *
 * Properties, read-only:
 *   loaded (boolean): both lists are whole.
 *
 * Signals:
 *   meeting-added (ChessMeeting), enrolment-added (ChessEnrolment): before either is listed or
 * used.
 */

#pragma once

#include "class/enrolment.h"
#include "class/meeting.h"
#include "room/manager.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SCHOOL (chess_school_get_type ())
G_DECLARE_FINAL_TYPE (ChessSchool, chess_school, CHESS, SCHOOL, GObject)

/* Starts to read the learner's enrolments. */
ChessSchool *chess_school_new (ChessModel *model, ChessRoomManager *rooms);

/* Starts to read the classes, unless it has. */
void chess_school_load (ChessSchool *self);
gboolean chess_school_is_loaded (ChessSchool *self);

ChessModel *chess_school_get_model (ChessSchool *self);

/* The current learner's. */
ChessRoomSession *chess_school_get_session (ChessSchool *self);

/* Of ChessMeeting, one for each class; and of ChessEnrolment. */
GListModel *chess_school_get_meetings (ChessSchool *self);
GListModel *chess_school_get_enrolments (ChessSchool *self);

/* The one that is open, and that whose room the current learner is in. Each may be NULL. */
ChessMeeting *chess_school_get_meeting (ChessSchool *self);
ChessEnrolment *chess_school_get_enrolment (ChessSchool *self);

/* Lends the new class's meeting. */
ChessMeeting *chess_school_add_class (ChessSchool *self, const char *name);

/* Each starts to remove a folder with all that is in it. The meeting must be closed, and the
 * learner not in that room. */
void chess_school_delete_class (ChessSchool *self, ChessMeeting *meeting);
void chess_school_forget_enrolment (ChessSchool *self, ChessEnrolment *enrolment);

/* Waits for the disk, so it is for a program that is about to exit. */
void chess_school_flush (ChessSchool *self);

G_END_DECLS
