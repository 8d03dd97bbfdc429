#include "ui/games/game-item.h"

#include <glib/gi18n.h>

#include "game/names.h"

struct _ChessGameItem
{
  GObject parent_instance;

  ChessRecord *record;
  char *date;
};

G_DEFINE_FINAL_TYPE (ChessGameItem, chess_game_item, G_TYPE_OBJECT)

static void
chess_game_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessGameItem *self = CHESS_GAME_ITEM (object);

  g_value_take_string (value, g_strjoin (" ", chess_game_item_get_opponent (self),
                                         chess_game_item_get_result (self), self->date, NULL));
}

static void
chess_game_item_finalize (GObject *object)
{
  ChessGameItem *self = CHESS_GAME_ITEM (object);

  chess_record_free (self->record);
  g_free (self->date);

  G_OBJECT_CLASS (chess_game_item_parent_class)->finalize (object);
}

static void
chess_game_item_class_init (ChessGameItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_game_item_get_property;
  object_class->finalize = chess_game_item_finalize;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
chess_game_item_init (ChessGameItem *self)
{
}

ChessGameItem *
chess_game_item_new (ChessRecord *record)
{
  ChessGameItem *self = g_object_new (CHESS_TYPE_GAME_ITEM, NULL);
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (record->started);

  self->record = record;
  /* In figures, since month names would need a system locale for each language. */
  self->date = started != NULL ? g_date_time_format (started, "%Y-%m-%d %H:%M") : g_strdup ("");
  return self;
}

const ChessRecord *
chess_game_item_get_record (ChessGameItem *self)
{
  return self->record;
}

const char *
chess_game_item_get_opponent (ChessGameItem *self)
{
  if (chess_record_count_humans (self->record) == 2)
    return _ ("Two Players");
  return chess_name_player (self->record,
                            chess_color_other (chess_record_get_home_color (self->record)));
}

const char *
chess_game_item_get_result (ChessGameItem *self)
{
  ChessOutcome outcome = self->record->outcome;

  if (outcome.result == CHESS_RESULT_NONE && outcome.ending != CHESS_ENDING_NONE)
    return _ ("No result");
  if (outcome.result == CHESS_RESULT_NONE || outcome.result == CHESS_RESULT_DRAW ||
      chess_record_count_humans (self->record) != 1)
    return chess_describe_result (outcome.result);
  return outcome.result == chess_result_win_for (chess_record_get_home_color (self->record))
             ? _ ("You won")
             : _ ("You lost");
}

const char *
chess_game_item_get_date (ChessGameItem *self)
{
  return self->date;
}
