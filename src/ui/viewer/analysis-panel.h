/* The switch for live analysis, the choice of engine, and the lines that it finds. A line activates
 * "viewer.line" with its place among them. The panel tells its analyser when it is in sight. */

#pragma once

#include <gtk/gtk.h>

#include "model/analyser.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ANALYSIS_PANEL (chess_analysis_panel_get_type ())
G_DECLARE_FINAL_TYPE (ChessAnalysisPanel, chess_analysis_panel, CHESS, ANALYSIS_PANEL, GtkBox)

/* Call it once. */
void chess_analysis_panel_set_analyser (ChessAnalysisPanel *self, ChessAnalyser *analyser);

G_END_DECLS
