/* Takes commands from the socket $FICHEALL_PROBE, a packet each, and answers each with a string. */

#include "probe.h"

#include <glib-unix.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/socket.h>

/* Two frames and a little, in milliseconds. */
#define REST 40
#define RESTLESS_FRAMES 120

typedef void (*Command) (const char *argument, GString *answer);

static GtkWindow *
get_window (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  GList *windows = application != NULL ? gtk_application_get_windows (application) : NULL;

  for (; windows != NULL; windows = windows->next)
    if (GTK_IS_APPLICATION_WINDOW (windows->data) && gtk_widget_get_mapped (windows->data))
      return windows->data;
  return NULL;
}

static void
list_texts (const char *argument, GString *answer)
{
  g_autoptr (GPtrArray) widgets = probe_list_widgets (TRUE);

  for (guint i = 0; i < widgets->len; i++)
    if (probe_get_text (widgets->pdata[i]) != NULL)
      g_string_append_printf (answer, "%s\n", probe_get_text (widgets->pdata[i]));
}

/* The middle of each control of the main window that a pointer can reach, but for its frame's. */
static void
list_targets (const char *argument, GString *answer)
{
  g_autoptr (GPtrArray) widgets = probe_list_widgets (TRUE);
  GtkWidget *window = GTK_WIDGET (get_window ());

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];
      graphene_point_t middle;
      graphene_rect_t bounds;

      if (!probe_is_control (widget) || !gtk_widget_is_sensitive (widget) ||
          gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) != NULL ||
          GTK_WIDGET (gtk_widget_get_native (widget)) != window ||
          !gtk_widget_compute_bounds (widget, window, &bounds))
        continue;

      graphene_rect_get_center (&bounds, &middle);
      if (gtk_widget_contains (window, middle.x, middle.y))
        g_string_append_printf (
            answer, "%s %d %d\n",
            gtk_widget_get_can_target (gtk_widget_get_parent (widget)) ? "control" : "square",
            (int) middle.x, (int) middle.y);
    }
}

/* Takes a detailed name, such as win.page::learn, which any widget on the screen may own. */
static void
activate_action (const char *argument, GString *answer)
{
  g_autoptr (GPtrArray) widgets = probe_list_widgets (TRUE);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (!g_action_parse_detailed_name (argument, &name, &target, NULL))
    return;

  for (guint i = 0; i < widgets->len && answer->len == 0; i++)
    if (gtk_widget_activate_action_variant (widgets->pdata[i], name, target))
      g_string_append (answer, "done");
}

static gboolean
press (GtkWidget *widget)
{
  for (; widget != NULL && gtk_widget_is_sensitive (widget);
       widget = gtk_widget_get_parent (widget))
    if (GTK_IS_BUTTON (widget))
      {
        if (gtk_widget_get_focus_on_click (widget))
          gtk_widget_grab_focus (widget);

        /* To activate it would first show it pressed for a quarter of a second. */
        g_signal_emit_by_name (widget, "clicked");
        return TRUE;
      }
    else if (GTK_IS_MENU_BUTTON (widget))
      {
        gtk_menu_button_popup (GTK_MENU_BUTTON (widget));
        return TRUE;
      }
    else if (GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_FLOW_BOX_CHILD (widget) ||
             GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget)))
      return gtk_widget_activate (widget);
  return FALSE;
}

static void
click (const char *argument, GString *answer)
{
  g_autoptr (GPtrArray) widgets = probe_list_widgets (TRUE);

  for (guint i = 0; i < widgets->len && answer->len == 0; i++)
    if (g_strcmp0 (probe_get_text (widgets->pdata[i]), argument) == 0 && press (widgets->pdata[i]))
      g_string_append (answer, "done");
}

static void
type_move (const char *argument, GString *answer)
{
  g_autoptr (GPtrArray) widgets = probe_list_widgets (TRUE);

  for (guint i = 0; i < widgets->len && answer->len == 0; i++)
    if (g_signal_lookup ("typed", G_OBJECT_TYPE (widgets->pdata[i])) != 0)
      {
        g_signal_emit_by_name (widgets->pdata[i], "typed", argument);
        g_string_append (answer, "done");
      }
}

static void
dismiss (const char *argument, GString *answer)
{
  g_autoptr (GPtrArray) widgets = probe_list_widgets (TRUE);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_POPOVER (widgets->pdata[i]))
      gtk_popover_popdown (widgets->pdata[i]);
    else if (GTK_IS_WINDOW (widgets->pdata[i]) && widgets->pdata[i] != get_window ())
      gtk_window_close (widgets->pdata[i]);
}

static gboolean
is_spinner_showing (void)
{
  g_autoptr (GPtrArray) widgets = probe_list_widgets (TRUE);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_SPINNER (widgets->pdata[i]) && gtk_spinner_get_spinning (widgets->pdata[i]))
      return TRUE;
  return FALSE;
}

static gint64
count_frames (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  gint64 frames = 0;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_mapped (window))
        frames += gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (window));
    }
  return frames;
}

/* Newer GTK maps a window, and lays it out only when the window manager has answered. */
static gboolean
is_window_opening (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_mapped (window) && gtk_widget_get_width (window) == 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

/* Runs until no frame is wanted. A frame that is due comes before this timer, however busy the
 * machine is, so a tick callback cannot pass for rest. */
static void
settle (const char *argument, GString *answer)
{
  gint64 first = count_frames (), last;

  do
    {
      gboolean rested = FALSE;

      last = count_frames ();
      g_timeout_add_full (G_PRIORITY_LOW, REST, set_flag_cb, &rested, NULL);
      while (!rested)
        g_main_context_iteration (NULL, TRUE);
    }
  while (is_window_opening () || (count_frames () != last && last - first < RESTLESS_FRAMES));

  if (count_frames () != last && !is_spinner_showing ())
    g_string_append (answer, "never at rest: something asks for every frame\n");
}

static void
find_faults (const char *argument, GString *answer)
{
  settle (NULL, answer);
  probe_find_layout_faults (answer);
  probe_find_hidden_spinners (answer);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  return G_SOURCE_CONTINUE;
}

/* Opens a window from a GtkBuilder file, for the tests of the probe itself. */
static void
show_sample (const char *path, GString *answer)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_file (path);
  GObject *ticking = gtk_builder_get_object (builder, "ticking");

  gtk_window_present (GTK_WINDOW (gtk_builder_get_object (builder, "window")));
  if (ticking != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (ticking), tick_cb, NULL, NULL);
}

/* Answers once the main window covers the screen. */
static void
fill_screen (const char *argument, GString *answer)
{
  GtkWindow *window = get_window ();
  GdkRectangle screen;

  if (window == NULL)
    return;

  probe_get_screen (&screen);
  if (!gtk_window_is_maximized (window))
    gtk_window_maximize (window);
  else if (gtk_widget_get_width (GTK_WIDGET (window)) >= screen.width &&
           gtk_widget_get_height (GTK_WIDGET (window)) >= screen.height)
    g_string_append (answer, "done");
}

static void
present (const char *argument, GString *answer)
{
  gtk_window_present (get_window ());
}

static void
stop_animations (const char *argument, GString *answer)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
confine (const char *argument, GString *answer)
{
  if (probe_confine ())
    g_string_append (answer, "done");
}

/* The text that this program has copied. */
static void
read_clipboard (const char *argument, GString *answer)
{
  GdkContentProvider *content =
      gdk_clipboard_get_content (gdk_display_get_clipboard (gdk_display_get_default ()));
  g_auto (GValue) text = G_VALUE_INIT;

  g_value_init (&text, G_TYPE_STRING);
  if (content != NULL && gdk_content_provider_get_value (content, &text, NULL))
    g_string_append (answer, g_value_get_string (&text));
}

/* In KiB. */
static void
measure_heap (const char *argument, GString *answer)
{
  g_string_append_printf (answer, "%zu", (mallinfo2 ().uordblks + mallinfo2 ().hblkhd) / 1024);
}

static const struct
{
  const char *name;
  Command run;
} commands[] = {
  { "action", activate_action }, { "click", click },          { "clipboard", read_clipboard },
  { "confine", confine },        { "dismiss", dismiss },      { "faults", find_faults },
  { "fill", fill_screen },       { "heap", measure_heap },    { "move", type_move },
  { "present", present },        { "sample", show_sample },   { "settle", settle },
  { "still", stop_animations },  { "targets", list_targets }, { "texts", list_texts },
};

static gboolean
command_cb (int fd, GIOCondition condition, gpointer data)
{
  g_autoptr (GString) answer = g_string_new (NULL);
  g_auto (GStrv) words = NULL;
  char line[1024] = "";

  if (recv (fd, line, sizeof line - 1, 0) <= 0)
    return G_SOURCE_REMOVE;

  words = g_strsplit (line, " ", 2);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, words[0]))
      {
        commands[i].run (words[1], answer);
        return send (fd, answer->str, answer->len + 1, MSG_NOSIGNAL) > 0;
      }
  g_error ("The probe has no command “%s”", words[0]);
}

void
g_io_module_load (GIOModule *module)
{
  const char *fd = g_getenv ("FICHEALL_PROBE");

  /* A program that this one starts inherits the variable, but not the socket. */
  if (fd == NULL || g_strcmp0 (g_get_prgname (), "ficheall") != 0)
    return;

  g_type_module_use (G_TYPE_MODULE (module));

  /* GIO warns if nobody is there for its notifications, but asks no answer of this name. */
  g_bus_own_name (G_BUS_TYPE_SESSION, "org.gtk.Notifications", G_BUS_NAME_OWNER_FLAGS_NONE, NULL,
                  NULL, NULL, NULL, NULL);
  g_unix_fd_add_full (G_PRIORITY_DEFAULT_IDLE, (int) g_ascii_strtoll (fd, NULL, 10), G_IO_IN,
                      command_cb, NULL, NULL);
}

void
g_io_module_unload (GIOModule *module)
{
}
