/* A lesson's picture: a close look at the busiest corner of one of its boards. */

#pragma once

#include <gtk/gtk.h>

#include "learn/lesson.h"

G_BEGIN_DECLS

/* Draws it for the image's pixel size. */
void chess_show_lesson_picture (GtkImage *image, const ChessLesson *lesson);

G_END_DECLS
