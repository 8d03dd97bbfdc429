/* Text for searching and sorting, the same whatever locales the system has. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @text, which may be any bytes, without case, accents or invisible characters. */
char *chess_fold_text (const char *text);

/* Like strcmp(), for the alphabetical order of the folded texts. Chinese characters come by radical
 * and strokes. */
int chess_fold_compare (const char *a, const char *b);

G_END_DECLS
