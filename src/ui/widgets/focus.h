/* The keyboard's focus in a page that is made of views. */

#pragma once

#include <adwaita.h>

/* Use it as the focus function of a page that overrides grab_focus. GTK's own would grab whenever
 * Tab enters the page, and so never reach what comes before the chosen widget. */
static inline gboolean
chess_focus_children (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean back =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = back ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL &&
         !(gtk_widget_get_child_visible (child) && gtk_widget_child_focus (child, direction)))
    child = back ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}

/* Puts @view, which may be NULL, in @page. Returns FALSE if it was there already. */
static inline gboolean
chess_switch_view (AdwBin *page, GtkWidget *view)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (page));

  if (adw_bin_get_child (page) == view)
    return FALSE;

  /* Otherwise GTK moves the focus on after the next frame, wherever it has been put by then. */
  if (root != NULL && gtk_widget_get_focus_child (GTK_WIDGET (page)) != NULL)
    gtk_root_set_focus (root, NULL);
  adw_bin_set_child (page, view);
  return TRUE;
}
