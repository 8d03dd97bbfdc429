/* The action "app.room", which leads back to the room or the class that the learner is in, and is
 * enabled only while they are in one. */

#pragma once

#include "class/school.h"

G_BEGIN_DECLS

void chess_room_action_add (ChessRoomManager *rooms, ChessSchool *school);

G_END_DECLS
