/* Asks a learner for their name, without standing in their way. It shows itself once they have done
 * a lesson, and goes for good when they answer or skip it. */

#pragma once

#include <adwaita.h>

#include "model/learner.h"

G_BEGIN_DECLS

#define CHESS_TYPE_NAME_PROMPT (chess_name_prompt_get_type ())
G_DECLARE_FINAL_TYPE (ChessNamePrompt, chess_name_prompt, CHESS, NAME_PROMPT, AdwBin)

GtkWidget *chess_name_prompt_new (ChessLearner *learner);

G_END_DECLS
