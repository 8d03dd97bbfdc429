/* The pupil's end of homework: it keeps what the teacher sends, and says that it has. */

#pragma once

#include "class/enrolment.h"

G_BEGIN_DECLS

/* Lasts as long as @enrolment. */
void chess_homework_inbox_serve (ChessEnrolment *enrolment);

G_END_DECLS
