#include "model/game-list.h"

#include "store/game-rows.h"

struct _ChessGameList
{
  GListModel *owner;
  GPtrArray *summaries;
  GHashTable *items; /* from an id to its item, which is not held */
};

static gboolean
is_item (gpointer id, gpointer item, gpointer gone)
{
  return item == gone;
}

static void
item_gone (gpointer data, GObject *item)
{
  ChessGameList *self = data;

  g_hash_table_foreach_remove (self->items, is_item, item);
}

static void
forget_item (gpointer id, gpointer item, gpointer self)
{
  g_object_weak_unref (item, item_gone, self);
}

ChessGameList *
chess_game_list_new (GListModel *owner)
{
  ChessGameList *self = g_new0 (ChessGameList, 1);

  self->owner = owner;
  self->summaries = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_record_free);
  self->items = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
chess_game_list_free (ChessGameList *self)
{
  g_hash_table_foreach (self->items, forget_item, self);
  g_hash_table_unref (self->items);
  g_ptr_array_unref (self->summaries);
  g_free (self);
}

guint
chess_game_list_get_length (ChessGameList *self)
{
  return self->summaries->len;
}

ChessGameItem *
chess_game_list_dup_item (ChessGameList *self,
                          guint position,
                          ChessStore *store,
                          const ChessProfile *learner)
{
  const ChessRecord *summary;
  ChessGameItem *item;

  if (position >= self->summaries->len)
    return NULL;

  summary = self->summaries->pdata[position];
  item = g_hash_table_lookup (self->items, summary->id);
  if (item != NULL)
    return g_object_ref (item);

  item = chess_game_item_new (store, learner, summary);
  g_object_weak_ref (G_OBJECT (item), item_gone, self);
  g_hash_table_insert (self->items, g_strdup (summary->id), item);
  return item;
}

static gboolean
has_id (gconstpointer summary, gconstpointer id)
{
  return g_str_equal (((const ChessRecord *) summary)->id, id);
}

gboolean
chess_game_list_contains (ChessGameList *self, const char *id)
{
  return g_ptr_array_find_with_equal_func (self->summaries, id, has_id, NULL);
}

static gboolean
is_same (const ChessRecord *a, const ChessRecord *b)
{
  return g_str_equal (a->id, b->id);
}

static void
refresh_item (gpointer id, gpointer item, gpointer data)
{
  chess_game_item_update (item, NULL);
}

void
chess_game_list_replace (ChessGameList *self, GPtrArray *summaries)
{
  g_autoptr (GPtrArray) old = self->summaries;
  guint shorter = MIN (old->len, summaries->len), head = 0, tail = 0;

  while (head < shorter && is_same (old->pdata[head], summaries->pdata[head]))
    head++;
  while (head + tail < shorter &&
         is_same (old->pdata[old->len - 1 - tail], summaries->pdata[summaries->len - 1 - tail]))
    tail++;

  self->summaries = summaries;
  g_hash_table_foreach (self->items, refresh_item, NULL);
  if (head + tail < MAX (old->len, summaries->len))
    g_list_model_items_changed (self->owner, head, old->len - head - tail,
                                summaries->len - head - tail);
}

static gboolean
is_newer (const ChessRecord *a, const ChessRecord *b)
{
  return a->started != b->started ? a->started > b->started : strcmp (a->id, b->id) > 0;
}

void
chess_game_list_update (ChessGameList *self, const ChessRecord *record)
{
  ChessGameItem *item = g_hash_table_lookup (self->items, record->id);
  ChessRecord *summary = chess_record_dup_summary (record);
  guint position = 0;

  if (item != NULL)
    chess_game_item_update (item, record);

  if (g_ptr_array_find_with_equal_func (self->summaries, record->id, has_id, &position))
    {
      chess_record_free (self->summaries->pdata[position]);
      self->summaries->pdata[position] = summary;
      return;
    }

  while (position < self->summaries->len && is_newer (self->summaries->pdata[position], summary))
    position++;
  g_ptr_array_insert (self->summaries, (int) position, summary);
  g_list_model_items_changed (self->owner, position, 0, 1);
}

void
chess_game_list_remove (ChessGameList *self, const char *id)
{
  guint position;

  if (!g_ptr_array_find_with_equal_func (self->summaries, id, has_id, &position))
    return;

  g_ptr_array_remove_index (self->summaries, position);
  g_list_model_items_changed (self->owner, position, 1, 0);
}
