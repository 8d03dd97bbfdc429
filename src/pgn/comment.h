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

/* All of these take NULL for no comment. */

/* The words for people, without the commands. */
char *chess_pgn_comment_dup_words (const char *comment);

/* @comment's commands, with other @words. */
char *chess_pgn_comment_replace_words (const char *comment, const char *words);

/* An array of ChessMark: the arrows of %cal, and rings for %csl. */
GArray *chess_pgn_comment_dup_marks (const char *comment);

/* @comment with those of @marks that are arrows or rings, in place of its own. */
char *chess_pgn_comment_replace_marks (const char *comment, const GArray *marks);

/* All that either of the two says, and what both say only once. */
char *chess_pgn_comment_merge (const char *comment, const char *other);

/* The whole seconds of %clk, or -1. */
int chess_pgn_comment_get_clock (const char *comment);

/* An engine's opinion, from White's side. */
typedef struct
{
  int centipawns;
  int mate; /* the moves until White mates or, if negative, is mated; otherwise 0 */
} ChessPgnEval;

/* Reads %eval. */
gboolean chess_pgn_comment_get_eval (const char *comment, ChessPgnEval *eval);

G_END_DECLS
