#include "ui/class/skill-strip.h"

#include <math.h>

#include "ui/class/grade-painter.h"
#include "words/skills.h"

#define MARK_SIZE 18
#define HEADINGS_HEIGHT 124
#define HEADINGS_GAP 6

/* With less room than this there are no columns: a row only counts its marks. */
#define MIN_COLUMNS_WIDTH 280

struct _ChessSkillStrip
{
  GtkDrawingArea parent_instance;

  ChessSkillColumns *columns;
  ChessReport report;
  gboolean headings;
  gboolean had_columns;
};

G_DEFINE_FINAL_TYPE (ChessSkillStrip, chess_skill_strip, GTK_TYPE_DRAWING_AREA)

static GdkRGBA
get_ink (gpointer widget)
{
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  return ink;
}

static void
draw_counts (ChessSkillStrip *self, cairo_t *cr, PangoLayout *layout, int width, int height)
{
  double step = width / (double) (CHESS_N_GRADES - CHESS_GRADE_LEARNING);
  GdkRGBA ink = get_ink (self);

  for (ChessGrade grade = CHESS_GRADE_LEARNING; grade < CHESS_N_GRADES; grade++)
    {
      int count = chess_report_count (&self->report, grade), text_height;
      double x = (grade - CHESS_GRADE_LEARNING) * step;
      g_autofree char *text = g_strdup_printf ("%d", count);

      if (count == 0)
        continue;
      chess_paint_grade (cr, grade, x + MARK_SIZE * 0.6, height / 2.0, MARK_SIZE, &ink);
      pango_layout_set_text (layout, text, -1);
      pango_layout_get_pixel_size (layout, NULL, &text_height);
      cairo_move_to (cr, x + MARK_SIZE * 1.3, (height - text_height) / 2.0);
      pango_cairo_show_layout (cr, layout);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  ChessSkillStrip *self = CHESS_SKILL_STRIP (area);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  GdkRGBA ink = get_ink (self);

  gdk_cairo_set_source_rgba (cr, &ink);
  if (width < MIN_COLUMNS_WIDTH)
    {
      draw_counts (self, cr, layout, width, height);
      return;
    }

  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    {
      double x = chess_skill_columns_locate (self->columns, skill);

      if (!chess_skill_set_has (chess_skill_columns_get (self->columns), skill) || x < 0 ||
          x > width + MARK_SIZE)
        continue;
      if (self->headings)
        chess_paint_heading (cr, layout, skill, x, height - HEADINGS_GAP,
                             height - 2 * HEADINGS_GAP);
      else
        chess_paint_grade (cr, self->report.grades[skill], x, height / 2.0, MARK_SIZE, &ink);
    }
}

static char *
describe_cell (ChessSkillStrip *self, ChessSkill skill)
{
  return g_strdup_printf ("%s: %s", chess_name_skill (skill),
                          chess_name_grade (self->report.grades[skill]));
}

static gboolean
chess_skill_strip_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  ChessSkillStrip *self = CHESS_SKILL_STRIP (widget);

  if (gtk_widget_get_width (widget) < MIN_COLUMNS_WIDTH)
    return FALSE;

  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (chess_skill_columns_get (self->columns), skill) &&
        fabs (chess_skill_columns_locate (self->columns, skill) - x) <=
            CHESS_SKILL_COLUMN_WIDTH / 2.0)
      {
        g_autofree char *text = describe_cell (self, skill);

        gtk_tooltip_set_text (tooltip, text);
        return TRUE;
      }
  return FALSE;
}

static void
chess_skill_strip_resize (GtkDrawingArea *area, int width, int height)
{
  ChessSkillStrip *self = CHESS_SKILL_STRIP (area);

  if (self->headings)
    chess_skill_columns_fit (self->columns, width < MIN_COLUMNS_WIDTH ? G_MAXINT : width,
                             chess_get_heading_lean (HEADINGS_HEIGHT));
}

static GtkSizeRequestMode
chess_skill_strip_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
chess_skill_strip_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  ChessSkillStrip *self = CHESS_SKILL_STRIP (widget);
  gboolean tall = self->headings && orientation == GTK_ORIENTATION_VERTICAL &&
                  for_size >= MIN_COLUMNS_WIDTH && chess_skill_columns_get (self->columns) != 0;

  *minimum = *natural = tall ? HEADINGS_HEIGHT : 1;
}

static gboolean
scroll_cb (ChessSkillStrip *self, double dx, double dy)
{
  GtkAdjustment *adjustment = GTK_ADJUSTMENT (self->columns);

  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + dx * CHESS_SKILL_COLUMN_WIDTH);
  return fabs (dx) > fabs (dy);
}

static void
columns_changed_cb (ChessSkillStrip *self)
{
  gboolean has_columns = chess_skill_columns_get (self->columns) != 0;

  if (has_columns != self->had_columns)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->had_columns = has_columns;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
chess_skill_strip_finalize (GObject *object)
{
  g_object_unref (CHESS_SKILL_STRIP (object)->columns);

  G_OBJECT_CLASS (chess_skill_strip_parent_class)->finalize (object);
}

static void
chess_skill_strip_class_init (ChessSkillStripClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_skill_strip_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = chess_skill_strip_query_tooltip;
  GTK_WIDGET_CLASS (klass)->get_request_mode = chess_skill_strip_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = chess_skill_strip_measure;
  GTK_DRAWING_AREA_CLASS (klass)->resize = chess_skill_strip_resize;
}

static void
chess_skill_strip_init (ChessSkillStrip *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL);

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

static GtkWidget *
create (ChessSkillColumns *columns, gboolean headings)
{
  ChessSkillStrip *self =
      g_object_new (CHESS_TYPE_SKILL_STRIP, "has-tooltip", !headings, "accessible-role",
                    headings ? GTK_ACCESSIBLE_ROLE_PRESENTATION : GTK_ACCESSIBLE_ROLE_IMG, NULL);

  self->columns = g_object_ref (columns);
  self->headings = headings;
  g_signal_connect_object (columns, "changed", G_CALLBACK (columns_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (columns, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  columns_changed_cb (self);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_skill_strip_new (ChessSkillColumns *columns)
{
  return create (columns, FALSE);
}

GtkWidget *
chess_skill_strip_new_headings (ChessSkillColumns *columns)
{
  return create (columns, TRUE);
}

void
chess_skill_strip_set_report (ChessSkillStrip *self, const ChessReport *report)
{
  g_autoptr (GString) spoken = g_string_new (NULL);

  self->report = *report;
  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (report->begun, skill))
      {
        g_autofree char *cell = describe_cell (self, skill);

        g_string_append_printf (spoken, "%s. ", cell);
      }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_mark (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer grade)
{
  GdkRGBA ink = get_ink (area);

  chess_paint_grade (cr, GPOINTER_TO_INT (grade), width / 2.0, height / 2.0, MARK_SIZE, &ink);
}

GtkWidget *
chess_grade_mark_new (ChessGrade grade)
{
  GtkDrawingArea *mark = g_object_new (
      GTK_TYPE_DRAWING_AREA, "content-width", CHESS_SKILL_COLUMN_WIDTH, "content-height",
      CHESS_SKILL_COLUMN_WIDTH, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (mark, draw_mark, GINT_TO_POINTER (grade), NULL);
  return GTK_WIDGET (mark);
}
