#include "ui/hidden-pages.h"

static void
update (GtkWidget *widget)
{
  gboolean hidden = !gtk_widget_get_child_visible (widget);

  if (hidden == GPOINTER_TO_INT (g_object_get_data (G_OBJECT (widget), "hidden-page")))
    return;

  g_object_set_data (G_OBJECT (widget), "hidden-page", GINT_TO_POINTER (hidden));
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, hidden, -1);
}

/* Orca would read out "GtkStackPage", which is what a page with no name is called. */
static void
silence_page (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkStackPage *page =
      GTK_IS_STACK (parent) ? gtk_stack_get_page (GTK_STACK (parent), widget) : NULL;

  if (page != NULL && gtk_stack_page_get_title (page) == NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

static gboolean
mapping_changed_hook (GSignalInvocationHint *hint,
                      guint n_values,
                      const GValue *values,
                      gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  silence_page (widget);
  update (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    update (child);
  return TRUE;
}

void
chess_hide_hidden_pages (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);
  GType type = G_TYPE_FROM_CLASS (widget_class);

  if (gtk_check_version (4, 14, 0) == NULL)
    return;

  g_signal_add_emission_hook (g_signal_lookup ("map", type), 0, mapping_changed_hook, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", type), 0, mapping_changed_hook, NULL, NULL);
}
