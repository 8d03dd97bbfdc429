/* Tag pairs, however they are quoted. */

#pragma once

#include <glib.h>

/* The Seven Tag Roster comes first among the known names, in its standard order. */
#define CHESS_PGN_N_ROSTER_TAGS 7

extern const char *const chess_pgn_known_tags[];

/* Where the parts of a tag lie. */
typedef struct
{
  const char *name, *name_end;
  const char *value, *value_end; /* with its escapes, and without its quotes */
  const char *end;
} ChessPgnTagSpan;

/* Whether a tag starts at @text, which points at "[". Its cost follows the tag's length. */
gboolean chess_pgn_tag_scan (ChessPgnTagSpan *self, const char *text, const char *end);

/* The name's place in chess_pgn_known_tags, in whatever case it is written; or -1. */
int chess_pgn_tag_identify (const ChessPgnTagSpan *self);

/* Replaces @name and @value with the tag's, in UTF-8. */
void chess_pgn_tag_decode (const ChessPgnTagSpan *self, GString *name, GString *value);
