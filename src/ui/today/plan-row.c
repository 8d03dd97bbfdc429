#include "ui/today/plan-row.h"

#include <glib/gi18n.h>

#include "ui/widgets/picture.h"
#include "ui/widgets/portrait.h"
#include "ui/widgets/style.h"

#define PICTURE_SIZE 40

struct _ChessPlanRow
{
  GtkListBoxRow parent_instance;

  GtkImage *symbol;
  GtkLabel *title, *reason, *count;
};

G_DEFINE_FINAL_TYPE (ChessPlanRow, chess_plan_row, GTK_TYPE_LIST_BOX_ROW)

static const char *const icon_names[] = {
  [CHESS_TASK_PRACTICE] = "view-refresh-symbolic",
  [CHESS_TASK_PUZZLES] = "ficheall-puzzles-symbolic",
  [CHESS_TASK_HOMEWORK] = "ficheall-learn-symbolic",
};

static void
chess_plan_row_class_init (ChessPlanRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/today/plan-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPlanRow, symbol);
  gtk_widget_class_bind_template_child (widget_class, ChessPlanRow, title);
  gtk_widget_class_bind_template_child (widget_class, ChessPlanRow, reason);
  gtk_widget_class_bind_template_child (widget_class, ChessPlanRow, count);
}

static void
chess_plan_row_init (ChessPlanRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chess_plan_row_show (ChessPlanRow *self, const ChessTask *task, gboolean is_next)
{
  gboolean pictured = task->stop != NULL || task->kind == CHESS_TASK_GAME;
  gboolean done = chess_task_is_done (task);
  g_autofree char *count = g_strdup_printf (_ ("%1$d of %2$d"), task->count, task->goal);

  gtk_image_set_pixel_size (self->symbol, pictured ? PICTURE_SIZE : -1);
  if (task->stop != NULL)
    chess_show_stop_picture (self->symbol, task->stop);
  else if (task->kind == CHESS_TASK_GAME)
    chess_show_portrait (self->symbol, &(ChessSeat){ CHESS_SEAT_LEVEL, task->opponent },
                         CHESS_BLACK);
  else
    gtk_image_set_from_icon_name (self->symbol, icon_names[task->kind]);
  gtk_label_set_text (self->title, chess_task_get_title (task));
  gtk_label_set_text (self->reason, task->reason);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), !done);
  gtk_label_set_text (self->count, count);
  gtk_widget_set_visible (GTK_WIDGET (self->count), task->count > 0 && !done);

  chess_set_css_class (self, "pictured", pictured);
  chess_set_css_class (self, "done", done);
  chess_set_css_class (self, "next", is_next);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  chess_task_get_title (task), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  done ? "" : task->reason, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_CHECKED, done, -1);
}
