/* The encodings that text was saved in before Unicode, and a guess at which one some bytes are in.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;      /* as iconv and people know it */
  const char *script;    /* untranslated: see chess_charset_dup_title() */
  const char *languages; /* those that used it, parted by spaces */
  const char *aliases;   /* what else uchardet and people call it, or a subset of it */
  gboolean multibyte;
  const char *strangers; /* letters that are more often a sign of another encoding; or NULL */
} ChessCharset;

/* Windows-1252 comes first. */
const ChessCharset *chess_charset_list (gsize *n_charsets);
const ChessCharset *chess_charset_get_western (void);

/* Takes a name or an alias, in any case. The error for an unknown one lists the known ones. */
const ChessCharset *chess_charset_find (const char *name, GError **error);

/* "Cyrillic (Windows-1251)" */
char *chess_charset_dup_title (const ChessCharset *self);

/* Judges by the lines of @data that are not UTF-8, and gives NULL if there are none. @language is
 * the code of the reader's own. */
const ChessCharset *chess_charset_guess (const char *data, gsize length, const char *language);

/* Appends @data as UTF-8, with U+FFFD for what means nothing. Lines in UTF-8 stay as they are. */
void chess_charset_decode (const ChessCharset *self, GString *out, const char *data, gsize length);

G_END_DECLS
