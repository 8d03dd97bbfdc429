/* A computer with one learner, as the network module sets it up. */

#pragma once

#include "../room/fixture.h"
#include "class/school.h"

typedef struct
{
  ChessModel *model;
  ChessRoomManager *rooms;
  ChessSchool *school;
} Computer;

#define LEARNER(computer) chess_model_get_learner ((computer)->model)
#define SESSION(computer) chess_school_get_session ((computer)->school)
#define CLIENT(computer) chess_room_session_get_client (SESSION (computer))
#define N_PUPILS(class) g_list_model_get_n_items (chess_class_get_pupils (class))
#define PUPIL(class, position) ((ChessPupil *) peek_item (chess_class_get_pupils (class), position))
#define N_ATTEMPTS(pupil) (chess_pupil_get_dossier (pupil).attempts->len)

/* Each @name has a database of its own, so the same name again is that computer started again. */
Computer *computer_new (const char *name);
void computer_free (Computer *self);

/* Opens its first class, which is made if need be. */
ChessMeeting *computer_teach (Computer *self);
ChessInvitation computer_get_invitation (Computer *self);

void computer_attempt (Computer *self, const char *skills, ChessAttemptResult result);

/* An entry for an attempt at a puzzle. */
char *print_attempt (int number, const char *skills, const char *result, gint64 time);

/* A GAsyncReadyCallback that keeps the result in @place, for await() to return. */
void keep_result_cb (GObject *source, GAsyncResult *result, gpointer place);
GAsyncResult *await (GAsyncResult **place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Computer, computer_free)
