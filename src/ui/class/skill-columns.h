/* The columns of the table of pupils: which skills they are, and, as an adjustment, how far they
 * are scrolled. They run left to right in every language. "changed" also tells of a new set of
 * skills. */

#pragma once

#include <gtk/gtk.h>

#include "core/skill.h"

G_BEGIN_DECLS

#define CHESS_SKILL_COLUMN_WIDTH 28

#define CHESS_TYPE_SKILL_COLUMNS (chess_skill_columns_get_type ())
G_DECLARE_FINAL_TYPE (ChessSkillColumns, chess_skill_columns, CHESS, SKILL_COLUMNS, GtkAdjustment)

ChessSkillColumns *chess_skill_columns_new (void);

ChessSkillSet chess_skill_columns_get (ChessSkillColumns *self);
void chess_skill_columns_set (ChessSkillColumns *self, ChessSkillSet skills);
void chess_skill_columns_add (ChessSkillColumns *self, ChessSkillSet skills);

/* @width is what there is room to show, and @margin what must follow the last column. */
void chess_skill_columns_fit (ChessSkillColumns *self, double width, double margin);

/* Where the middle of @skill's column is shown. */
double chess_skill_columns_locate (ChessSkillColumns *self, ChessSkill skill);

G_END_DECLS
