/* Keeps a long list cheap to open. A list box builds a row for every item, and a list view for the
 * first two hundred, however few are in sight. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lengthens @slice whenever its end comes near the view of @scroller. */
void chess_grow_on_scroll (GtkSliceListModel *slice, GtkScrolledWindow *scroller);

G_END_DECLS
