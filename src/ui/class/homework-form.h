/* A screen that asks what to set or print, and for whom. */

#pragma once

#include <adwaita.h>

#include "class/homework-desk.h"
#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_HOMEWORK_FORM (chess_homework_form_get_type ())
G_DECLARE_FINAL_TYPE (ChessHomeworkForm, chess_homework_form, CHESS, HOMEWORK_FORM, GtkBox)

typedef enum
{
  CHESS_FORM_HOMEWORK,
  CHESS_FORM_WORKSHEETS,
  CHESS_FORM_RULES,
  CHESS_FORM_CERTIFICATES,
} ChessFormPurpose;

/* Given a @work, it prints that and asks only for whom. */
GtkWidget *chess_homework_form_new (ChessModel *model,
                                    ChessHomeworkDesk *desk,
                                    ChessFormPurpose purpose,
                                    ChessAssignment *work);

G_END_DECLS
