/* Asking for a list of names, and saying what came of adding people. */

#pragma once

#include "ui/widgets/dialogs.h"

G_BEGIN_DECLS

/* @entered gets a name on each line. */
void chess_ask_for_names (GtkWidget *owner, const char *heading, ChessTextFunc entered);

/* @faults may be NULL. */
void chess_report_added (GtkWidget *owner, guint count, const char *faults);

G_END_DECLS
