#include "model/stop-item.h"

#include <glib/gi18n.h>

#include "learn/remarks.h"
#include "model/stop-names.h"

struct _ChessStopItem
{
  GObject parent_instance;

  const ChessStop *stop;
  ChessStanding standing;
  gboolean current;
};

G_DEFINE_FINAL_TYPE (ChessStopItem, chess_stop_item, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_CAPTION,
  /* The rest change. */
  PROP_NOTE,
  PROP_DESCRIPTION,
  PROP_STARS,
  PROP_FRACTION,
  PROP_PASSED,
  PROP_CURRENT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static gboolean
is_part_done (ChessStopItem *self)
{
  return self->standing.state == CHESS_STOP_BEGUN && self->stop->lesson != NULL;
}

static char *
dup_note (ChessStopItem *self)
{
  if (is_part_done (self))
    return g_strdup_printf (_ ("Steps done: %u of %u"), self->standing.steps_done,
                            self->stop->lesson->steps->len);
  return g_strdup (self->standing.state == CHESS_STOP_SKIPPED ? _ ("Skipped") : "");
}

static char *
describe (ChessStopItem *self)
{
  GString *text = g_string_new (chess_name_stop_kind (self->stop));
  g_autofree char *note =
      self->standing.stars > 0 ? chess_describe_stars (self->standing.stars) : dup_note (self);

  if (*note != '\0')
    g_string_append_printf (text, "\n%s", note);
  else if (self->standing.state == CHESS_STOP_DONE)
    g_string_append_printf (text, "\n%s", _ ("Done"));
  if (self->current)
    g_string_append_printf (text, "\n%s", _ ("You are here"));
  return g_string_free (text, FALSE);
}

static void
chess_stop_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessStopItem *self = CHESS_STOP_ITEM (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, chess_name_stop (self->stop));
      break;
    case PROP_CAPTION:
      g_value_set_string (value,
                          self->stop->lesson != NULL ? "" : chess_name_stop_kind (self->stop));
      break;
    case PROP_NOTE:
      g_value_take_string (value, dup_note (self));
      break;
    case PROP_DESCRIPTION:
      g_value_take_string (value, describe (self));
      break;
    case PROP_STARS:
      g_value_set_int (value, self->standing.stars);
      break;
    case PROP_FRACTION:
      g_value_set_double (value, is_part_done (self) ? (double) self->standing.steps_done /
                                                           self->stop->lesson->steps->len
                                                     : 0);
      break;
    case PROP_PASSED:
      g_value_set_boolean (value, chess_stop_item_is_passed (self));
      break;
    case PROP_CURRENT:
      g_value_set_boolean (value, self->current);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_stop_item_class_init (ChessStopItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_stop_item_get_property;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags);
  properties[PROP_CAPTION] = g_param_spec_string ("caption", NULL, NULL, "", flags);
  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, "", flags);
  properties[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, "", flags);
  properties[PROP_STARS] = g_param_spec_int ("stars", NULL, NULL, 0, 3, 0, flags);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_PASSED] = g_param_spec_boolean ("passed", NULL, NULL, FALSE, flags);
  properties[PROP_CURRENT] = g_param_spec_boolean ("current", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_stop_item_init (ChessStopItem *self)
{
}

ChessStopItem *
chess_stop_item_new (const ChessStop *stop)
{
  ChessStopItem *self = g_object_new (CHESS_TYPE_STOP_ITEM, NULL);

  self->stop = stop;
  return self;
}

const ChessStop *
chess_stop_item_get_stop (ChessStopItem *self)
{
  return self->stop;
}

gboolean
chess_stop_item_is_passed (ChessStopItem *self)
{
  return self->standing.state >= CHESS_STOP_SKIPPED;
}

gboolean
chess_stop_item_is_current (ChessStopItem *self)
{
  return self->current;
}

void
chess_stop_item_update (ChessStopItem *self, const ChessTrack *track, const ChessStop *next)
{
  ChessStanding standing = chess_standing_of (self->stop, track);
  gboolean current = self->stop == next;

  if (standing.state == self->standing.state && standing.stars == self->standing.stars &&
      standing.steps_done == self->standing.steps_done && current == self->current)
    return;

  self->standing = standing;
  self->current = current;
  for (guint id = PROP_NOTE; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}
