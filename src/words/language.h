/* Choosing the language at run time, with no need for a system locale. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *code; /* "ga" */
  const char *name; /* in the language itself */
  gboolean right_to_left;
  gboolean large_text; /* whether its script is hard to read at the usual size */
  gboolean figurines;  /* whether its players have no settled piece letters */
} ChessLanguage;

/* Call first in main(), before GTK or any thread starts. Follows the desktop's language. */
void chess_language_init (void);

/* The languages that we ship, English first. */
const ChessLanguage *chess_language_list (gsize *n_languages);

/* Takes "ga", "ga_IE.UTF-8" and the like. The error for an unknown @code lists the known ones. */
const ChessLanguage *chess_language_find (const char *code, GError **error);

/* NULL follows the desktop. Applies to every later gettext call. Main thread only. */
void chess_language_set (const ChessLanguage *language);
const ChessLanguage *chess_language_get (void);

/* Makes the catalogues of another of our gettext domains available. */
void chess_language_bind_domain (const char *domain);

G_END_DECLS
