#include "probe.h"

/* Rounding, and the overlap of borders. */
#define SLACK 1
#define ENDLESS 1e6F

static void
add_fault (GString *report, GtkWidget *widget, const char *fault)
{
  const char *text = probe_get_text (widget);
  GtkWidget *owner = widget;

  while (gtk_widget_get_parent (owner) != NULL &&
         !g_str_has_prefix (G_OBJECT_TYPE_NAME (owner), "Chess"))
    owner = gtk_widget_get_parent (owner);

  g_string_append_printf (report, "%s: %s “%s” in %s\n", fault, G_OBJECT_TYPE_NAME (widget),
                          text != NULL ? text : "", G_OBJECT_TYPE_NAME (owner));
}

static void
check_label (GtkLabel *label, GString *report)
{
  GtkWidget *widget = GTK_WIDGET (label);
  PangoLayout *layout = gtk_label_get_layout (label);
  int width, height;

  /* An excerpt, such as an engine's line, shows as much of its start as there is room for. */
  if (*gtk_label_get_text (label) == '\0' || gtk_widget_has_css_class (widget, "excerpt"))
    return;

  pango_layout_get_pixel_size (layout, &width, &height);
  if (pango_layout_is_ellipsized (layout))
    add_fault (report, widget, "ellipsized");
  else if (width > gtk_widget_get_width (widget) + SLACK ||
           height > gtk_widget_get_height (widget) + SLACK)
    add_fault (report, widget, "clipped");
}

/* Narrows @reach, which is where the user can see or scroll to, for the children of @widget. To
 * scroll sideways counts only where a layout asks for it, and not where it has merely overflowed.
 */
static void
narrow_reach (GtkWidget *widget, const graphene_rect_t *bounds, graphene_rect_t *reach)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  GtkPolicyType across, down;

  if (gtk_widget_get_overflow (widget) == GTK_OVERFLOW_HIDDEN)
    graphene_rect_intersection (reach, bounds, reach);
  if (scroller == NULL || !GTK_IS_SCROLLABLE (widget))
    return;

  gtk_scrolled_window_get_policy (GTK_SCROLLED_WINDOW (scroller), &across, &down);
  if (across == GTK_POLICY_EXTERNAL || across == GTK_POLICY_ALWAYS)
    graphene_rect_init (reach, -ENDLESS, reach->origin.y, 2 * ENDLESS, reach->size.height);
  if (down != GTK_POLICY_NEVER && reach->size.height > 0)
    graphene_rect_init (reach, reach->origin.x, -ENDLESS, reach->size.width, 2 * ENDLESS);
}

static void
check_widget (GtkWidget *widget, graphene_rect_t reach, GString *report)
{
  graphene_rect_t bounds, slack;

  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_opacity (widget) == 0 ||
      !gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &bounds))
    return;

  if (GTK_IS_NATIVE (widget))
    reach = bounds;

  graphene_rect_inset_r (&reach, -SLACK, -SLACK, &slack);
  if ((GTK_IS_LABEL (widget) || probe_is_control (widget)) &&
      graphene_rect_get_area (&bounds) > 0 && !graphene_rect_contains_rect (&slack, &bounds))
    {
      add_fault (report, widget, GTK_IS_LABEL (widget) ? "clipped" : "out of reach");
      return;
    }
  if (GTK_IS_LABEL (widget))
    check_label (GTK_LABEL (widget), report);

  narrow_reach (widget, &bounds, &reach);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_widget (child, reach, report);
}

static void
check_window (GtkWidget *window, GString *report)
{
  int width = gtk_widget_get_width (window), height = gtk_widget_get_height (window);
  GdkRectangle screen;

  probe_get_screen (&screen);
  if (width > screen.width || height > screen.height)
    g_string_append_printf (report, "larger than the screen: %s is %d×%d\n",
                            G_OBJECT_TYPE_NAME (window), width, height);
  check_widget (window, *graphene_rect_zero (), report);
}

void
probe_find_layout_faults (GString *report)
{
  g_autoptr (GPtrArray) widgets = probe_list_widgets (TRUE);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_WINDOW (widgets->pdata[i]))
      check_window (widgets->pdata[i], report);
}

/* A spinner's style is animated even on a page that nobody can see. */
void
probe_find_hidden_spinners (GString *report)
{
  g_autoptr (GPtrArray) widgets = probe_list_widgets (FALSE);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (GTK_IS_SPINNER (widget) && gtk_spinner_get_spinning (GTK_SPINNER (widget)) &&
          gtk_widget_is_visible (widget) && !gtk_widget_get_mapped (widget))
        add_fault (report, widget, "spinning unseen");
    }
}
