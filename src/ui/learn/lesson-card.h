/* A lesson on the path: its picture, title and stars. */

#pragma once

#include <adwaita.h>

#include "ui/learn/standing.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LESSON_CARD (chess_lesson_card_get_type ())
G_DECLARE_FINAL_TYPE (ChessLessonCard, chess_lesson_card, CHESS, LESSON_CARD, GtkButton)

/* Borrows @lesson. */
GtkWidget *chess_lesson_card_new (const ChessLesson *lesson);

void chess_lesson_card_update (ChessLessonCard *self, const ChessStanding *standing, gboolean next);

G_END_DECLS
