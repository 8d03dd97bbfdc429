/* A small editor for a comment. However it is closed, the text is kept.
 *
 * Signals:
 *   edited (const char *): the user has changed the text.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CHESS_TYPE_COMMENT_POPOVER (chess_comment_popover_get_type ())
G_DECLARE_FINAL_TYPE (
    ChessCommentPopover, chess_comment_popover, CHESS, COMMENT_POPOVER, GtkPopover)

/* Opens beside @button, which is a sibling. */
void chess_comment_popover_open (ChessCommentPopover *self, GtkWidget *button, const char *words);

/* Whether the text was edited since it was last opened. */
gboolean chess_comment_popover_is_modified (ChessCommentPopover *self);

G_END_DECLS
