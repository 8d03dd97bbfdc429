/* Lays the rule book out on pages. Sizes are in points. Needs no display. */

#pragma once

#include <cairo.h>

#include "book/book.h"

G_BEGIN_DECLS

typedef struct _ChessPages ChessPages;

/* @width and @height are those of the paper; the pages keep their own margins. */
ChessPages *chess_pages_new (const ChessBook *book, double width, double height);
void chess_pages_free (ChessPages *self);

int chess_pages_get_count (const ChessPages *self);

/* @page counts from 0. */
void chess_pages_draw (const ChessPages *self, int page, cairo_t *cr);

G_END_DECLS
