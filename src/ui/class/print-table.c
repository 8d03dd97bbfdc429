#include "ui/class/print-table.h"

#include "ui/class/grade-painter.h"
#include "words/dates.h"

/* In points. */
#define MARGIN 36
#define TITLE_HEIGHT 24
#define HEADINGS_HEIGHT 84
#define KEY_HEIGHT 26
#define KEY_WIDTH 110
#define NAME_WIDTH 150
#define ROW_HEIGHT 25
#define COLUMN_WIDTH 15
#define MARK_SIZE 10
#define TABLE_TOP (MARGIN + TITLE_HEIGHT + HEADINGS_HEIGHT)

static const GdkRGBA black = { 0, 0, 0, 1 };

typedef struct
{
  ChessClass *class;
  char *title;
  double width, height; /* of the paper */
} Table;

typedef struct
{
  ChessSkill skills[CHESS_N_SKILLS];
  int n_skills, n_pupils;
  int columns, rows; /* on one page */
  int across;        /* the pages that one row takes */
} Plan;

static int
divide_up (int count, int size)
{
  return MAX ((count + size - 1) / size, 1);
}

static Plan
make_plan (ChessClass *class, double width, double height)
{
  ChessSkillSet columns = chess_report_get_columns (class);
  Plan plan = { .n_pupils = (int) g_list_model_get_n_items (chess_class_get_pupils (class)) };

  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (columns, skill))
      plan.skills[plan.n_skills++] = skill;
  plan.columns =
      MAX ((int) (width - 2 * MARGIN - NAME_WIDTH - chess_get_heading_lean (HEADINGS_HEIGHT)) /
               COLUMN_WIDTH,
           1);
  plan.rows = MAX ((int) (height - TABLE_TOP - KEY_HEIGHT - MARGIN) / ROW_HEIGHT, 1);
  plan.across = divide_up (plan.n_skills, plan.columns);
  return plan;
}

static int
paginate (gpointer data, double width, double height)
{
  Table *self = data;
  Plan plan = make_plan (self->class, width, height);

  self->width = width;
  self->height = height;
  return plan.across * divide_up (plan.n_pupils, plan.rows);
}

static PangoLayout *
create_layout (cairo_t *cr, const char *font)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_layout_set_font_description (layout, description);
  return layout;
}

/* Its middle is level with @y. */
static void
draw_text (cairo_t *cr, const char *font, const char *text, double x, double y, double width)
{
  g_autoptr (PangoLayout) layout = create_layout (cr, font);
  int height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, x, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static double
locate_column (int column)
{
  return MARGIN + NAME_WIDTH + (column + 0.5) * COLUMN_WIDTH;
}

static void
draw_row (cairo_t *cr, ChessPupil *pupil, const ChessSkill *skills, int n_skills, double top)
{
  ChessReport report = chess_report_of (pupil);
  g_autofree char *when = chess_report_describe_last_work (pupil);

  cairo_rectangle (cr, MARGIN, top, NAME_WIDTH + n_skills * COLUMN_WIDTH, 0.25);
  cairo_fill (cr);
  draw_text (cr, "Sans Bold 9px", chess_pupil_get_name (pupil), MARGIN, top + 0.32 * ROW_HEIGHT,
             NAME_WIDTH);
  draw_text (cr, "Sans 7px", when, MARGIN, top + 0.74 * ROW_HEIGHT, NAME_WIDTH);
  for (int i = 0; i < n_skills; i++)
    chess_paint_grade (cr, report.grades[skills[i]], locate_column (i), top + ROW_HEIGHT / 2.0,
                       MARK_SIZE, &black);
}

static void
draw_key (cairo_t *cr, double y)
{
  for (ChessGrade grade = CHESS_GRADE_LEARNING; grade < CHESS_N_GRADES; grade++)
    {
      double x = MARGIN + (grade - CHESS_GRADE_LEARNING) * KEY_WIDTH;

      chess_paint_grade (cr, grade, x + MARK_SIZE / 2.0, y, MARK_SIZE, &black);
      draw_text (cr, "Sans 8px", chess_name_grade (grade), x + COLUMN_WIDTH, y,
                 KEY_WIDTH - COLUMN_WIDTH);
    }
}

static void
draw_page (gpointer data, int page, cairo_t *cr)
{
  Table *self = data;
  ChessClass *class = self->class;
  double width = self->width, height = self->height;
  Plan plan = make_plan (class, width, height);
  int first_skill = page % plan.across * plan.columns, first_pupil = page / plan.across * plan.rows;
  int n_skills = MIN (plan.columns, plan.n_skills - first_skill);
  g_autoptr (PangoLayout) layout = create_layout (cr, "Sans 8px");
  g_autofree char *date = chess_name_date (g_get_real_time () / G_USEC_PER_SEC);
  g_autofree char *title = g_strdup_printf ("%s · %s", chess_class_get_name (class), date);

  gdk_cairo_set_source_rgba (cr, &black);
  draw_text (cr, "Sans Bold 14px", title, MARGIN, MARGIN + TITLE_HEIGHT / 4.0, width - 2 * MARGIN);
  for (int i = 0; i < n_skills; i++)
    chess_paint_heading (cr, layout, plan.skills[first_skill + i], locate_column (i), TABLE_TOP - 4,
                         HEADINGS_HEIGHT);
  for (int i = 0; i < plan.rows && first_pupil + i < plan.n_pupils; i++)
    {
      g_autoptr (ChessPupil) pupil =
          g_list_model_get_item (chess_class_get_pupils (class), first_pupil + i);

      draw_row (cr, pupil, plan.skills + first_skill, n_skills, TABLE_TOP + i * ROW_HEIGHT);
    }
  draw_key (cr, height - MARGIN - MARK_SIZE / 2.0);
}

static void
table_free (gpointer data)
{
  Table *self = data;

  g_object_unref (self->class);
  g_free (self->title);
  g_free (self);
}

ChessPrintout
chess_printout_of_class (ChessClass *class)
{
  Table *self = g_new0 (Table, 1);

  self->class = g_object_ref (class);
  self->title = g_strdup (chess_class_get_name (class));
  return (ChessPrintout){ self->title, self, paginate, draw_page, table_free, .landscape = TRUE };
}
