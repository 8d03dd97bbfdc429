/* What the model does with a learner. */

#pragma once

#include "model/learner.h"

G_BEGIN_DECLS

/* Both take @profile. Reloading makes the learner what the store now says, and stores nothing. */
ChessLearner *chess_learner_new (ChessStore *store, ChessProfile *profile);
void chess_learner_reload (ChessLearner *self, ChessProfile *profile);

void chess_learner_set_current (ChessLearner *self, gboolean current);

/* Deletes their work. Whoever still holds them can store no more of it. */
void chess_learner_delete (ChessLearner *self);

G_END_DECLS
