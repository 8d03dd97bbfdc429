/* The winning chance through a game, as a slider: click it, drag along it or use the arrow keys.
 *
 * Signals:
 *   selected (int ply): the user asked to see the position after that many moves.
 */

#pragma once

#include <gtk/gtk.h>

#include "core/types.h"

G_BEGIN_DECLS

typedef struct
{
  double chance; /* White's, from 0 to 100 */
  int badge;     /* a number to show here, or 0 */
} ChessChancePoint;

#define CHESS_TYPE_CHANCE_GRAPH (chess_chance_graph_get_type ())
G_DECLARE_FINAL_TYPE (ChessChanceGraph, chess_chance_graph, CHESS, CHANCE_GRAPH, GtkWidget)

/* Keeps @points, a ChessChancePoint for each position. The line rises when @side does well. */
void chess_chance_graph_set_points (ChessChanceGraph *self, GArray *points, ChessColor side);

void chess_chance_graph_set_ply (ChessChanceGraph *self, int ply);

/* The chance of the side, as a whole percentage, at that ply. */
int chess_chance_graph_get_chance (ChessChanceGraph *self);

G_END_DECLS
