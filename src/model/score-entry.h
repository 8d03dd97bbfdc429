/* One move on a score sheet.
 *
 * Properties, all read-only:
 *   number (string): such as "12.", for the first entry of a row; otherwise empty.
 *   text (string): the move as it is written, with any glyph.
 *   description (string): the move in whole sentences.
 *   styles (strv): the style class that goes with the glyph, if any.
 */

#pragma once

#include <glib-object.h>

#include "core/setup.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SCORE_ENTRY (chess_score_entry_get_type ())
G_DECLARE_FINAL_TYPE (ChessScoreEntry, chess_score_entry, CHESS, SCORE_ENTRY, GObject)

/* For @move, played from @setup. With CHESS_NO_MOVE it only keeps White's place. */
ChessScoreEntry *
chess_score_entry_new (const ChessSetup *setup, ChessMove move, gboolean figurines);

void chess_score_entry_set_figurines (ChessScoreEntry *self, gboolean figurines);
void chess_score_entry_annotate (ChessScoreEntry *self, const char *glyph, const char *style);

G_END_DECLS
