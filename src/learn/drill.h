/* Practice in a basic ending, from fresh positions and against exact defence. */

#pragma once

#include "learn/lesson.h"

G_BEGIN_DECLS

#define CHESS_DRILL_LENGTH 3

/* Begins the id of every drill, and so the keys of its steps. */
#define CHESS_DRILL_PREFIX "drill-"

/* Translated. */
const char *chess_drill_get_title (ChessMethod method);

/* The methods that @self teaches: bit N stands for ChessMethod N. */
guint chess_lesson_get_drills (const ChessLesson *self);

/* A lesson of no course, in the language of the moment. The same @seed gives the same positions,
 * and each step is named after its own, so progress in one says nothing of another. It is quick, as
 * it needs no table. */
ChessLesson *chess_lesson_new_drill (ChessMethod method, guint64 seed);

G_END_DECLS
