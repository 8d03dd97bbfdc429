/* Toasts that come on top of each other. */

#include "ui/widgets/dialogs.h"

static void
count_cb (int *count)
{
  ++*count;
}

static gboolean
is_animated (void)
{
  gboolean animated;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animated, NULL);
  return animated;
}

static void
test_second_is_dismissed_at_once (void)
{
  GtkWidget *overlay = adw_toast_overlay_new ();
  GtkWidget *window = g_object_new (ADW_TYPE_APPLICATION_WINDOW, "content", overlay, NULL);
  AdwToast *first;
  int n_dismissed = 0;

  adw_toast_overlay_set_child (ADW_TOAST_OVERLAY (overlay), gtk_label_new ("Page"));
  gtk_window_present (GTK_WINDOW (window));
  while (!gtk_widget_get_mapped (overlay))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (is_animated ());

  first = chess_show_toast (window, "First");
  g_signal_connect_swapped (first, "dismissed", G_CALLBACK (count_cb), &n_dismissed);
  adw_toast_dismiss (chess_show_toast (window, "Second"));
  g_assert_true (gtk_widget_get_mapped (adw_toast_get_custom_title (first)));
  g_assert_cmpint (n_dismissed, ==, 0);
  g_assert_true (is_animated ());

  g_signal_handlers_disconnect_by_data (first, &n_dismissed);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/toasts/second-is-dismissed-at-once", test_second_is_dismissed_at_once);

  return g_test_run ();
}
