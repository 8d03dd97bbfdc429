#include "class/teach-tally.h"

#include "words/names.h"

struct _ChessTally
{
  GObject parent_instance;

  ChessSetup setup;
  ChessMove move;
  GPtrArray *members, *names; /* side by side, in the order in which they answered */
  gboolean right;
  char *remark;
};

G_DEFINE_FINAL_TYPE (ChessTally, chess_tally, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_NAMES,
  PROP_COUNT,
  PROP_RIGHT,
  PROP_REMARK,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
chess_tally_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessTally *self = CHESS_TALLY (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_take_string (value, chess_describe_move (&self->setup, self->move));
      break;
    case PROP_NAMES:
      g_value_take_string (value, g_strjoinv (" · ", (char **) self->names->pdata));
      break;
    case PROP_COUNT:
      g_value_set_uint (value, self->members->len);
      break;
    case PROP_RIGHT:
      g_value_set_boolean (value, self->right);
      break;
    case PROP_REMARK:
      g_value_set_string (value, self->remark != NULL ? self->remark : "");
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_tally_finalize (GObject *object)
{
  ChessTally *self = CHESS_TALLY (object);

  g_ptr_array_unref (self->members);
  g_ptr_array_unref (self->names);
  g_free (self->remark);

  G_OBJECT_CLASS (chess_tally_parent_class)->finalize (object);
}

static void
chess_tally_class_init (ChessTallyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_tally_get_property;
  object_class->finalize = chess_tally_finalize;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  props[PROP_NAMES] = g_param_spec_string ("names", NULL, NULL, NULL, flags);
  props[PROP_COUNT] = g_param_spec_uint ("count", NULL, NULL, 0, G_MAXUINT, 0, flags);
  props[PROP_RIGHT] = g_param_spec_boolean ("right", NULL, NULL, FALSE, flags);
  props[PROP_REMARK] = g_param_spec_string ("remark", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
chess_tally_init (ChessTally *self)
{
  self->members = g_ptr_array_new_with_free_func (g_free);
  self->names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

ChessTally *
chess_tally_new (const ChessSetup *setup, ChessMove move)
{
  ChessTally *self = g_object_new (CHESS_TYPE_TALLY, NULL);

  self->setup = *setup;
  self->move = move;
  return self;
}

ChessMove
chess_tally_get_move (ChessTally *self)
{
  return self->move;
}

guint
chess_tally_get_count (ChessTally *self)
{
  return self->members->len;
}

gboolean
chess_tally_is_right (ChessTally *self)
{
  return self->right;
}

static void
notify_people (ChessTally *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAMES]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_COUNT]);
}

void
chess_tally_add (ChessTally *self, const char *member, const char *name)
{
  g_ptr_array_add (self->members, g_strdup (member));
  g_ptr_array_add (self->names, g_strdup (name));
  notify_people (self);
}

void
chess_tally_remove (ChessTally *self, const char *member)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->members, member, g_str_equal, &index))
    return;

  g_ptr_array_remove_index (self->members, index);
  g_ptr_array_remove_index (self->names, index);
  notify_people (self);
}

void
chess_tally_set_verdict (ChessTally *self, gboolean right, const char *remark)
{
  self->right = right;
  g_free (self->remark);
  self->remark = g_strdup (remark);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RIGHT]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_REMARK]);
}
