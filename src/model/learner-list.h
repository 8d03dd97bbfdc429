/* The learners of this computer, oldest first, kept in step with those that the store has. */

#pragma once

#include "model/learner.h"

G_BEGIN_DECLS

typedef struct _ChessLearnerList ChessLearnerList;

ChessLearnerList *chess_learner_list_new (ChessStore *store);
void chess_learner_list_free (ChessLearnerList *self);

/* Of ChessLearner. */
GListModel *chess_learner_list_get_model (ChessLearnerList *self);
guint chess_learner_list_count (ChessLearnerList *self);

/* Each lends a learner, or gives NULL. */
ChessLearner *chess_learner_list_get (ChessLearnerList *self, guint position);
ChessLearner *chess_learner_list_find_id (ChessLearnerList *self, const char *id);
ChessLearner *chess_learner_list_find_identity (ChessLearnerList *self, const char *identity);

gboolean chess_learner_list_contains (ChessLearnerList *self, ChessLearner *learner);

/* Stores a new learner, and lends them. @name may be NULL. */
ChessLearner *
chess_learner_list_create (ChessLearnerList *self, const char *name, const char *language);

/* With all their work. */
void chess_learner_list_delete (ChessLearnerList *self, ChessLearner *learner);

/* The learner who was made while the database could not be read has turned out to be its @heir.
 * Both are identities. */
void chess_learner_list_set_heir (ChessLearnerList *self, const char *stand_in, const char *heir);

/* Drops those whom another program has deleted, and who are therefore not in @profiles. @current
 * and @next, which may be NULL, stay: they come back with their work. */
void chess_learner_list_drop_absent (ChessLearnerList *self,
                                     GPtrArray *profiles,
                                     ChessLearner *current,
                                     ChessLearner *next);

/* Takes @profiles' members, and updates or adds a learner for each. Lends the stand-in, if one has
 * thereby become their heir. */
ChessLearner *chess_learner_list_take_in (ChessLearnerList *self, GPtrArray *profiles);

G_END_DECLS
