/* A lesson on the path: its picture, title and stars. */

#pragma once

#include <adwaita.h>

#include "model/course-progress.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LESSON_CARD (chess_lesson_card_get_type ())
G_DECLARE_FINAL_TYPE (ChessLessonCard, chess_lesson_card, CHESS, LESSON_CARD, GtkButton)

/* @lesson is of @progress's course. */
GtkWidget *chess_lesson_card_new (ChessCourseProgress *progress, const ChessLesson *lesson);

G_END_DECLS
