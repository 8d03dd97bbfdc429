/* The games of an index that match a search, as a list model. */

#include "pgn/entry-list.h"

#include "words/fold.h"

#define SLICE_TIME (4 * G_TIME_SPAN_MILLISECOND)
#define MAX_WORDS 16

/* A list view builds and measures its first two hundred rows or so as soon as it has them, seen or
 * not, so it is given those a few at a time. */
#define BUILT_ROWS 256
#define ROWS_PER_SLICE 16

struct _ChessPgnEntryList
{
  GObject parent_instance;

  ChessPgnIndex *index;
  GArray *positions;
  GStrv words;
  GHashTable *matches; /* from each of the index's strings to a bit for each word that it holds */
  guint n_searched;
  guint source;
};

static void chess_pgn_entry_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessPgnEntryList,
                               chess_pgn_entry_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      chess_pgn_entry_list_model_init))

static guint settled_signal;

/* A result is shown as ½–½, and may be typed so. */
static char *
fold (const char *text)
{
  g_autofree char *plain = chess_fold_text (text);
  GString *bare = g_string_new (plain);

  g_string_replace (bare, "–", "-", 0);
  g_string_replace (bare, "⁄", "/", 0);
  return g_string_free (bare, FALSE);
}

static guint
match_words (ChessPgnEntryList *self, const char *text)
{
  g_autofree char *folded = NULL;
  gpointer known;
  guint found = 0;

  if (g_hash_table_lookup_extended (self->matches, text, NULL, &known))
    return GPOINTER_TO_UINT (known);
  folded = fold (text);
  for (int i = 0; self->words[i] != NULL; i++)
    found |= (guint) (strstr (folded, self->words[i]) != NULL) << i;
  g_hash_table_insert (self->matches, (gpointer) text, GUINT_TO_POINTER (found));
  return found;
}

static gboolean
matches (ChessPgnEntryList *self, const ChessPgnEntry *entry)
{
  return self->words[0] == NULL ||
         (match_words (self, entry->white) | match_words (self, entry->black) |
          match_words (self, entry->event) | match_words (self, entry->date) |
          match_words (self, entry->opening) | match_words (self, entry->eco) |
          match_words (self, chess_result_to_string (entry->result))) ==
             (1U << g_strv_length (self->words)) - 1;
}

/* Returns whether there is more to do. */
static gboolean
search_slice (ChessPgnEntryList *self, guint n_removed)
{
  gint64 deadline = g_get_monotonic_time () + SLICE_TIME;
  guint length = chess_pgn_index_get_length (self->index), old = self->positions->len;
  guint most = old < BUILT_ROWS ? old + ROWS_PER_SLICE : G_MAXUINT;

  for (; self->n_searched < length && self->positions->len < most &&
         g_get_monotonic_time () < deadline;
       self->n_searched++)
    if (matches (self, chess_pgn_index_get_entry (self->index, self->n_searched)))
      g_array_append_val (self->positions, self->n_searched);
  if (n_removed > 0 || self->positions->len > old)
    g_list_model_items_changed (G_LIST_MODEL (self), old, n_removed, self->positions->len - old);
  if (self->n_searched == length)
    g_signal_emit (self, settled_signal, 0);
  return self->n_searched < length;
}

static gboolean
idle_cb (gpointer data)
{
  ChessPgnEntryList *self = data;

  if (search_slice (self, 0))
    return G_SOURCE_CONTINUE;
  self->source = 0;
  return G_SOURCE_REMOVE;
}

static void
resume (ChessPgnEntryList *self, guint n_removed)
{
  if (search_slice (self, n_removed) && self->source == 0)
    self->source = g_idle_add (idle_cb, self);
}

static void
grown_cb (ChessPgnEntryList *self)
{
  resume (self, 0);
}

static void
saved_cb (ChessPgnEntryList *self, guint position)
{
  for (guint row = 0; row < self->positions->len; row++)
    if (g_array_index (self->positions, guint, row) == position)
      g_list_model_items_changed (G_LIST_MODEL (self), row, 1, 1);
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return CHESS_PGN_ENTRY_LIST (model)->positions->len;
}

static gpointer
get_item (GListModel *model, guint row)
{
  return row < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
chess_pgn_entry_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
chess_pgn_entry_list_finalize (GObject *object)
{
  ChessPgnEntryList *self = CHESS_PGN_ENTRY_LIST (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_object_unref (self->index);
  g_array_unref (self->positions);
  g_strfreev (self->words);
  g_hash_table_unref (self->matches);

  G_OBJECT_CLASS (chess_pgn_entry_list_parent_class)->finalize (object);
}

static void
chess_pgn_entry_list_class_init (ChessPgnEntryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_pgn_entry_list_finalize;

  settled_signal = g_signal_new ("settled", CHESS_TYPE_PGN_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_pgn_entry_list_init (ChessPgnEntryList *self)
{
  self->positions = g_array_new (FALSE, FALSE, sizeof (guint));
  self->matches = g_hash_table_new (NULL, NULL);
}

ChessPgnEntryList *
chess_pgn_entry_list_new (ChessPgnIndex *index)
{
  ChessPgnEntryList *self = g_object_new (CHESS_TYPE_PGN_ENTRY_LIST, NULL);

  self->index = g_object_ref (index);
  g_signal_connect_object (index, "grown", G_CALLBACK (grown_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (index, "saved", G_CALLBACK (saved_cb), self, G_CONNECT_SWAPPED);
  chess_pgn_entry_list_search (self, "");
  return self;
}

void
chess_pgn_entry_list_search (ChessPgnEntryList *self, const char *text)
{
  g_autofree char *folded = fold (text);
  guint n_removed = self->positions->len;

  g_strfreev (self->words);
  self->words = g_strsplit (folded, " ", MAX_WORDS);
  g_hash_table_remove_all (self->matches);
  g_array_set_size (self->positions, 0);
  self->n_searched = 0;
  resume (self, n_removed);
}

guint
chess_pgn_entry_list_get_position (ChessPgnEntryList *self, guint row)
{
  g_return_val_if_fail (row < self->positions->len, 0);

  return g_array_index (self->positions, guint, row);
}
