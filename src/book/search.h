/* Finding topics by their words, however the reader's keyboard spells them. */

#pragma once

#include "book/book.h"

G_BEGIN_DECLS

/* The topics that hold every word of @query, lent by @self: first those with the words in their
 * titles, then the rest, each in reading order. An empty query finds them all. */
GPtrArray *chess_book_search (const ChessBook *self, const char *query);

G_END_DECLS
