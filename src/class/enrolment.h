/* A learner's place in a class: the way back into its room, and a folder. While they are in that
 * room, it hands in their work.
 *
 * Properties, read-only:
 *   name: the class's.
 *   present (boolean): they are in its room, connected, and the teacher knows them.
 *
 * Signals:
 *   received (const ChessPacket *): from the teacher, with the message's name as the detail.
 */

#pragma once

#include "class/saver-group.h"
#include "room/session.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ENROLMENT (chess_enrolment_get_type ())
G_DECLARE_FINAL_TYPE (ChessEnrolment, chess_enrolment, CHESS, ENROLMENT, GObject)

/* @session is @learner's. @folder is named by the room's fingerprint, and may hold a ticket. */
ChessEnrolment *
chess_enrolment_new (ChessLearner *learner, ChessRoomSession *session, const char *folder);

ChessLearner *chess_enrolment_get_learner (ChessEnrolment *self);
const char *chess_enrolment_get_name (ChessEnrolment *self);

/* Others may keep files there, with savers that they add to the group. */
const char *chess_enrolment_get_folder (ChessEnrolment *self);
ChessSaverGroup *chess_enrolment_get_savers (ChessEnrolment *self);

/* Goes to the class's room, with no need to knock. */
void chess_enrolment_join (ChessEnrolment *self);

/* Whether that room is where @client goes. */
gboolean chess_enrolment_is_for (ChessEnrolment *self, ChessRoomClient *client);

/* Follows @client, which is inside the class's room, until its visit ends. */
void chess_enrolment_attend (ChessEnrolment *self, ChessRoomClient *client);

/* To the teacher. Does nothing unless they are present. */
void chess_enrolment_send (ChessEnrolment *self, const ChessPacket *packet);

/* Gives up the way back, and starts to remove the folder with its homework. */
void chess_enrolment_forget (ChessEnrolment *self);

G_END_DECLS
