/* The cheapest perfect matching of a general graph, by Edmonds' blossom algorithm, in about n³. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CHESS_MATCHING_NO_EDGE (-1)

/* @costs is a symmetric matrix of @n by @n, whose values are CHESS_MATCHING_NO_EDGE or from 0 to
 * G_MAXINT64 / 8 / @n. Fills @mates with each vertex's partner. Fails if not all can have one. */
gboolean chess_find_perfect_matching (int n, const gint64 *costs, int *mates);

G_END_DECLS
