#include "room/member-item.h"

#include <glib/gi18n.h>

#define UNAVAILABLE                                                                                \
  (CHESS_MEMBER_ME | CHESS_MEMBER_AWAY | CHESS_MEMBER_KNOCKING | CHESS_MEMBER_PLAYING)

struct _ChessMemberItem
{
  GObject parent_instance;

  ChessOutbox *outbox;
  char *id;
  char *name;
  ChessMemberFlags flags;
};

G_DEFINE_FINAL_TYPE (ChessMemberItem, chess_member_item, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_STATUS,
  PROP_ME,
  PROP_KNOCKING,
  PROP_AVAILABLE,
  PROP_MUTED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

/* The flags that each property is read from. */
static const ChessMemberFlags sources[N_PROPS] = {
  [PROP_STATUS] = ~CHESS_MEMBER_KNOCKING,  [PROP_ME] = CHESS_MEMBER_ME,
  [PROP_KNOCKING] = CHESS_MEMBER_KNOCKING, [PROP_AVAILABLE] = UNAVAILABLE,
  [PROP_MUTED] = CHESS_MEMBER_MUTED,
};

static char *
dup_status (ChessMemberItem *self)
{
  const char *words[6] = { NULL };
  int n = 0;

  if (chess_member_item_is (self, CHESS_MEMBER_ME))
    words[n++] = _ ("You");
  if (chess_member_item_is (self, CHESS_MEMBER_HOST))
    /* Translators: the person who opened a room. */
    words[n++] = _ ("Host");
  if (chess_member_item_is (self, CHESS_MEMBER_AWAY))
    words[n++] = _ ("Away");
  if (chess_member_item_is (self, CHESS_MEMBER_PLAYING))
    words[n++] = _ ("Playing");
  if (chess_member_item_is (self, CHESS_MEMBER_MUTED | CHESS_MEMBER_SILENCED))
    words[n++] = _ ("Muted");
  return g_strjoinv (" · ", (char **) words);
}

static void
chess_member_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessMemberItem *self = CHESS_MEMBER_ITEM (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_STATUS:
      g_value_take_string (value, dup_status (self));
      break;
    case PROP_AVAILABLE:
      g_value_set_boolean (value, !chess_member_item_is (self, UNAVAILABLE));
      break;
    default:
      g_value_set_boolean (value, chess_member_item_is (self, sources[id]));
    }
}

static void
chess_member_item_finalize (GObject *object)
{
  ChessMemberItem *self = CHESS_MEMBER_ITEM (object);

  g_object_unref (self->outbox);
  g_free (self->id);
  g_free (self->name);

  G_OBJECT_CLASS (chess_member_item_parent_class)->finalize (object);
}

static void
chess_member_item_class_init (ChessMemberItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_member_item_get_property;
  object_class->finalize = chess_member_item_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  props[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, flags);
  props[PROP_ME] = g_param_spec_boolean ("me", NULL, NULL, FALSE, flags);
  props[PROP_KNOCKING] = g_param_spec_boolean ("knocking", NULL, NULL, FALSE, flags);
  props[PROP_AVAILABLE] = g_param_spec_boolean ("available", NULL, NULL, TRUE, flags);
  props[PROP_MUTED] = g_param_spec_boolean ("muted", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
chess_member_item_init (ChessMemberItem *self)
{
}

ChessMemberItem *
chess_member_item_new (const char *id, const char *name, ChessOutbox *outbox)
{
  ChessMemberItem *self = g_object_new (CHESS_TYPE_MEMBER_ITEM, NULL);

  self->outbox = g_object_ref (outbox);
  self->id = g_strdup (id);
  self->name = g_strdup (name);
  return self;
}

const char *
chess_member_item_get_id (ChessMemberItem *self)
{
  return self->id;
}

const char *
chess_member_item_get_name (ChessMemberItem *self)
{
  return self->name;
}

gboolean
chess_member_item_is (ChessMemberItem *self, ChessMemberFlags flags)
{
  return (self->flags & flags) != 0;
}

void
chess_member_item_set_flag (ChessMemberItem *self, ChessMemberFlags flag, gboolean value)
{
  if (chess_member_item_is (self, flag) == !!value)
    return;

  self->flags ^= flag;
  for (guint id = 1; id < N_PROPS; id++)
    if (sources[id] & flag)
      g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

void
chess_member_item_admit (ChessMemberItem *self)
{
  chess_outbox_send (self->outbox, CHESS_PACKET (ChessAdmitPacket, self->id));
}

void
chess_member_item_remove (ChessMemberItem *self)
{
  chess_outbox_send (self->outbox, CHESS_PACKET (ChessRemovePacket, self->id));
}

void
chess_member_item_silence (ChessMemberItem *self, gboolean silenced)
{
  chess_outbox_send (self->outbox, CHESS_PACKET (ChessMutePacket, self->id, silenced));
}
