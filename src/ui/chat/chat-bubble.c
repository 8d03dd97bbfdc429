#include "ui/chat/chat-bubble.h"

#include "chat/text.h"

struct _ChessChatBubble
{
  AdwBin parent_instance;

  GtkWidget *heading;
  GtkActionable *mute;

  ChessChatLine *line;
};

G_DEFINE_FINAL_TYPE (ChessChatBubble, chess_chat_bubble, ADW_TYPE_BIN)

enum
{
  PROP_LINE = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

void
chess_chat_light_square (GtkWidget *widget, const char *text)
{
  ChessSquare square = CHESS_NO_SQUARE;
  const char *at = text;

  while ((at = chess_text_find_square (text, at, &square)) != NULL)
    at += 2;
  if (square != CHESS_NO_SQUARE)
    gtk_widget_activate_action (widget, "play.light-square", "i", (int) square);
}

static gboolean
link_cb (ChessChatBubble *self, const char *square)
{
  chess_chat_light_square (GTK_WIDGET (self), square);
  return TRUE;
}

static char *
dup_markup (ChessChatBubble *self, const char *text)
{
  return chess_text_dup_markup (text);
}

static void
chess_chat_bubble_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_CHAT_BUBBLE (object)->line);
}

static void
chess_chat_bubble_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_CHAT_BUBBLE (object)->line = g_value_dup_object (value);
}

static void
chess_chat_bubble_dispose (GObject *object)
{
  ChessChatBubble *self = CHESS_CHAT_BUBBLE (object);

  g_clear_object (&self->line);

  G_OBJECT_CLASS (chess_chat_bubble_parent_class)->dispose (object);
}

static void
chess_chat_bubble_class_init (ChessChatBubbleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_chat_bubble_get_property;
  object_class->set_property = chess_chat_bubble_set_property;
  object_class->dispose = chess_chat_bubble_dispose;

  props[PROP_LINE] = g_param_spec_object ("line", NULL, NULL, CHESS_TYPE_CHAT_LINE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "chatbubble");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/chat/chat-bubble.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessChatBubble, heading);
  gtk_widget_class_bind_template_child (widget_class, ChessChatBubble, mute);
  gtk_widget_class_bind_template_callback (widget_class, dup_markup);
  gtk_widget_class_bind_template_callback (widget_class, link_cb);
}

static void
chess_chat_bubble_init (ChessChatBubble *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_chat_bubble_new (ChessChatLine *line)
{
  ChessChatBubble *self = g_object_new (CHESS_TYPE_CHAT_BUBBLE, "line", line, NULL);
  GtkWidget *widget = GTK_WIDGET (self);
  const char *sender = chess_chat_line_get_sender (line);

  gtk_widget_set_visible (self->heading, sender != NULL);
  gtk_widget_set_halign (widget, sender != NULL ? GTK_ALIGN_START : GTK_ALIGN_END);
  if (sender == NULL)
    gtk_widget_add_css_class (widget, "own");
  else
    {
      gtk_actionable_set_action_target (self->mute, "s", sender);
      gtk_actionable_set_action_name (self->mute, "chat.mute");
    }
  return widget;
}
