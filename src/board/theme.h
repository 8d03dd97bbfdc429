/* The colours of a board. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  GdkRGBA light, dark;
  GdkRGBA ink_on_light, ink_on_dark; /* coordinates */
  GdkRGBA last_move, selected;       /* tints */
  GdkRGBA hint;                      /* dots, rings and borders */
  gboolean bold;                     /* solid marks with dark edges */
} ChessTheme;

/* Wood for a name that it does not know. */
const ChessTheme *chess_theme_find (const char *name);

G_END_DECLS
