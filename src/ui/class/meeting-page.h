/* A class's room, or the way into it. */

#pragma once

#include <adwaita.h>

#include "class/school.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MEETING_PAGE (chess_meeting_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessMeetingPage, chess_meeting_page, CHESS, MEETING_PAGE, AdwBin)

GtkWidget *chess_meeting_page_new_for_teacher (ChessSchool *school, ChessMeeting *meeting);
GtkWidget *chess_meeting_page_new_for_pupil (ChessSchool *school, ChessEnrolment *enrolment);

/* Opens @meeting's room, or says over @from why not. */
void chess_open_meeting (GtkWidget *from, ChessSchool *school, ChessMeeting *meeting);

/* The same for a pupil. TRUE if they are on their way there, now or already. */
gboolean chess_rejoin_class (GtkWidget *from, ChessSchool *school, ChessEnrolment *enrolment);

G_END_DECLS
