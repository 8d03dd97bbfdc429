/* Reads a lesson file's chapters and lessons. It checks their form, and solves nothing. */

#pragma once

#include "learn/course.h"

G_BEGIN_DECLS

ChessCourse *chess_read_course (const char *data, gsize length, GError **error);

G_END_DECLS
