/* Tells what a file or a pasted text is, so that each can be opened as that. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  CHESS_FILE_GAMES, /* or anything else, for the PGN reader to refuse */
  CHESS_FILE_POSITION,
  CHESS_FILE_LESSON,
  CHESS_FILE_LEARNER,
} ChessFileKind;

/* By its content alone. The start of a long @text is enough. */
ChessFileKind chess_identify_text (const char *text);

/* By its content, or else by its name. A file that cannot be read is judged by its name, so that
 * whatever opens it can say why. */
void chess_identify_file_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data);

/* @head gets the start of the file as UTF-8, which may be empty. */
ChessFileKind chess_identify_file_finish (GFile *file, GAsyncResult *result, char **head);

G_END_DECLS
