#include "model/opponent-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/list-model.h"
#include "engine/opponents.h"
#include "game/engines.h"

struct _ChessOpponentList
{
  GObject parent_instance;

  ChessLibrary *library;
  GSettings *settings;
  GPtrArray *items;
  char *chosen_id; /* NULL follows the suggestion */
};

CHESS_DEFINE_LIST_MODEL_INIT (ChessOpponentList, items, CHESS_TYPE_OPPONENT_ITEM)

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessOpponentList,
                               chess_opponent_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_CHOSEN_ID = 1,
  PROP_CHOSEN,
  PROP_STANDING,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static ChessOpponentItem *
find_item (ChessOpponentList *self, const char *id)
{
  for (guint i = 0; i < self->items->len; i++)
    if (g_strcmp0 (chess_opponent_item_get_id (self->items->pdata[i]), id) == 0)
      return self->items->pdata[i];
  return NULL;
}

static void
notify_all (ChessOpponentList *self)
{
  for (int id = 1; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
choose (ChessOpponentList *self, const char *id)
{
  g_autofree char *old = self->chosen_id;

  self->chosen_id = g_strdup (id);
  if (g_strcmp0 (old, id) != 0)
    notify_all (self);
}

static void
update_items (ChessOpponentList *self)
{
  gboolean show_ratings = g_settings_get_boolean (self->settings, "show-ratings");

  for (guint i = 0; i < self->items->len; i++)
    chess_opponent_item_update (self->items->pdata[i], chess_library_get_ladder (self->library),
                                show_ratings);
  notify_all (self);
}

static void
update_engines (ChessOpponentList *self)
{
  g_autoptr (GArray) engines = chess_engines_list (self->settings);
  guint removed = self->items->len - CHESS_N_OPPONENTS;

  g_ptr_array_remove_range (self->items, 0, removed);
  for (guint i = 0; i < engines->len; i++)
    g_ptr_array_insert (self->items, (int) i,
                        chess_opponent_item_new (&g_array_index (engines, ChessSeat, i)));
  g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, engines->len);
  update_items (self);
}

/* Adding an engine also sets the key. */
static void
recall_choice (ChessOpponentList *self)
{
  g_autoptr (GVariant) last = g_settings_get_user_value (self->settings, "opponent");
  const char *id = last != NULL ? g_variant_get_string (last, NULL) : NULL;
  ChessOpponentItem *item = find_item (self, id);
  gboolean outgrown = item != NULL && chess_opponent_item_is_beaten (item) &&
                      chess_opponent_item_get_seat (item)->kind == CHESS_SEAT_LEVEL;

  choose (self, outgrown ? NULL : id);
}

static char *
describe_standing (ChessOpponentList *self)
{
  const ChessLadder *ladder = chess_library_get_ladder (self->library);
  const ChessRating *rating = chess_ladder_get_rating (ladder);

  if (!g_settings_get_boolean (self->settings, "show-ratings"))
    return g_strdup ("");
  if (chess_ladder_count_rated (ladder) == 0)
    return g_strdup (_ ("Finish a game with no help to get a rating."));
  if (rating->deviation >= CHESS_PROVISIONAL_DEVIATION)
    return g_strdup_printf (_ ("Your rating so far: about %d"),
                            50 * (int) lround (rating->rating / 50));
  return g_strdup_printf (_ ("Your rating: %d"), (int) lround (rating->rating));
}

static void
chess_opponent_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessOpponentList *self = CHESS_OPPONENT_LIST (object);

  switch (id)
    {
    case PROP_CHOSEN_ID:
      g_value_set_string (value,
                          chess_opponent_item_get_id (chess_opponent_list_get_chosen (self)));
      break;
    case PROP_CHOSEN:
      g_value_set_object (value, chess_opponent_list_get_chosen (self));
      break;
    case PROP_STANDING:
      g_value_take_string (value, describe_standing (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_opponent_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  choose (CHESS_OPPONENT_LIST (object), g_value_get_string (value));
}

static void
chess_opponent_list_finalize (GObject *object)
{
  ChessOpponentList *self = CHESS_OPPONENT_LIST (object);

  g_object_unref (self->library);
  g_object_unref (self->settings);
  g_ptr_array_unref (self->items);
  g_free (self->chosen_id);

  G_OBJECT_CLASS (chess_opponent_list_parent_class)->finalize (object);
}

static void
chess_opponent_list_class_init (ChessOpponentListClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_opponent_list_get_property;
  object_class->set_property = chess_opponent_list_set_property;
  object_class->finalize = chess_opponent_list_finalize;

  properties[PROP_CHOSEN_ID] = g_param_spec_string (
      "chosen-id", NULL, NULL, NULL, flags | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_CHOSEN] =
      g_param_spec_object ("chosen", NULL, NULL, CHESS_TYPE_OPPONENT_ITEM, flags);
  properties[PROP_STANDING] = g_param_spec_string ("standing", NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_opponent_list_init (ChessOpponentList *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  for (int opponent = CHESS_OPPONENT_STRONGEST; opponent >= 0; opponent--)
    g_ptr_array_add (self->items,
                     chess_opponent_item_new (&(ChessSeat){ CHESS_SEAT_LEVEL, opponent }));
}

static void
follow (ChessOpponentList *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

ChessOpponentList *
chess_opponent_list_new (ChessLibrary *library, GSettings *settings)
{
  ChessOpponentList *self = g_object_new (CHESS_TYPE_OPPONENT_LIST, NULL);

  self->library = g_object_ref (library);
  self->settings = g_object_ref (settings);
  follow (self, library, "ladder-changed", G_CALLBACK (update_items));
  follow (self, settings, "changed::show-ratings", G_CALLBACK (update_items));
  follow (self, settings, "changed::engines", G_CALLBACK (update_engines));
  follow (self, settings, "changed::opponent", G_CALLBACK (recall_choice));
  update_engines (self);
  recall_choice (self);
  return self;
}

ChessOpponentItem *
chess_opponent_list_get_chosen (ChessOpponentList *self)
{
  ChessOpponentItem *item = find_item (self, self->chosen_id);
  int suggested = chess_ladder_suggest (chess_library_get_ladder (self->library));

  return item != NULL ? item : self->items->pdata[self->items->len - 1 - suggested];
}

void
chess_opponent_list_remember (ChessOpponentList *self)
{
  ChessOpponentItem *item = chess_opponent_list_get_chosen (self);

  if (chess_opponent_item_is_suggested (item))
    g_settings_reset (self->settings, "opponent");
  else
    g_settings_set_string (self->settings, "opponent", chess_opponent_item_get_id (item));
}
