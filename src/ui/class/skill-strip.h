/* The cells of one row of the table of pupils, or its headings. They are drawn, since forty pupils
 * by sixty skills would be thousands of widgets. */

#pragma once

#include "class/report.h"
#include "ui/class/skill-columns.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SKILL_STRIP (chess_skill_strip_get_type ())
G_DECLARE_FINAL_TYPE (ChessSkillStrip, chess_skill_strip, CHESS, SKILL_STRIP, GtkDrawingArea)

GtkWidget *chess_skill_strip_new (ChessSkillColumns *columns);
void chess_skill_strip_set_report (ChessSkillStrip *self, const ChessReport *report);

/* It tells @columns how much room there is. */
GtkWidget *chess_skill_strip_new_headings (ChessSkillColumns *columns);

/* One mark, for the key. */
GtkWidget *chess_grade_mark_new (ChessGrade grade);

G_END_DECLS
