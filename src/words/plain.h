/* Undoes what keyboards and word processors do to the characters of a move or a position. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The ASCII character that @c stands for: a dash, cross or dagger, a digit of any script, or a
 * full-width form. Any other comes back as it is. */
gunichar chess_plain_character (gunichar c);

/* Whether @c is a mark of direction or the like, which cannot be seen. */
gboolean chess_is_invisible (gunichar c);

/* Removes the marks that set a direction for all the text after them, until they are closed. */
void chess_remove_direction_overrides (GString *text);

/* Any bytes as UTF-8, with plain characters, nothing invisible, and only " " and "\n" for space. */
char *chess_plain_text (const char *text);

G_END_DECLS
