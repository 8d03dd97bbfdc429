/* A class's tournament. The teacher's page has one button for whatever comes next. */

#pragma once

#include <adwaita.h>

#include "class/school.h"
#include "class/tournament-bulletin.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TOURNAMENT_PAGE (chess_tournament_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessTournamentPage, chess_tournament_page, CHESS, TOURNAMENT_PAGE, AdwBin)

/* See pages.h. */
GtkWidget *chess_tournament_page_new_for_teacher (ChessSchool *school, ChessMeeting *meeting);
GtkWidget *chess_tournament_page_new_for_pupil (ChessSchool *school, ChessEnrolment *enrolment);
void chess_tournament_serve_teacher (ChessSchool *school, ChessMeeting *meeting);
void chess_tournament_serve_pupil (ChessSchool *school, ChessEnrolment *enrolment);

/* What the pupil has been told. */
ChessBulletin *chess_tournament_get_bulletin (ChessEnrolment *enrolment);

G_END_DECLS
