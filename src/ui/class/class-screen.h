/* Where Class begins: the classes that the learner is in, and those that are taught here. While one
 * of their rooms is open, it goes straight on to that class. */

#pragma once

#include <adwaita.h>

#include "class/school.h"

G_BEGIN_DECLS

#define CHESS_TYPE_CLASS_SCREEN (chess_class_screen_get_type ())
G_DECLARE_FINAL_TYPE (ChessClassScreen, chess_class_screen, CHESS, CLASS_SCREEN, AdwBin)

GtkWidget *chess_class_screen_new (ChessSchool *school);

G_END_DECLS
