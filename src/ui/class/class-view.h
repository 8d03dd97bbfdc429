/* One class, as its teacher or as a pupil sees it: the pages that pages.c lists, each built when it
 * is first shown. The action "class.page" (string) turns to one. */

#pragma once

#include <adwaita.h>

#include "class/school.h"

G_BEGIN_DECLS

#define CHESS_TYPE_CLASS_VIEW (chess_class_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessClassView, chess_class_view, CHESS, CLASS_VIEW, GtkBox)

GtkWidget *chess_class_view_new_for_teacher (ChessSchool *school, ChessMeeting *meeting);
GtkWidget *chess_class_view_new_for_pupil (ChessSchool *school, ChessEnrolment *enrolment);

G_END_DECLS
