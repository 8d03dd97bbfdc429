#include "ui/nearby/found-room-row.h"

#include "ui/nearby/sign.h"

struct _ChessFoundRoomRow
{
  GtkListBoxRow parent_instance;

  GtkActionable *knock;

  ChessFoundRoom *room;
};

G_DEFINE_FINAL_TYPE (ChessFoundRoomRow, chess_found_room_row, GTK_TYPE_LIST_BOX_ROW)

enum
{
  PROP_ROOM = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
chess_found_room_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_FOUND_ROOM_ROW (object)->room);
}

static void
chess_found_room_row_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  CHESS_FOUND_ROOM_ROW (object)->room = g_value_dup_object (value);
}

static void
chess_found_room_row_dispose (GObject *object)
{
  ChessFoundRoomRow *self = CHESS_FOUND_ROOM_ROW (object);

  g_clear_object (&self->room);

  G_OBJECT_CLASS (chess_found_room_row_parent_class)->dispose (object);
}

static void
chess_found_room_row_class_init (ChessFoundRoomRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_found_room_row_get_property;
  object_class->set_property = chess_found_room_row_set_property;
  object_class->dispose = chess_found_room_row_dispose;

  props[PROP_ROOM] = g_param_spec_object ("room", NULL, NULL, CHESS_TYPE_FOUND_ROOM, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (CHESS_TYPE_SIGN);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/nearby/found-room-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessFoundRoomRow, knock);
}

static void
chess_found_room_row_init (ChessFoundRoomRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_found_room_row_new (ChessFoundRoom *room)
{
  ChessFoundRoomRow *self = g_object_new (CHESS_TYPE_FOUND_ROOM_ROW, "room", room, NULL);
  g_autofree char *place = chess_invitation_print (chess_found_room_get_place (room));

  gtk_actionable_set_action_target (self->knock, "s", place);
  gtk_actionable_set_action_name (self->knock, "nearby.join");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->knock), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  chess_found_room_get_name (room), -1);
  return GTK_WIDGET (self);
}
