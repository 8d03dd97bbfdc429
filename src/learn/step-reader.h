/* Reads one step of a lesson file. */

#pragma once

#include "learn/section.h"

G_BEGIN_DECLS

/* Fills in @step. Where @section has no text it repeats the task of @model, an earlier step that
 * may be NULL. */
gboolean chess_read_step (const ChessSection *section,
                          const ChessSection *model,
                          gboolean in_placement,
                          ChessStep *step,
                          GError **error);

/* Replaces @skills with those that a lesson or a step names, if it names any. */
gboolean chess_read_skills (const ChessSection *section, ChessSkillSet *skills, GError **error);

G_END_DECLS
