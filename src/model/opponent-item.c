#include "model/opponent-item.h"

#include <glib/gi18n.h>

#include "engine/opponents.h"
#include "game/names.h"

struct _ChessOpponentItem
{
  GObject parent_instance;

  ChessSeat seat;
  char *id;
  ChessScore score;
  gboolean suggested, show_rating;
};

G_DEFINE_FINAL_TYPE (ChessOpponentItem, chess_opponent_item, G_TYPE_OBJECT)

enum
{
  PROP_ID = 1,
  PROP_NAME,
  PROP_DESCRIPTION,
  PROP_NOTE,
  PROP_RATING,
  PROP_BEATEN,
  PROP_SUGGESTED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static char *
describe_score (ChessScore score)
{
  if (score.won + score.drawn + score.lost == 0)
    return g_strdup ("");

  /* Translators: how many games you have won, drawn and lost against this opponent. */
  return g_strdup_printf (_ ("Won: %d · Drawn: %d · Lost: %d"), score.won, score.drawn, score.lost);
}

static char *
describe_rating (ChessOpponentItem *self)
{
  if (!self->show_rating || self->seat.kind != CHESS_SEAT_LEVEL)
    return g_strdup ("");

  /* Translators: an opponent's strength, as a number such as 850. */
  return g_strdup_printf (_ ("Rating: about %d"), chess_opponents[self->seat.opponent].rating);
}

static void
chess_opponent_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessOpponentItem *self = CHESS_OPPONENT_ITEM (object);

  switch (id)
    {
    case PROP_ID:
      g_value_set_string (value, self->id);
      break;
    case PROP_NAME:
      g_value_set_string (value, chess_name_opponent (&self->seat));
      break;
    case PROP_DESCRIPTION:
      g_value_set_string (value, chess_describe_opponent (&self->seat));
      break;
    case PROP_NOTE:
      g_value_take_string (value, describe_score (self->score));
      break;
    case PROP_RATING:
      g_value_take_string (value, describe_rating (self));
      break;
    case PROP_BEATEN:
      g_value_set_boolean (value, chess_opponent_item_is_beaten (self));
      break;
    case PROP_SUGGESTED:
      g_value_set_boolean (value, self->suggested);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_opponent_item_finalize (GObject *object)
{
  ChessOpponentItem *self = CHESS_OPPONENT_ITEM (object);

  chess_seat_clear (&self->seat);
  g_free (self->id);

  G_OBJECT_CLASS (chess_opponent_item_parent_class)->finalize (object);
}

static void
chess_opponent_item_class_init (ChessOpponentItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_opponent_item_get_property;
  object_class->finalize = chess_opponent_item_finalize;

  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, flags);
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  properties[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, NULL, flags);
  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, "", flags);
  properties[PROP_RATING] = g_param_spec_string ("rating", NULL, NULL, "", flags);
  properties[PROP_BEATEN] = g_param_spec_boolean ("beaten", NULL, NULL, FALSE, flags);
  properties[PROP_SUGGESTED] = g_param_spec_boolean ("suggested", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_opponent_item_init (ChessOpponentItem *self)
{
}

ChessOpponentItem *
chess_opponent_item_new (const ChessSeat *seat)
{
  ChessOpponentItem *self = g_object_new (CHESS_TYPE_OPPONENT_ITEM, NULL);

  chess_seat_copy (&self->seat, seat);
  self->id = chess_seat_dup_id (seat);
  return self;
}

const char *
chess_opponent_item_get_id (ChessOpponentItem *self)
{
  return self->id;
}

const ChessSeat *
chess_opponent_item_get_seat (ChessOpponentItem *self)
{
  return &self->seat;
}

gboolean
chess_opponent_item_is_beaten (ChessOpponentItem *self)
{
  return self->score.won > 0;
}

gboolean
chess_opponent_item_is_suggested (ChessOpponentItem *self)
{
  return self->suggested;
}

char *
chess_opponent_item_describe (ChessOpponentItem *self)
{
  g_autofree char *score = describe_score (self->score), *rating = describe_rating (self);

  return g_strstrip (g_strjoin (" ", self->suggested ? _ ("Try this one next!") : "",
                                chess_describe_opponent (&self->seat), score, rating, NULL));
}

void
chess_opponent_item_update (ChessOpponentItem *self,
                            const ChessLadder *ladder,
                            gboolean show_rating)
{
  self->score = chess_ladder_get_score (ladder, &self->seat);
  self->suggested =
      self->seat.kind == CHESS_SEAT_LEVEL && self->seat.opponent == chess_ladder_suggest (ladder);
  self->show_rating = show_rating;
  for (int id = PROP_NOTE; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}
