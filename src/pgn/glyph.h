/* Annotation glyphs: the symbols for PGN's $1, $2 and so on. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Glyphs up to this one judge the move, and are printed close against it. */
#define CHESS_PGN_LAST_MOVE_GLYPH 6

/* A move has at most one glyph of each of the first two kinds. */
typedef enum
{
  CHESS_PGN_GLYPH_MOVE,
  CHESS_PGN_GLYPH_POSITION,
  CHESS_PGN_GLYPH_OTHER,
} ChessPgnGlyphKind;

ChessPgnGlyphKind chess_pgn_glyph_get_kind (guint8 glyph);

/* The first of @kind among a node's @glyphs, or 0. */
guint8 chess_pgn_glyphs_find (const guint8 *glyphs, ChessPgnGlyphKind kind);

/* The usual symbol, or NULL where there is none. */
const char *chess_pgn_glyph_get_symbol (guint8 glyph);

/* 0 if @text, in UTF-8, is no known symbol. */
guint8 chess_pgn_glyph_from_symbol (const char *text);

G_END_DECLS
