#include "ui/class/skill-columns.h"

struct _ChessSkillColumns
{
  GtkAdjustment parent_instance;

  ChessSkillSet skills;
  double margin;
};

G_DEFINE_FINAL_TYPE (ChessSkillColumns, chess_skill_columns, GTK_TYPE_ADJUSTMENT)

static void
chess_skill_columns_class_init (ChessSkillColumnsClass *klass)
{
}

static void
chess_skill_columns_init (ChessSkillColumns *self)
{
}

ChessSkillColumns *
chess_skill_columns_new (void)
{
  return g_object_ref_sink (g_object_new (CHESS_TYPE_SKILL_COLUMNS, NULL));
}

ChessSkillSet
chess_skill_columns_get (ChessSkillColumns *self)
{
  return self->skills;
}

void
chess_skill_columns_set (ChessSkillColumns *self, ChessSkillSet skills)
{
  if (self->skills == skills)
    return;

  self->skills = skills;
  chess_skill_columns_fit (self, gtk_adjustment_get_page_size (GTK_ADJUSTMENT (self)),
                           self->margin);
  g_signal_emit_by_name (self, "changed");
}

void
chess_skill_columns_add (ChessSkillColumns *self, ChessSkillSet skills)
{
  chess_skill_columns_set (self, self->skills | skills);
}

static double
measure (ChessSkillSet skills)
{
  return __builtin_popcountll (skills) * CHESS_SKILL_COLUMN_WIDTH;
}

void
chess_skill_columns_fit (ChessSkillColumns *self, double width, double margin)
{
  GtkAdjustment *adjustment = GTK_ADJUSTMENT (self);

  self->margin = margin;
  gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0,
                            MAX (measure (self->skills) + margin, width), CHESS_SKILL_COLUMN_WIDTH,
                            width, width);
}

double
chess_skill_columns_locate (ChessSkillColumns *self, ChessSkill skill)
{
  return measure (self->skills & (chess_skill_set_of (skill) - 1)) +
         CHESS_SKILL_COLUMN_WIDTH / 2.0 - gtk_adjustment_get_value (GTK_ADJUSTMENT (self));
}
