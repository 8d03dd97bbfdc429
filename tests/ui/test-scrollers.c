/* A scrolled window follows the desktop's settings while it is shown, and no longer. */

#include "ui/scrollers.h"

static gboolean
is_listening (gpointer scroller)
{
  return g_signal_handler_find (gtk_settings_get_default (), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                scroller) != 0;
}

static void
test_stops_listening (void)
{
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  g_autoptr (GtkWidget) scroller = g_object_ref_sink (gtk_scrolled_window_new ());

  for (int showing = 0; showing < 2; showing++)
    {
      gtk_window_set_child (window, scroller);
      gtk_widget_realize (scroller);
      g_assert_true (is_listening (scroller));
      gtk_window_set_child (window, NULL);
      g_assert_false (is_listening (scroller));
    }
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  chess_mend_scrollers ();

  g_test_add_func ("/scrollers/stops-listening", test_stops_listening);

  return g_test_run ();
}
