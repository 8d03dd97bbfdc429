/* What the classes of this folder share. */

#pragma once

#include <adwaita.h>

#include "core/outcome.h"

/* Sets the template NAME.ui, having first registered the resources, styles and shared types. */
void chess_viewer_class_set_template (GtkWidgetClass *klass, const char *name);

/* A signal with one pointer that is lent to its handlers, or with no argument. */
guint chess_viewer_class_add_signal (gpointer klass, const char *name, gboolean has_pointer);

/* Puts the FEN of @setup on the clipboard, and says so. */
void chess_viewer_copy_fen (GtkWidget *widget, const ChessSetup *setup);

/* "Ó Sé – Chan", or NULL if neither player is named. Names may be NULL or empty. */
char *chess_viewer_name_players (const char *white, const char *black);

/* "Club Cup · 2024.03", leaving out what is NULL or empty. */
char *chess_viewer_name_occasion (const char *event, const char *date);

/* "1–0", "½–½" or, for no result, "". */
const char *chess_viewer_name_result (ChessResult result);
