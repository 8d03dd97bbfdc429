#include "ui/viewer/analysis-panel.h"

#include <glib/gi18n.h>

#include "game/engines.h"
#include "model/line-text.h"
#include "ui/viewer/line-row.h"
#include "ui/viewer/template.h"
#include "ui/widgets/settings.h"

#if GTK_CHECK_VERSION(4, 12, 0)
#define HIDDEN_STATES (GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED)
#else
#define HIDDEN_STATES GDK_TOPLEVEL_STATE_MINIMIZED
#endif

struct _ChessAnalysisPanel
{
  GtkBox parent_instance;

  GtkLabel *verdict;
  GtkLabel *depth;
  GtkMenuButton *engines;
  GtkSwitch *toggle;
  GtkWidget *lines;

  ChessAnalyser *analyser;
};

G_DEFINE_FINAL_TYPE (ChessAnalysisPanel, chess_analysis_panel, GTK_TYPE_BOX)

static const char *
describe_state (ChessAnalyser *analyser)
{
  const ChessEngineLines *found = chess_analyser_get_lines (analyser);
  const ChessSetup *setup = chess_analyser_get_setup (analyser);

  if (!chess_analyser_is_enabled (analyser))
    return _ ("See the best moves, and why.");
  if (chess_analyser_get_problem (analyser) != NULL)
    return chess_analyser_get_problem (analyser);
  if (setup == NULL)
    return _ ("There is nothing to analyse here.");
  if (found->count == 0)
    return _ ("Looking for the best moves…");
  return chess_describe_eval (chess_engine_line_get_eval (&found->lines[0], setup));
}

static void
changed_cb (ChessAnalysisPanel *self)
{
  const ChessEngineLines *found = chess_analyser_get_lines (self->analyser);
  GtkWidget *row = gtk_widget_get_first_child (self->lines);
  /* Translators: %d is how many moves an engine has looked ahead, counting those of both sides. */
  g_autofree char *depth = g_strdup_printf (_ ("Depth %d"), found->lines[0].depth);

  gtk_label_set_text (self->verdict, describe_state (self->analyser));
  gtk_label_set_text (self->depth, found->count > 0 ? depth : "");
  gtk_widget_set_visible (self->lines, chess_analyser_is_enabled (self->analyser) &&
                                           chess_analyser_get_problem (self->analyser) == NULL);
  for (int i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    chess_line_row_show (CHESS_LINE_ROW (row), i < found->count ? &found->lines[i] : NULL,
                         chess_analyser_get_setup (self->analyser));
}

static GdkSurface *
get_surface (ChessAnalysisPanel *self)
{
  return gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
}

static void
window_state_cb (ChessAnalysisPanel *self)
{
  GdkToplevelState state = gdk_toplevel_get_state (GDK_TOPLEVEL (get_surface (self)));

  g_object_set (self->analyser, "in-sight", (state & HIDDEN_STATES) == 0, NULL);
}

static void
chess_analysis_panel_map (GtkWidget *widget)
{
  ChessAnalysisPanel *self = CHESS_ANALYSIS_PANEL (widget);

  GTK_WIDGET_CLASS (chess_analysis_panel_parent_class)->map (widget);

  g_signal_connect_swapped (get_surface (self), "notify::state", G_CALLBACK (window_state_cb),
                            self);
  window_state_cb (self);
}

static void
chess_analysis_panel_unmap (GtkWidget *widget)
{
  ChessAnalysisPanel *self = CHESS_ANALYSIS_PANEL (widget);

  g_signal_handlers_disconnect_by_data (get_surface (self), self);
  g_object_set (self->analyser, "in-sight", FALSE, NULL);

  GTK_WIDGET_CLASS (chess_analysis_panel_parent_class)->unmap (widget);
}

static void
chess_analysis_panel_finalize (GObject *object)
{
  g_clear_object (&CHESS_ANALYSIS_PANEL (object)->analyser);

  G_OBJECT_CLASS (chess_analysis_panel_parent_class)->finalize (object);
}

static void
chess_analysis_panel_class_init (ChessAnalysisPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_analysis_panel_finalize;
  widget_class->map = chess_analysis_panel_map;
  widget_class->unmap = chess_analysis_panel_unmap;

  g_type_ensure (CHESS_TYPE_LINE_ROW);

  chess_viewer_class_set_template (widget_class, "analysis-panel");
  gtk_widget_class_bind_template_child (widget_class, ChessAnalysisPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, ChessAnalysisPanel, depth);
  gtk_widget_class_bind_template_child (widget_class, ChessAnalysisPanel, engines);
  gtk_widget_class_bind_template_child (widget_class, ChessAnalysisPanel, toggle);
  gtk_widget_class_bind_template_child (widget_class, ChessAnalysisPanel, lines);
}

static void
chess_analysis_panel_init (ChessAnalysisPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
append_engine (GMenu *menu, const char *name, const char *program)
{
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "analysis.analysis-engine", "s", program);
  g_menu_append_item (menu, item);
}

/* The choice is kept for next time, for as long as that engine is here. */
static void
offer_engines (ChessAnalysisPanel *self)
{
  GSettings *settings = chess_settings_get ();
  g_autoptr (GArray) seats = chess_engines_list (settings);
  g_autofree char *chosen = g_settings_get_string (settings, "analysis-engine");
  g_autoptr (GAction) action = g_settings_create_action (settings, "analysis-engine");
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  gboolean is_here = *chosen == '\0';

  append_engine (menu, "Ficheall", "");
  for (guint i = 0; i < seats->len; i++)
    {
      const ChessSeat *seat = &g_array_index (seats, ChessSeat, i);

      append_engine (menu, seat->name, seat->program);
      is_here |= g_str_equal (seat->program, chosen);
    }
  if (!is_here)
    g_settings_reset (settings, "analysis-engine");

  g_action_map_add_action (G_ACTION_MAP (group), action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "analysis", G_ACTION_GROUP (group));
  gtk_menu_button_set_menu_model (self->engines, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->engines), seats->len > 0);
  g_settings_bind (settings, "analysis-engine", self->analyser, "program", G_SETTINGS_BIND_GET);
}

void
chess_analysis_panel_set_analyser (ChessAnalysisPanel *self, ChessAnalyser *analyser)
{
  g_return_if_fail (self->analyser == NULL);

  self->analyser = g_object_ref (analyser);
  g_object_bind_property (analyser, "enabled", self->toggle, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_signal_connect_object (analyser, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  offer_engines (self);
  changed_cb (self);
}
