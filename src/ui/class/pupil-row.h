/* A pupil's row of the table. It adds their skills to @columns. */

#pragma once

#include <adwaita.h>

#include "class/meeting.h"
#include "ui/class/skill-strip.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUPIL_ROW (chess_pupil_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessPupilRow, chess_pupil_row, CHESS, PUPIL_ROW, GtkListBoxRow)

GtkWidget *
chess_pupil_row_new (ChessMeeting *meeting, ChessPupil *pupil, ChessSkillColumns *columns);

G_END_DECLS
