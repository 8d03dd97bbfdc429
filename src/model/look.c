#include "model/look.h"

/* The two counts share no factor, so counting up goes through every pair. */
#define N_LOOKS (CHESS_N_ROLES * CHESS_N_LOOK_COLORS)

typedef struct
{
  guint count;
  gboolean looks[N_LOOKS], roles[CHESS_N_ROLES], colors[CHESS_N_LOOK_COLORS];
} Taken;

static ChessLook
get_look (guint index)
{
  return (ChessLook){ index % CHESS_N_ROLES, (int) (index % CHESS_N_LOOK_COLORS) };
}

static gboolean
is_free (const Taken *taken, guint index)
{
  ChessLook look = get_look (index);

  if (taken->count < CHESS_N_ROLES)
    return !taken->roles[look.role] && !taken->colors[look.color];
  return !taken->looks[index];
}

static ChessLook
take (Taken *taken, const char *identity)
{
  guint index = g_str_hash (identity) % N_LOOKS;
  ChessLook look;

  if (taken->count == N_LOOKS)
    *taken = (Taken){ 0 };
  while (!is_free (taken, index))
    index = (index + 1) % N_LOOKS;

  look = get_look (index);
  taken->looks[index] = taken->roles[look.role] = taken->colors[look.color] = TRUE;
  taken->count++;
  return look;
}

ChessLook
chess_look_for_identity (const char *identity)
{
  return take (&(Taken){ 0 }, identity);
}

ChessLook
chess_look_among (GListModel *learners, ChessLearner *learner)
{
  Taken taken = { 0 };

  for (guint i = 0; i < g_list_model_get_n_items (learners); i++)
    {
      g_autoptr (ChessLearner) other = g_list_model_get_item (learners, i);

      if (other == learner)
        break;
      take (&taken, chess_learner_get_profile (other)->identity);
    }
  return take (&taken, chess_learner_get_profile (learner)->identity);
}
