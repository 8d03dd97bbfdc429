/* A card with a rating, and the line that led to it. Time runs left to right in every language. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_RATING_GRAPH (chess_rating_graph_get_type ())
G_DECLARE_FINAL_TYPE (ChessRatingGraph, chess_rating_graph, CHESS, RATING_GRAPH, AdwBin)

/* Copies @points, which are ChessRatingPoints, oldest first, and at least one. */
GtkWidget *chess_rating_graph_new (const char *title, const GArray *points);

G_END_DECLS
