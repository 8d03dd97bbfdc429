/* Up to three stars. Those earned are filled, the rest are outlines; CSS gives their size. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_RATING (chess_rating_get_type ())
G_DECLARE_FINAL_TYPE (ChessRating, chess_rating, CHESS, RATING, GtkWidget)

void chess_rating_set_stars (ChessRating *self, int stars);

/* Has the stars spring up one after another, unless animations are off. */
void chess_rating_celebrate (ChessRating *self);

/* "Stars: 2 of 3" */
char *chess_describe_stars (int stars);

G_END_DECLS
