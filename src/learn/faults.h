/* Gathers the faults of a lesson file, so that its writer can mend them all at once. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  GError *error; /* the first fault's code, and a line for each */
  int count;
} ChessFaults;

/* Takes @fault. Returns whether it is worth looking for more. */
gboolean chess_faults_add (ChessFaults *self, GError *fault);

/* TRUE if there were none. */
gboolean chess_faults_finish (ChessFaults *self, GError **error);

G_END_DECLS
