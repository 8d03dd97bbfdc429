#include "model/opponent-list.h"

#include "engine/opponents.h"
#include "game/engines.h"

struct _ChessOpponentList
{
  GObject parent_instance;

  ChessLibrary *library;
  GSettings *settings;
  GPtrArray *items;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessOpponentList,
                               chess_opponent_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *list)
{
  return CHESS_TYPE_OPPONENT_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  return CHESS_OPPONENT_LIST (list)->items->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  GPtrArray *items = CHESS_OPPONENT_LIST (list)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static ChessScore
get_score (ChessOpponentList *self, guint position)
{
  return chess_library_get_score (self->library,
                                  chess_opponent_item_get_seat (self->items->pdata[position]));
}

/* The one to try next is just above the strongest that has been beaten. */
static void
update_scores (ChessOpponentList *self)
{
  guint next = G_MAXUINT;

  for (guint i = 0; i < CHESS_OPPONENT_STRONGEST; i++)
    if (get_score (self, i).won > 0)
      next = i + 1;
  for (guint i = 0; i < self->items->len; i++)
    chess_opponent_item_set_score (self->items->pdata[i], get_score (self, i), i == next);
}

static void
update_engines (ChessOpponentList *self)
{
  g_autoptr (GArray) engines = chess_engines_list (self->settings);
  guint removed = self->items->len - CHESS_N_OPPONENTS;

  g_ptr_array_set_size (self->items, CHESS_N_OPPONENTS);
  for (guint i = 0; i < engines->len; i++)
    g_ptr_array_add (self->items, chess_opponent_item_new (&g_array_index (engines, ChessSeat, i)));
  update_scores (self);
  g_list_model_items_changed (G_LIST_MODEL (self), CHESS_N_OPPONENTS, removed, engines->len);
}

static void
chess_opponent_list_finalize (GObject *object)
{
  ChessOpponentList *self = CHESS_OPPONENT_LIST (object);

  g_object_unref (self->library);
  g_object_unref (self->settings);
  g_ptr_array_unref (self->items);

  G_OBJECT_CLASS (chess_opponent_list_parent_class)->finalize (object);
}

static void
chess_opponent_list_class_init (ChessOpponentListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_opponent_list_finalize;
}

static void
chess_opponent_list_init (ChessOpponentList *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  for (int i = 0; i < CHESS_N_OPPONENTS; i++)
    g_ptr_array_add (self->items, chess_opponent_item_new (&(ChessSeat){ CHESS_SEAT_LEVEL, i }));
}

ChessOpponentList *
chess_opponent_list_new (ChessLibrary *library, GSettings *settings)
{
  ChessOpponentList *self = g_object_new (CHESS_TYPE_OPPONENT_LIST, NULL);

  self->library = g_object_ref (library);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (library, "scores-changed", G_CALLBACK (update_scores), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::engines", G_CALLBACK (update_engines), self,
                           G_CONNECT_SWAPPED);
  update_engines (self);
  return self;
}

const ChessSeat *
chess_opponent_list_get_chosen (ChessOpponentList *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, "opponent");

  for (guint i = 0; i < self->items->len; i++)
    if (g_str_equal (chess_opponent_item_get_id (self->items->pdata[i]), id))
      return chess_opponent_item_get_seat (self->items->pdata[i]);
  return chess_opponent_item_get_seat (self->items->pdata[0]);
}
