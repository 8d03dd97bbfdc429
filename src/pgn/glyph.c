/* Annotation glyphs: the symbols for PGN's $1, $2 and so on. */

#include "pgn/glyph.h"

/* A glyph is shown by its first row, and a symbol is read by its first row. */
static const struct
{
  guint8 glyph;
  const char *symbol;
} symbols[] = {
  { 1, "!" },   { 2, "?" },    { 3, "!!" },  { 4, "??" },   { 5, "!?" },   { 6, "?!" },
  { 3, "‼" },   { 4, "⁇" },    { 5, "⁉" },   { 6, "⁈" },    { 7, "□" },    { 10, "=" },
  { 11, "=" },  { 13, "∞" },   { 14, "⩲" },  { 14, "+=" },  { 14, "+/=" }, { 15, "⩱" },
  { 15, "=+" }, { 15, "=/+" }, { 16, "±" },  { 16, "+/-" }, { 17, "∓" },   { 17, "-/+" },
  { 18, "+−" }, { 18, "+-" },  { 19, "−+" }, { 19, "-+" },  { 20, "+−" },  { 21, "−+" },
  { 22, "⨀" },  { 23, "⨀" },   { 32, "⟳" },  { 33, "⟳" },   { 36, "↑" },   { 37, "↑" },
  { 40, "→" },  { 41, "→" },   { 44, "=∞" }, { 45, "=∞" },  { 132, "⇆" },  { 133, "⇆" },
  { 138, "⨁" }, { 139, "⨁" },  { 140, "∆" }, { 142, "⌓" },  { 146, "N" },
};

const char *
chess_pgn_glyph_get_symbol (guint8 glyph)
{
  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (symbols[i].glyph == glyph)
      return symbols[i].symbol;
  return NULL;
}

guint8
chess_pgn_glyph_from_symbol (const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (symbols[i].symbol[0] == text[0] && g_str_equal (symbols[i].symbol, text))
      return symbols[i].glyph;
  return 0;
}

ChessPgnGlyphKind
chess_pgn_glyph_get_kind (guint8 glyph)
{
  if (glyph <= CHESS_PGN_LAST_MOVE_GLYPH)
    return CHESS_PGN_GLYPH_MOVE;
  return glyph >= 10 && glyph <= 21 ? CHESS_PGN_GLYPH_POSITION : CHESS_PGN_GLYPH_OTHER;
}

guint8
chess_pgn_glyphs_find (const guint8 *glyphs, ChessPgnGlyphKind kind)
{
  for (; glyphs != NULL && *glyphs != 0; glyphs++)
    if (chess_pgn_glyph_get_kind (*glyphs) == kind)
      return *glyphs;
  return 0;
}
