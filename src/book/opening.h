/* The names of openings. They are matched by position, so the order of the moves does not matter.
 */

#pragma once

#include <glib.h>

#include "core/history.h"

G_BEGIN_DECLS

typedef struct
{
  const char *eco;
  const char *moves;              /* SAN, with spaces between */
  const char *family, *variation; /* untranslated; there may be no variation */
} ChessOpening;

extern const ChessOpening chess_openings[];
extern const gsize chess_n_openings;

/* That of the last position with a name, among those up to @ply; or NULL. */
const ChessOpening *chess_opening_find (const ChessHistory *history, int ply);

/* Translated, as in "Italian Game: Evans Gambit". */
char *chess_opening_dup_name (const ChessOpening *self);

G_END_DECLS
