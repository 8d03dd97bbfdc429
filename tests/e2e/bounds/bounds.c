/* A GIO module that makes newer GTK report where widgets really are, so that tests can click them.
 * GTK adds up each ancestor's place within its parent, which leaves out padding and borders. */

#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

/* It needs what is newer than the project allows. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

static gboolean
is_stack_child (GtkWidget *widget)
{
  g_autoptr (GtkAccessible) parent = gtk_accessible_get_accessible_parent (GTK_ACCESSIBLE (widget));

  return parent != NULL && !GTK_IS_WIDGET (parent);
}

/* Within the window's surface. */
static gboolean
locate (GtkWidget *widget, graphene_rect_t *bounds)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  double x, y;

  if (root == NULL || !gtk_widget_compute_bounds (widget, GTK_WIDGET (root), bounds))
    return FALSE;

  gtk_native_get_surface_transform (GTK_NATIVE (root), &x, &y);
  graphene_rect_offset (bounds, (float) x, (float) y);
  return TRUE;
}

/* A stack's page repeats the place of its child, so that child gives none and is passed over. */
static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  GtkWidget *anchor = gtk_widget_get_parent (widget);
  graphene_rect_t bounds, origin = { 0 };

  while (anchor != NULL && is_stack_child (anchor))
    anchor = gtk_widget_get_parent (anchor);
  if (!locate (widget, &bounds) || (anchor != NULL && !locate (anchor, &origin)))
    return FALSE;

  if (is_stack_child (widget))
    origin = bounds;
  *x = (int) bounds.origin.x - (int) origin.origin.x;
  *y = (int) bounds.origin.y - (int) origin.origin.y;
  *width = (int) bounds.size.width;
  *height = (int) bounds.size.height;
  return TRUE;
}

void
g_io_module_load (GIOModule *module)
{
  GtkAccessibleInterface *iface;

  if (g_strcmp0 (g_get_prgname (), "ficheall") != 0)
    return;

  /* Subclasses take their copies later. */
  g_type_module_use (G_TYPE_MODULE (module));
  iface = g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);
  iface->get_bounds = get_bounds;
}

void
g_io_module_unload (GIOModule *module)
{
}

#endif
