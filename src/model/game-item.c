#include <glib/gi18n.h>

#include "book/opening.h"
#include "game/names.h"
#include "model/game-item-private.h"
#include "store/game-rows.h"
#include "store/games.h"
#include "words/dates.h"

struct _ChessGameItem
{
  GObject parent_instance;

  ChessStore *store;
  ChessProfile *learner;
  ChessRecord *record; /* a summary, until the moves are read */
  gboolean wanted;     /* whether they have been asked for */
};

G_DEFINE_FINAL_TYPE (ChessGameItem, chess_game_item, G_TYPE_OBJECT)

enum
{
  PROP_ID = 1,
  PROP_OPPONENT,
  PROP_RESULT,
  PROP_DATE,
  PROP_TEXT,
  PROP_OPENING,
  PROP_OVER,
  PROP_RECORD,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const char *
name_opponent (const ChessRecord *record)
{
  if (chess_record_count_humans (record) == 2)
    return _ ("Two Players");
  return chess_name_player (record, chess_color_other (chess_record_get_home_color (record)));
}

static const char *
describe_result (const ChessRecord *record)
{
  ChessOutcome outcome = record->outcome;

  if (outcome.result == CHESS_RESULT_NONE && outcome.ending != CHESS_ENDING_NONE)
    return _ ("No result");
  if (outcome.result == CHESS_RESULT_NONE || outcome.result == CHESS_RESULT_DRAW ||
      chess_record_count_humans (record) != 1)
    return chess_describe_result (outcome.result);
  return outcome.result == chess_result_win_for (chess_record_get_home_color (record))
             ? _ ("You won")
             : _ ("You lost");
}

/* In figures, since month names would need a system locale for each language. */
static char *
dup_text (const ChessRecord *record)
{
  g_autofree char *date = chess_name_time (record->started);

  return g_strjoin (" ", name_opponent (record), describe_result (record), date, NULL);
}

static char *
dup_opening (const ChessRecord *record)
{
  const ChessOpening *opening =
      record != NULL
          ? chess_opening_find (record->history, chess_history_get_length (record->history))
          : NULL;

  return opening != NULL ? chess_opening_dup_name (opening) : g_strdup ("");
}

static void
chess_game_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessGameItem *self = CHESS_GAME_ITEM (object);

  switch (id)
    {
    case PROP_ID:
      g_value_set_string (value, self->record->id);
      break;
    case PROP_OPPONENT:
      g_value_set_string (value, name_opponent (self->record));
      break;
    case PROP_RESULT:
      g_value_set_string (value, describe_result (self->record));
      break;
    case PROP_DATE:
      g_value_take_string (value, chess_name_time (self->record->started));
      break;
    case PROP_TEXT:
      g_value_take_string (value, dup_text (self->record));
      break;
    case PROP_OPENING:
      g_value_take_string (value, dup_opening (chess_game_item_get_record (self)));
      break;
    case PROP_OVER:
      g_value_set_boolean (value, chess_game_item_is_over (self));
      break;
    case PROP_RECORD:
      g_value_set_pointer (value, (gpointer) chess_game_item_get_record (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_game_item_finalize (GObject *object)
{
  ChessGameItem *self = CHESS_GAME_ITEM (object);

  g_object_unref (self->store);
  chess_profile_free (self->learner);
  chess_record_free (self->record);

  G_OBJECT_CLASS (chess_game_item_parent_class)->finalize (object);
}

static void
chess_game_item_class_init (ChessGameItemClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_game_item_get_property;
  object_class->finalize = chess_game_item_finalize;

  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, flags);
  properties[PROP_OPPONENT] = g_param_spec_string ("opponent", NULL, NULL, NULL, flags);
  properties[PROP_RESULT] = g_param_spec_string ("result", NULL, NULL, NULL, flags);
  properties[PROP_DATE] = g_param_spec_string ("date", NULL, NULL, NULL, flags);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);
  properties[PROP_OPENING] = g_param_spec_string ("opening", NULL, NULL, NULL, flags);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  properties[PROP_RECORD] = g_param_spec_pointer ("record", NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_game_item_init (ChessGameItem *self)
{
}

ChessGameItem *
chess_game_item_new (ChessStore *store, const ChessProfile *learner, const ChessRecord *summary)
{
  ChessGameItem *self = g_object_new (CHESS_TYPE_GAME_ITEM, NULL);

  self->store = g_object_ref (store);
  self->learner = chess_profile_copy_head (learner);
  self->record = chess_record_dup_summary (summary);
  return self;
}

static void
loaded_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessGameItem) self = data;
  g_autoptr (ChessRecord) record = chess_store_finish (CHESS_STORE (store), result, NULL);

  if (record != NULL)
    chess_game_item_update (self, record);
}

static void
load (ChessGameItem *self)
{
  self->wanted = TRUE;
  chess_store_load_game_async (self->store, self->learner, self->record->id, NULL, loaded_cb,
                               g_object_ref (self));
}

void
chess_game_item_update (ChessGameItem *self, const ChessRecord *record)
{
  if (record == NULL)
    {
      if (self->wanted)
        load (self);
      return;
    }

  chess_record_free (self->record);
  self->record = chess_record_dup (record);
  self->wanted = TRUE;
  for (int i = PROP_OPPONENT; i < N_PROPS; i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
}

const char *
chess_game_item_get_id (ChessGameItem *self)
{
  return self->record->id;
}

gboolean
chess_game_item_is_over (ChessGameItem *self)
{
  return self->record->outcome.ending != CHESS_ENDING_NONE;
}

const ChessRecord *
chess_game_item_get_record (ChessGameItem *self)
{
  if (!self->wanted)
    load (self);
  return self->record->history != NULL ? self->record : NULL;
}
