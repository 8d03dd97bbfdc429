#include "model/score-list.h"

#include "base/list-model.h"

struct _ChessScoreList
{
  GObject parent_instance;

  ChessHistory *history; /* NULL at first */
  GPtrArray *entries;
  gboolean figurines;
};

CHESS_DEFINE_LIST_MODEL_INIT (ChessScoreList, entries, CHESS_TYPE_SCORE_ENTRY)

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessScoreList,
                               chess_score_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
chess_score_list_finalize (GObject *object)
{
  ChessScoreList *self = CHESS_SCORE_LIST (object);

  g_clear_pointer (&self->history, chess_history_free);
  g_ptr_array_unref (self->entries);

  G_OBJECT_CLASS (chess_score_list_parent_class)->finalize (object);
}

static void
chess_score_list_class_init (ChessScoreListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_score_list_finalize;
}

static void
chess_score_list_init (ChessScoreList *self)
{
  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
}

ChessScoreList *
chess_score_list_new (void)
{
  return g_object_new (CHESS_TYPE_SCORE_LIST, NULL);
}

static void
append_move (ChessScoreList *self, int ply)
{
  const ChessSetup *setup = &chess_history_get_position (self->history, ply)->setup;
  ChessMove move = chess_history_get_move (self->history, ply);

  if (ply == 0 && setup->turn == CHESS_BLACK)
    g_ptr_array_add (self->entries, chess_score_entry_new (setup, CHESS_NO_MOVE, FALSE));
  g_ptr_array_add (self->entries, chess_score_entry_new (setup, move, self->figurines));
}

void
chess_score_list_set_history (ChessScoreList *self, const ChessHistory *history)
{
  guint kept, removed;
  int shared;

  g_return_if_fail (CHESS_IS_SCORE_LIST (self));
  g_return_if_fail (history != NULL);

  shared = self->history != NULL ? chess_history_count_shared (self->history, history) : 0;
  kept = shared > 0 ? chess_score_list_get_position (self, shared) : 0;
  removed = self->entries->len - kept;
  g_ptr_array_set_size (self->entries, (int) kept);

  g_clear_pointer (&self->history, chess_history_free);
  self->history = chess_history_dup (history);
  for (int ply = shared; ply < chess_history_get_length (history); ply++)
    append_move (self, ply);

  if (removed > 0 || self->entries->len > kept)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, removed, self->entries->len - kept);
}

int
chess_score_list_get_length (ChessScoreList *self)
{
  g_return_val_if_fail (CHESS_IS_SCORE_LIST (self), 0);

  return self->history != NULL ? chess_history_get_length (self->history) : 0;
}

guint
chess_score_list_get_position (ChessScoreList *self, int ply)
{
  g_return_val_if_fail (CHESS_IS_SCORE_LIST (self) && self->history != NULL, 0);

  return ply + (chess_history_get_position (self->history, 0)->setup.turn == CHESS_BLACK);
}

void
chess_score_list_set_figurines (ChessScoreList *self, gboolean figurines)
{
  g_return_if_fail (CHESS_IS_SCORE_LIST (self));

  self->figurines = figurines;
  for (guint i = 0; i < self->entries->len; i++)
    chess_score_entry_set_figurines (self->entries->pdata[i], figurines);
}

void
chess_score_list_annotate (ChessScoreList *self, int ply, const char *glyph, const char *style)
{
  g_return_if_fail (ply >= 0 && ply < chess_score_list_get_length (self));

  chess_score_entry_annotate (self->entries->pdata[chess_score_list_get_position (self, ply)],
                              glyph, style);
}
