/* Writes lesson files, for a teacher who makes exercises without a text editor. */

#pragma once

#include "learn/course.h"

G_BEGIN_DECLS

#define CHESS_COMPOSITION_MAX_MOVES 49
#define CHESS_COMPOSITION_MAX_OTHERS 8
#define CHESS_COMPOSITION_MAX_TEXT 400

/* One exercise. Every move is legal, and the text is borrowed. */
typedef struct
{
  ChessSetup setup;
  ChessMove opening; /* the opponent's move that leads to the exercise, or CHESS_NO_MOVE */

  /* The answer, with the replies. With none, the position is only shown. */
  int n_moves;
  ChessMove moves[CHESS_COMPOSITION_MAX_MOVES];

  /* As good as an answer of one move. */
  int n_others;
  ChessMove others[CHESS_COMPOSITION_MAX_OTHERS];

  const char *text; /* NULL or blank has a task that each pupil reads in their own language */
  const char *why;  /* may be NULL */
} ChessComposition;

/* These three search, so a window calls them on a worker. */

/* The text of its step, which the solver has solved. */
char *chess_composition_write (const ChessComposition *self, GError **error);

/* A translated sentence on why the answer may be wrong, or NULL. */
char *chess_composition_dup_doubt (const ChessComposition *self);

/* Makes its answer a checkmate in up to three moves, or else a gain in up to two, if there is any.
 */
gboolean chess_composition_find_answer (ChessComposition *self);

/* The start of a file with one lesson, which steps may follow. */
GString *chess_compose_lesson (const char *title);

/* Adds @step, from chess_composition_write(), unless @lesson has it already or is full. */
gboolean chess_compose_add (GString *lesson, const char *step, GError **error);

/* Takes out the step whose heading is on @line. */
void chess_compose_remove (GString *lesson, int line);

/* Checks a file's form, as chess_course_new_from_data() does, but solves nothing and so is quick.
 */
ChessCourse *chess_course_parse (const char *data, gsize length, GError **error);

G_END_DECLS
