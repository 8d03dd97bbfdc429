/* A GConverter that undoes Zstandard compression. */

#pragma once

#include <gio/gio.h>

#define CHESS_TYPE_ZSTD_DECOMPRESSOR (chess_zstd_decompressor_get_type ())
G_DECLARE_FINAL_TYPE (
    ChessZstdDecompressor, chess_zstd_decompressor, CHESS, ZSTD_DECOMPRESSOR, GObject)

GConverter *chess_zstd_decompressor_new (void);

/* Judges by the start of a file. */
gboolean chess_zstd_detect (const void *data, gsize length);
