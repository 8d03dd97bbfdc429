/* A board in the rule book, and what its caption says about it. */

#pragma once

#include <glib.h>

#include "core/outcome.h"

G_BEGIN_DECLS

/* docs/rule-book.md gives the notation of the strings. */
typedef struct
{
  ChessSetup start;
  char *after;        /* the moves from @start to the position shown */
  char *marks;        /* what is drawn on it */
  char *claims;       /* what happens when moves are tried */
  char *picture;      /* the file that stands in for it in Yelp */
  ChessEnding ending; /* how the game has ended in the position shown, if it has */
} ChessDiagram;

/* NULL if @fen is not a set-up. The other arguments may be NULL. */
ChessDiagram *chess_diagram_new (
    const char *fen, const char *after, const char *marks, const char *claims, const char *ending);
void chess_diagram_free (ChessDiagram *self);

G_END_DECLS
