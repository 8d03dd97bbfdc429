/* Unpacks the text files of an archive or a compressed file, as it is read. It blocks. */

#pragma once

#include <gio/gio.h>

typedef struct _ChessUnpacker ChessUnpacker;

/* Judges by the start of a file: gzip, zip, Zstandard, bzip2 or xz. */
gboolean chess_unpacker_detect (const char *data, gsize length);

/* @head has already been read from @stream. Unpacking fails after @limit mebibytes in all. */
ChessUnpacker *chess_unpacker_new (GInputStream *stream, GBytes *head, guint limit);
void chess_unpacker_free (ChessUnpacker *self);

/* Goes to the next file that could hold games. FALSE, with no error, if there is none. */
gboolean chess_unpacker_next_file (ChessUnpacker *self, GCancellable *cancellable, GError **error);

/* As g_input_stream_read(), from the current file. */
gssize chess_unpacker_read (
    ChessUnpacker *self, char *buffer, gsize size, GCancellable *cancellable, GError **error);
