#include "model/learner-list.h"

#include "model/learner-private.h"
#include "store/learner-rows.h"
#include "store/learners.h"

struct _ChessLearnerList
{
  ChessStore *store;
  GListStore *learners;
  char *stand_in, *heir;
};

ChessLearnerList *
chess_learner_list_new (ChessStore *store)
{
  ChessLearnerList *self = g_new0 (ChessLearnerList, 1);

  self->store = g_object_ref (store);
  self->learners = g_list_store_new (CHESS_TYPE_LEARNER);
  return self;
}

void
chess_learner_list_free (ChessLearnerList *self)
{
  g_object_unref (self->learners);
  g_object_unref (self->store);
  g_free (self->stand_in);
  g_free (self->heir);
  g_free (self);
}

GListModel *
chess_learner_list_get_model (ChessLearnerList *self)
{
  return G_LIST_MODEL (self->learners);
}

guint
chess_learner_list_count (ChessLearnerList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->learners));
}

ChessLearner *
chess_learner_list_get (ChessLearnerList *self, guint position)
{
  g_autoptr (ChessLearner) learner =
      g_list_model_get_item (G_LIST_MODEL (self->learners), position);

  return learner;
}

ChessLearner *
chess_learner_list_find_id (ChessLearnerList *self, const char *id)
{
  ChessLearner *learner;

  for (guint i = 0; (learner = chess_learner_list_get (self, i)) != NULL; i++)
    if (g_strcmp0 (chess_learner_get_id (learner), id) == 0)
      break;
  return learner;
}

ChessLearner *
chess_learner_list_find_identity (ChessLearnerList *self, const char *identity)
{
  ChessLearner *learner;

  for (guint i = 0; (learner = chess_learner_list_get (self, i)) != NULL; i++)
    if (g_str_equal (chess_learner_get_profile (learner)->identity, identity))
      break;
  return learner;
}

gboolean
chess_learner_list_contains (ChessLearnerList *self, ChessLearner *learner)
{
  return g_list_store_find (self->learners, learner, NULL);
}

/* Takes @profile. */
static ChessLearner *
append (ChessLearnerList *self, ChessProfile *profile)
{
  g_autoptr (ChessLearner) learner = chess_learner_new (self->store, profile);

  g_list_store_append (self->learners, learner);
  return learner;
}

ChessLearner *
chess_learner_list_create (ChessLearnerList *self, const char *name, const char *language)
{
  ChessProfile *profile = chess_profile_new (NULL, NULL, name, language);

  chess_store_save_name (self->store, profile);
  return append (self, profile);
}

void
chess_learner_list_delete (ChessLearnerList *self, ChessLearner *learner)
{
  g_autoptr (ChessLearner) held = g_object_ref (learner);
  guint position;

  /* First, so that whoever writes their files has stopped before those are removed. */
  if (g_list_store_find (self->learners, learner, &position))
    g_list_store_remove (self->learners, position);
  chess_learner_delete (held);
}

void
chess_learner_list_set_heir (ChessLearnerList *self, const char *stand_in, const char *heir)
{
  g_free (self->stand_in);
  g_free (self->heir);
  self->stand_in = g_strdup (stand_in);
  self->heir = g_strdup (heir);
}

void
chess_learner_list_drop_absent (ChessLearnerList *self,
                                GPtrArray *profiles,
                                ChessLearner *current,
                                ChessLearner *next)
{
  for (guint i = chess_learner_list_count (self); i > 0; i--)
    {
      ChessLearner *learner = chess_learner_list_get (self, i - 1);

      if (learner != current && learner != next &&
          chess_profiles_find (profiles, chess_learner_get_profile (learner)->identity) == NULL)
        g_list_store_remove (self->learners, i - 1);
    }
}

ChessLearner *
chess_learner_list_take_in (ChessLearnerList *self, GPtrArray *profiles)
{
  ChessLearner *stand_in = NULL;

  while (profiles->len > 0)
    {
      ChessProfile *profile = g_ptr_array_steal_index (profiles, 0);
      ChessLearner *known = chess_learner_list_find_identity (self, profile->identity);

      if (known == NULL && g_strcmp0 (profile->identity, self->heir) == 0)
        known = stand_in = chess_learner_list_find_identity (self, self->stand_in);
      if (known != NULL)
        chess_learner_reload (known, profile);
      else
        append (self, profile);
    }
  return stand_in;
}
