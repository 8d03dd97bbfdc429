/* Mends what GTK 4.8 and libadwaita 1.2 tell a screen reader. */

#pragma once

#include <adwaita.h>

/* The row hides the text that takes the focus, so nothing would be spoken there. Call this before
 * the row is shown. */
static inline void
chess_mend_entry_row (gpointer row)
{
  GtkEditable *text = gtk_editable_get_delegate (row);

  if (adw_get_minor_version () > 2)
    return;
  g_object_set (text, "accessible-role", GTK_ACCESSIBLE_ROLE_TEXT_BOX, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_row_get_title (row), -1);
}

/* A button is labelled by its icon, which is spoken as "GtkImage". @widget may be anything. */
static inline void
chess_mend_icon_button (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}
