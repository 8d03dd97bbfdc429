/* How far someone has come: their days, ratings, skills, badges and the opponents that they have
 * beaten. It shows plain data as it stood when it was made, so it serves for a teacher's pupil too.
 * It does not scroll.
 *
 * Signals:
 *   practise (const char *skill): a skill was chosen. Gives its id.
 */

#pragma once

#include <adwaita.h>

#include "model/dossier.h"
#include "model/look.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PROGRESS_VIEW (chess_progress_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessProgressView, chess_progress_view, CHESS, PROGRESS_VIEW, AdwBin)

/* Keeps nothing of @dossier. */
GtkWidget *chess_progress_view_new (const ChessDossier *dossier, ChessLook look, gint64 now);

/* Puts @widget under the name. */
void chess_progress_view_add_action (ChessProgressView *self, GtkWidget *widget);

G_END_DECLS
