/* The text of comments, and the commands such as [%cal Ge2e4] that programs keep in them. */

#pragma once

#include <glib.h>

#include "marks/marks.h"

G_BEGIN_DECLS

/* PGN cannot escape "}", so files get this look-alike, which reads back as "}". */
#define CHESS_PGN_BRACE_STAND_IN "❵"

/* Adds @text, in UTF-8 or Windows-1252, to @comment. A blank line is kept as "\n\n". Other white
 * space becomes one space, since PGN wraps its lines anywhere. */
void chess_pgn_comment_append (GString *comment, const char *text, gsize length);

/* These three take NULL for no comment. */

/* The words for people, without the commands. */
char *chess_pgn_comment_dup_words (const char *comment);

/* @comment's commands, with other @words. */
char *chess_pgn_comment_replace_words (const char *comment, const char *words);

/* An array of ChessMark: the arrows of %cal, and rings for %csl. */
GArray *chess_pgn_comment_dup_marks (const char *comment);

G_END_DECLS
