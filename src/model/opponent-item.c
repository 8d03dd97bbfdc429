#include "model/opponent-item.h"

#include <glib/gi18n.h>

#include "game/names.h"

struct _ChessOpponentItem
{
  GObject parent_instance;

  ChessSeat seat;
  char *id;
  char *note;
};

G_DEFINE_FINAL_TYPE (ChessOpponentItem, chess_opponent_item, G_TYPE_OBJECT)

enum
{
  PROP_ID = 1,
  PROP_NAME,
  PROP_DESCRIPTION,
  PROP_NOTE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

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
      g_value_set_string (value, self->note);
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
  g_free (self->note);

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
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_opponent_item_init (ChessOpponentItem *self)
{
  self->note = g_strdup ("");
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

const char *
chess_opponent_item_get_note (ChessOpponentItem *self)
{
  return self->note;
}

static char *
describe_score (ChessScore score, gboolean next)
{
  if (score.won + score.drawn + score.lost == 0)
    return g_strdup (next ? _ ("Try this one next!") : "");

  /* Translators: how many games you have won, drawn and lost against this opponent. */
  return g_strdup_printf (_ ("Won: %d · Drawn: %d · Lost: %d"), score.won, score.drawn, score.lost);
}

void
chess_opponent_item_set_score (ChessOpponentItem *self, ChessScore score, gboolean next)
{
  g_autofree char *note = describe_score (score, next);

  if (g_str_equal (note, self->note))
    return;

  g_free (self->note);
  self->note = g_steal_pointer (&note);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NOTE]);
}
