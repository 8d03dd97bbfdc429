#include "room/found-room.h"

struct _ChessFoundRoom
{
  GObject parent_instance;

  char *name;
  ChessInvitation place;
};

G_DEFINE_FINAL_TYPE (ChessFoundRoom, chess_found_room, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_FINGERPRINT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
chess_found_room_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessFoundRoom *self = CHESS_FOUND_ROOM (object);

  g_value_set_string (value, id == PROP_NAME ? self->name : self->place.fingerprint);
}

static void
chess_found_room_finalize (GObject *object)
{
  g_free (CHESS_FOUND_ROOM (object)->name);

  G_OBJECT_CLASS (chess_found_room_parent_class)->finalize (object);
}

static void
chess_found_room_class_init (ChessFoundRoomClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_found_room_get_property;
  object_class->finalize = chess_found_room_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  props[PROP_FINGERPRINT] = g_param_spec_string ("fingerprint", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
chess_found_room_init (ChessFoundRoom *self)
{
}

ChessFoundRoom *
chess_found_room_new (const char *name, const ChessInvitation *place)
{
  ChessFoundRoom *self = g_object_new (CHESS_TYPE_FOUND_ROOM, NULL);

  self->name = g_strdup (name);
  self->place = *place;
  return self;
}

const char *
chess_found_room_get_name (ChessFoundRoom *self)
{
  return self->name;
}

const ChessInvitation *
chess_found_room_get_place (ChessFoundRoom *self)
{
  return &self->place;
}
