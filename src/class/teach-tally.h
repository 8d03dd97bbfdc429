/* One move that was given as an answer, and who gave it.
 *
 * Properties, all read-only:
 *   title: the move.
 *   names
 *   count (guint)
 *   right (boolean): FALSE also while that is not known.
 *   remark: why it is right or wrong, or empty.
 */

#pragma once

#include <glib-object.h>

#include "core/setup.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TALLY (chess_tally_get_type ())
G_DECLARE_FINAL_TYPE (ChessTally, chess_tally, CHESS, TALLY, GObject)

/* @move is legal in @setup. */
ChessTally *chess_tally_new (const ChessSetup *setup, ChessMove move);

ChessMove chess_tally_get_move (ChessTally *self);
guint chess_tally_get_count (ChessTally *self);
gboolean chess_tally_is_right (ChessTally *self);

void chess_tally_add (ChessTally *self, const char *member, const char *name);

/* Does nothing unless @member gave this answer. */
void chess_tally_remove (ChessTally *self, const char *member);

void chess_tally_set_verdict (ChessTally *self, gboolean right, const char *remark);

G_END_DECLS
