/* The page of a class where the teacher chooses what to show, and sees every running game. */

#pragma once

#include <adwaita.h>

#include "class/school.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TEACH_PAGE (chess_teach_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessTeachPage, chess_teach_page, CHESS, TEACH_PAGE, AdwBin)

GtkWidget *chess_teach_page_new (ChessSchool *school, ChessMeeting *meeting);

G_END_DECLS
