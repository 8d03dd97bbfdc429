/* The names of the skills. */

#pragma once

#include <glib.h>

#include "core/skill.h"

G_BEGIN_DECLS

/* Translated, and fit for a heading: "The fork". NULL for CHESS_SKILL_NONE. */
const char *chess_name_skill (ChessSkill skill);

G_END_DECLS
