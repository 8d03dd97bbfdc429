#include "ui/class/pupil-row.h"

#include <glib/gi18n.h>

#include "ui/class/row-layout.h"
#include "ui/profiles/avatar.h"
#include "ui/widgets/style.h"

struct _ChessPupilRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *claim;
  ChessAvatar *avatar;
  GtkLabel *name, *when, *stuck;
  AdwBin *grades;

  ChessMeeting *meeting;
  ChessPupil *pupil;
  ChessSkillColumns *columns;
};

G_DEFINE_FINAL_TYPE (ChessPupilRow, chess_pupil_row, GTK_TYPE_LIST_BOX_ROW)

static void
update (ChessPupilRow *self)
{
  ChessReport report = chess_report_of (self->pupil);
  gboolean present = chess_pupil_is_present (self->pupil);
  g_autofree char *when =
      present ? g_strdup (_ ("In the room")) : chess_report_describe_last_work (self->pupil);
  g_autofree char *stuck = chess_report_describe_stuck (&report);
  g_autofree char *description = g_strjoin (". ", when, stuck, NULL);

  chess_avatar_set_look (self->avatar, chess_pupil_get_look (self->pupil));
  gtk_label_set_label (self->name, chess_pupil_get_name (self->pupil));
  gtk_label_set_label (self->when, when);
  chess_set_css_class (self->when, "present", present);
  chess_set_css_class (self->when, "dim-label", !present);
  gtk_label_set_label (self->stuck, stuck);
  gtk_widget_set_visible (GTK_WIDGET (self->stuck), stuck != NULL);
  gtk_widget_set_visible (self->claim, chess_pupil_is_claimed (self->pupil));
  chess_skill_columns_add (self->columns, report.begun);
  chess_skill_strip_set_report (CHESS_SKILL_STRIP (adw_bin_get_child (self->grades)), &report);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  chess_pupil_get_name (self->pupil),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
accept_cb (ChessPupilRow *self)
{
  chess_meeting_answer_claim (self->meeting, self->pupil, TRUE);
}

static void
refuse_cb (ChessPupilRow *self)
{
  chess_meeting_answer_claim (self->meeting, self->pupil, FALSE);
}

static void
chess_pupil_row_dispose (GObject *object)
{
  ChessPupilRow *self = CHESS_PUPIL_ROW (object);

  g_clear_object (&self->columns);
  g_clear_object (&self->pupil);
  g_clear_object (&self->meeting);

  G_OBJECT_CLASS (chess_pupil_row_parent_class)->dispose (object);
}

static void
chess_pupil_row_class_init (ChessPupilRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_pupil_row_dispose;

  g_type_ensure (CHESS_TYPE_AVATAR);
  g_type_ensure (CHESS_TYPE_ROW_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/class/pupil-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPupilRow, claim);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilRow, name);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilRow, when);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilRow, stuck);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilRow, grades);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
  gtk_widget_class_bind_template_callback (widget_class, refuse_cb);
}

static void
chess_pupil_row_init (ChessPupilRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_pupil_row_new (ChessMeeting *meeting, ChessPupil *pupil, ChessSkillColumns *columns)
{
  ChessPupilRow *self = g_object_new (CHESS_TYPE_PUPIL_ROW, NULL);

  self->meeting = g_object_ref (meeting);
  self->pupil = g_object_ref (pupil);
  self->columns = g_object_ref (columns);
  adw_bin_set_child (self->grades, chess_skill_strip_new (columns));
  g_signal_connect_object (pupil, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pupil, "work-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
