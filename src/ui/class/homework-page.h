/* The teacher's page of homework, their own exercises, and things to print. */

#pragma once

#include <adwaita.h>

#include "class/school.h"

G_BEGIN_DECLS

#define CHESS_TYPE_HOMEWORK_PAGE (chess_homework_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessHomeworkPage, chess_homework_page, CHESS, HOMEWORK_PAGE, AdwBin)

GtkWidget *chess_homework_page_new (ChessSchool *school, ChessMeeting *meeting);

/* See pages.h. */
void chess_homework_serve_teacher (ChessSchool *school, ChessMeeting *meeting);
void chess_homework_serve_pupil (ChessSchool *school, ChessEnrolment *enrolment);

G_END_DECLS
