/* The rule book in any language that we ship, whatever the language of the program. */

#pragma once

#include "book/topic.h"

G_BEGIN_DECLS

#define CHESS_BOOK_ERROR (chess_book_error_quark ())
GQuark chess_book_error_quark (void);

typedef enum
{
  CHESS_BOOK_ERROR_UNKNOWN_TOPIC,
} ChessBookError;

typedef struct
{
  char *language; /* the code of the language that it is really in */
  char *title;
  GPtrArray *topics; /* of ChessTopic, in reading order */
} ChessBook;

/* @language is a code; NULL or "" means the program's language, and one with no book means English.
 * A book is read when first asked for, and lasts as long as the program. Main thread only. */
const ChessBook *chess_book_get (const char *language);

/* The error for an unknown @id is translated, and lists the topics. */
const ChessTopic *chess_book_find_topic (const ChessBook *self, const char *id, GError **error);

/* The topic @offset places after @topic, or NULL past either end. */
const ChessTopic *
chess_book_get_neighbor (const ChessBook *self, const ChessTopic *topic, int offset);

/* Whether @topic comes first in its chapter. */
gboolean chess_book_opens_chapter (const ChessBook *self, const ChessTopic *topic);

G_END_DECLS
