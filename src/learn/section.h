/* The text of a lesson file as headings, each with its "key: value" lines. */

#pragma once

#include "learn/course.h"

G_BEGIN_DECLS

typedef struct
{
  char *key;
  char *value; /* never empty */
  int line;
} ChessField;

/* "[kind id]" and the lines under it. */
typedef struct
{
  char *kind, *id;
  int line;
  GPtrArray *fields; /* of ChessField */
} ChessSection;

/* An array of ChessSection, from text in any of the usual encodings. */
GPtrArray *chess_sections_parse (const char *data, gsize length, GError **error);

/* The first field with @key, or NULL. */
const ChessField *chess_section_find (const ChessSection *self, const char *key);

/* Checks that each key is one of the space-separated @known, and that only answers repeat. */
gboolean chess_section_check_keys (const ChessSection *self, const char *known, GError **error);

/* The value's words, parted by spaces or commas, with any dash read as a hyphen. */
GStrv chess_field_split (const ChessField *self);

/* The place of @word among the space-separated @known, whatever its case. Otherwise -1, with an
 * error that lists them. */
int chess_reader_choose (int line, const char *word, const char *known, GError **error);

/* Each sets @error, naming @line, and returns FALSE. */
gboolean
chess_reader_fail (GError **error, ChessCourseError code, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean chess_reader_fail_missing (GError **error, int line, const char *what);
gboolean chess_reader_fail_twice (GError **error, int line, const char *what);
gboolean
chess_reader_fail_unreadable (GError **error, int line, const char *what, const char *example);

G_END_DECLS
