/* One player's line of a TRF file, for its reader. */

#pragma once

#include "tournament/tournament.h"

G_BEGIN_DECLS

#define CHESS_TRF_NO_POINTS (-1)

/* Adds the player of @line to @tournament, and gives the @half_points that the line claims. */
ChessEntrant *chess_trf_read_player (ChessTournament *tournament,
                                     const char *line,
                                     int *half_points,
                                     GError **error);

/* Each is -1 unless @text is one, with any spaces around it. */
int chess_trf_parse_number (const char *text);
int chess_trf_parse_half_points (const char *text);

/* Sets a CHESS_TOURNAMENT_ERROR_BAD_FILE, and returns FALSE. */
gboolean chess_trf_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
