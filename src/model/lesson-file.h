/* A lesson file's name and contents, which never change. Progress is stored under the name. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CHESS_TYPE_LESSON_FILE (chess_lesson_file_get_type ())
G_DECLARE_FINAL_TYPE (ChessLessonFile, chess_lesson_file, CHESS, LESSON_FILE, GObject)

/* @name has no folder. @own is whether it was made on this computer, and so may be changed. */
ChessLessonFile *chess_lesson_file_new (const char *name, GBytes *bytes, gboolean own);

/* Reads no more than shows that @file is too large. It blocks. */
ChessLessonFile *chess_lesson_file_read (GFile *file, gboolean own, GError **error);

const char *chess_lesson_file_get_name (ChessLessonFile *self);
GBytes *chess_lesson_file_get_bytes (ChessLessonFile *self);
gboolean chess_lesson_file_is_own (ChessLessonFile *self);

/* The name as UTF-8, without ".lesson". */
const char *chess_lesson_file_get_title (ChessLessonFile *self);

/* Whether a @name from another computer is text that names a file in a folder, and no more. */
gboolean chess_lesson_file_name_is_safe (const char *name);

G_END_DECLS
