/* The moves of a game in two columns, with buttons to step back and forth.
 *
 * Signals:
 *   selected (int ply): the user asked to see the position after that many moves.
 */

#pragma once

#include <adwaita.h>

#include "core/history.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SCORE_SHEET (chess_score_sheet_get_type ())
G_DECLARE_FINAL_TYPE (ChessScoreSheet, chess_score_sheet, CHESS, SCORE_SHEET, AdwBin)

/* Copies @history, keeping the rows that it shares with the one before. */
void chess_score_sheet_set_history (ChessScoreSheet *self, const ChessHistory *history);

/* Highlights the move that led to the position at @ply, and scrolls to it. */
void chess_score_sheet_set_ply (ChessScoreSheet *self, int ply);

/* Emits "selected" for the position @n_plies on, stopping at either end. */
void chess_score_sheet_step (ChessScoreSheet *self, int n_plies);

/* Writes @glyph, such as "??", after the move played from @ply, and styles it with @css_class. */
void chess_score_sheet_annotate (ChessScoreSheet *self,
                                 int ply,
                                 const char *glyph,
                                 const char *css_class);

G_END_DECLS
