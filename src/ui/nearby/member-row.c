#include "ui/nearby/member-row.h"

struct _ChessMemberRow
{
  AdwActionRow parent_instance;

  GtkAccessible *admit, *decline;
  GtkActionable *challenge;

  ChessMemberItem *member;
  ChessRoomClient *client;
};

G_DEFINE_FINAL_TYPE (ChessMemberRow, chess_member_row, ADW_TYPE_ACTION_ROW)

enum
{
  PROP_MEMBER = 1,
  PROP_CLIENT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static gboolean
can_challenge (ChessMemberRow *self, gboolean available, gboolean user_playing)
{
  return available && !user_playing;
}

static gboolean
has_menu (ChessMemberRow *self, gboolean me, gboolean knocking)
{
  return !me && !knocking;
}

static void
admit_cb (ChessMemberRow *self)
{
  chess_member_item_admit (self->member);
}

static void
remove_cb (ChessMemberRow *self)
{
  chess_member_item_remove (self->member);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  remove_cb (CHESS_MEMBER_ROW (widget));
}

static void
silence_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  chess_member_item_silence (CHESS_MEMBER_ROW (widget)->member,
                             g_str_equal (name, "member.silence"));
}

static void
mute_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessMemberRow *self = CHESS_MEMBER_ROW (widget);

  chess_chat_set_muted (chess_room_client_get_chat (self->client),
                        chess_member_item_get_id (self->member), g_str_equal (name, "member.mute"));
}

static void
update_actions (ChessMemberRow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean host =
      chess_roster_user_is (chess_room_client_get_roster (self->client), CHESS_MEMBER_HOST);
  gboolean teacher = chess_chat_is_teacher (chess_room_client_get_chat (self->client),
                                            chess_member_item_get_id (self->member));
  gboolean muted = chess_member_item_is (self->member, CHESS_MEMBER_MUTED);
  gboolean silenced = chess_member_item_is (self->member, CHESS_MEMBER_SILENCED);

  gtk_widget_action_set_enabled (widget, "member.mute", !muted && !teacher);
  gtk_widget_action_set_enabled (widget, "member.unmute", muted);
  gtk_widget_action_set_enabled (widget, "member.silence", host && !silenced);
  gtk_widget_action_set_enabled (widget, "member.unsilence", host && silenced);
  gtk_widget_action_set_enabled (widget, "member.remove", host);
}

static void
chess_member_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessMemberRow *self = CHESS_MEMBER_ROW (object);

  if (id == PROP_MEMBER)
    g_value_set_object (value, self->member);
  else
    g_value_set_object (value, self->client);
}

static void
chess_member_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessMemberRow *self = CHESS_MEMBER_ROW (object);

  if (id == PROP_MEMBER)
    self->member = g_value_dup_object (value);
  else
    self->client = g_value_dup_object (value);
}

static void
chess_member_row_dispose (GObject *object)
{
  ChessMemberRow *self = CHESS_MEMBER_ROW (object);

  g_clear_object (&self->member);
  g_clear_object (&self->client);

  G_OBJECT_CLASS (chess_member_row_parent_class)->dispose (object);
}

static void
chess_member_row_class_init (ChessMemberRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_member_row_get_property;
  object_class->set_property = chess_member_row_set_property;
  object_class->dispose = chess_member_row_dispose;

  props[PROP_MEMBER] = g_param_spec_object ("member", NULL, NULL, CHESS_TYPE_MEMBER_ITEM, flags);
  props[PROP_CLIENT] = g_param_spec_object ("client", NULL, NULL, CHESS_TYPE_ROOM_CLIENT, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/nearby/member-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessMemberRow, admit);
  gtk_widget_class_bind_template_child (widget_class, ChessMemberRow, decline);
  gtk_widget_class_bind_template_child (widget_class, ChessMemberRow, challenge);
  gtk_widget_class_bind_template_callback (widget_class, can_challenge);
  gtk_widget_class_bind_template_callback (widget_class, has_menu);
  gtk_widget_class_bind_template_callback (widget_class, admit_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
  gtk_widget_class_install_action (widget_class, "member.mute", NULL, mute_action);
  gtk_widget_class_install_action (widget_class, "member.unmute", NULL, mute_action);
  gtk_widget_class_install_action (widget_class, "member.silence", NULL, silence_action);
  gtk_widget_class_install_action (widget_class, "member.unsilence", NULL, silence_action);
  gtk_widget_class_install_action (widget_class, "member.remove", NULL, remove_action);
}

static void
chess_member_row_init (ChessMemberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_member_row_new (ChessMemberItem *member, ChessRoomClient *client)
{
  ChessMemberRow *self =
      g_object_new (CHESS_TYPE_MEMBER_ROW, "member", member, "client", client, NULL);
  GtkAccessible *buttons[] = { self->admit, self->decline, GTK_ACCESSIBLE (self->challenge) };

  /* GTK 4.8 warns when it frees a template that has a <binding> on itself. */
  g_object_bind_property (member, "name", self, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (member, "status", self, "subtitle", G_BINDING_SYNC_CREATE);
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_accessible_update_property (buttons[i], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    chess_member_item_get_name (member), -1);
  gtk_actionable_set_action_target (self->challenge, "s", chess_member_item_get_id (member));
  gtk_actionable_set_action_name (self->challenge, "room.offer");
  g_signal_connect_object (member, "notify::status", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  return GTK_WIDGET (self);
}
