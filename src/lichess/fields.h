/* Reads the server's JSON, where any field may be missing or of another type. */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* The most bytes in a line of a stream, or in a whole reply. */
#define CHESS_LICHESS_MAX_TEXT ((gsize) 256 * 1024)

/* NULL unless @text is JSON. */
JsonNode *chess_fields_parse (const guint8 *text, gsize length);

/* A @path is member names joined by dots, or "" for @node itself. @node may be NULL. What is not
 * there reads as NULL, "", 0 or FALSE. */
JsonNode *chess_field (JsonNode *node, const char *path);
const char *chess_field_text (JsonNode *node, const char *path);
gboolean chess_field_is (JsonNode *node, const char *path, const char *text);
gboolean chess_field_flag (JsonNode *node, const char *path, gboolean fallback);

/* Held between 0 and G_MAXINT. */
int chess_field_number (JsonNode *node, const char *path);

/* For an array: its length, and an element. */
guint chess_field_count (JsonNode *node);
JsonNode *chess_field_at (JsonNode *node, guint index);

/* A name, made fit to be shown. */
char *chess_lichess_dup_name (JsonNode *node, const char *path);

/* Whether @text has the shape of a user's name or a game's id, which makes it safe in a URL. */
gboolean chess_lichess_is_name (const char *text);

G_END_DECLS
