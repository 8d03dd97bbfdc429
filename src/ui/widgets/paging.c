#include "ui/widgets/paging.h"

/* From here on a list view reuses its rows, so that more items cost nothing. */
#define RECYCLED_ROWS 200

/* Until the user scrolls, the rows need only fill the view. */
static gboolean
is_end_near (GtkAdjustment *adjustment)
{
  double page = gtk_adjustment_get_page_size (adjustment);
  double value = gtk_adjustment_get_value (adjustment);
  double margin = value > 0 ? page / 2 : 0;

  return page > 0 && value + page + margin >= gtk_adjustment_get_upper (adjustment);
}

static void
grow_cb (gpointer data)
{
  g_autoptr (GtkSliceListModel) slice = data;
  guint size = gtk_slice_list_model_get_size (slice);

  if (g_list_model_get_n_items (G_LIST_MODEL (slice)) == size)
    gtk_slice_list_model_set_size (slice, size < RECYCLED_ROWS / 2 ? 2 * size : G_MAXINT);
}

/* Later, as the adjustment changes while the rows are being laid out. */
static void
adjustment_changed_cb (GtkAdjustment *adjustment, GtkSliceListModel *slice)
{
  if (is_end_near (adjustment))
    g_idle_add_once (grow_cb, g_object_ref (slice));
}

void
chess_grow_on_scroll (GtkSliceListModel *slice, GtkScrolledWindow *scroller)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (scroller);

  g_signal_connect_object (adjustment, "changed", G_CALLBACK (adjustment_changed_cb), slice,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (adjustment_changed_cb), slice,
                           G_CONNECT_DEFAULT);
}
