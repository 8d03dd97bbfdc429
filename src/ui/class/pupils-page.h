/* The table of pupils by skills, and the ways to add pupils to it. */

#pragma once

#include <adwaita.h>

#include "class/school.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUPILS_PAGE (chess_pupils_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessPupilsPage, chess_pupils_page, CHESS, PUPILS_PAGE, AdwBin)

GtkWidget *chess_pupils_page_new (ChessSchool *school, ChessMeeting *meeting);

G_END_DECLS
