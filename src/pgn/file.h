/* One game's bytes inside a file: reading them, and putting others in their place. These block. */

#pragma once

#include "pgn/game.h"
#include "pgn/source.h"

typedef struct
{
  goffset offset;
  gsize size;
  ChessEncoding encoding;
  gboolean windows_1252;       /* the file was seen to hold text that is not UTF-8 */
  const ChessCharset *charset; /* NULL for Unicode */
  gboolean packed;
  const char *line_end; /* static */
} ChessPgnRange;

/* Whether offsets count the file's own bytes, and not those of a ChessPgnInput that changes them.
 */
static inline gboolean
chess_pgn_range_is_verbatim (const ChessPgnRange *range)
{
  return !range->packed &&
         (range->charset == NULL || range->charset == chess_charset_get_western ());
}

/* Text that is different once the file has been changed or replaced. @size may be NULL. */
char *
chess_pgn_file_dup_stamp (GFile *file, goffset *size, GCancellable *cancellable, GError **error);

/* Fails with CHESS_PGN_ERROR_CHANGED_ON_DISK unless @file still has @stamp. */
gboolean chess_pgn_file_check_stamp (GFile *file,
                                     const char *stamp,
                                     GCancellable *cancellable,
                                     GError **error);

/* The text of @range as ChessPgnText holds it. @stream stands at its start. */
GString *chess_pgn_read_range (GInputStream *stream,
                               const ChessPgnRange *range,
                               GCancellable *cancellable,
                               GError **error);

/* Turns what chess_pgn_write() gave into the bytes that suit the file around @range. Fails
 * if the game has grown too big to be read again. */
GBytes *chess_pgn_encode_for_range (const char *pgn, const ChessPgnRange *range, GError **error);

/* Writes a copy with @bytes in place of @range, and renames it over the file. */
gboolean chess_pgn_file_replace_range (
    GFile *file, const char *stamp, const ChessPgnRange *range, GBytes *bytes, GError **error);
