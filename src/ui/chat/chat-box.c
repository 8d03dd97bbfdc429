#include "ui/chat/chat-box.h"

#include "chat/phrases.h"
#include "ui/chat/chat-bubble.h"
#include "ui/widgets/style.h"

struct _ChessChatBox
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *lines;
  GtkEditable *entry;
  GtkMenuButton *phrases_button;
  GtkBox *phrases;

  ChessChat *chat;
  gboolean at_end; /* so new lines scroll into view, unless the user is reading old ones */
  guint scroll_id;
};

G_DEFINE_FINAL_TYPE (ChessChatBox, chess_chat_box, ADW_TYPE_BIN)

enum
{
  PROP_CHAT = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
send_cb (ChessChatBox *self)
{
  self->at_end = TRUE;
  if (chess_chat_send_text (self->chat, gtk_editable_get_text (self->entry)))
    gtk_editable_set_text (self->entry, "");
}

static void
say_action (GtkWidget *widget, const char *name, GVariant *phrase)
{
  ChessChatBox *self = CHESS_CHAT_BOX (widget);

  self->at_end = TRUE;
  gtk_menu_button_popdown (self->phrases_button);
  chess_chat_send_phrase (self->chat, g_variant_get_string (phrase, NULL));
}

static void
mute_action (GtkWidget *widget, const char *name, GVariant *sender)
{
  g_autofree char *id = g_variant_dup_string (sender, NULL);

  chess_chat_set_muted (CHESS_CHAT_BOX (widget)->chat, id, TRUE);
}

static void
unmute_cb (ChessChatBox *self)
{
  chess_chat_unmute_all (self->chat);
}

static gboolean
is_open (ChessChatBox *self, ChessChatMode mode)
{
  return mode != CHESS_CHAT_CLOSED;
}

static gboolean
takes_text (ChessChatBox *self, ChessChatMode mode)
{
  return mode != CHESS_CHAT_PHRASES_ONLY;
}

static void
lines_changed_cb (ChessChatBox *self, guint position, guint removed, guint added)
{
  g_autoptr (ChessChatLine) line = g_list_model_get_item (G_LIST_MODEL (self->chat), position);

  if (added == 0)
    return;

  chess_chat_light_square (GTK_WIDGET (self), chess_chat_line_get_text (line));
  gtk_widget_activate_action (GTK_WIDGET (self), "play.chat-heard", NULL);
}

static void
scrolled_cb (ChessChatBox *self, GtkAdjustment *range)
{
  self->at_end = gtk_adjustment_get_value (range) + gtk_adjustment_get_page_size (range) >=
                 gtk_adjustment_get_upper (range) - 1;
}

static void
scroll_to_end (gpointer data)
{
  ChessChatBox *self = data;
  GtkAdjustment *range = gtk_scrolled_window_get_vadjustment (self->scroller);

  self->scroll_id = 0;
  gtk_adjustment_set_value (range, gtk_adjustment_get_upper (range));
}

/* The range changes during layout, when a scroll would not be drawn. */
static void
resized_cb (ChessChatBox *self)
{
  if (self->at_end && self->scroll_id == 0)
    self->scroll_id = g_idle_add_once (scroll_to_end, self);
}

static GtkWidget *
create_row (gpointer line, gpointer unused)
{
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child",
                       chess_chat_bubble_new (line), NULL);
}

static void
chess_chat_box_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_CHAT_BOX (object)->chat);
}

static void
chess_chat_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_CHAT_BOX (object)->chat = g_value_dup_object (value);
}

static void
chess_chat_box_dispose (GObject *object)
{
  ChessChatBox *self = CHESS_CHAT_BOX (object);

  g_clear_handle_id (&self->scroll_id, g_source_remove);
  self->at_end = FALSE;
  g_clear_object (&self->chat);

  G_OBJECT_CLASS (chess_chat_box_parent_class)->dispose (object);
}

static void
chess_chat_box_class_init (ChessChatBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_chat_box_get_property;
  object_class->set_property = chess_chat_box_set_property;
  object_class->dispose = chess_chat_box_dispose;

  props[PROP_CHAT] = g_param_spec_object ("chat", NULL, NULL, CHESS_TYPE_CHAT, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  chess_load_style ("/io/github/ficheall/Ficheall/chat/chat.css");
  gtk_widget_class_set_css_name (widget_class, "chatbox");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/chat/chat-box.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessChatBox, scroller);
  gtk_widget_class_bind_template_child (widget_class, ChessChatBox, lines);
  gtk_widget_class_bind_template_child (widget_class, ChessChatBox, entry);
  gtk_widget_class_bind_template_child (widget_class, ChessChatBox, phrases_button);
  gtk_widget_class_bind_template_child (widget_class, ChessChatBox, phrases);
  gtk_widget_class_bind_template_callback (widget_class, is_open);
  gtk_widget_class_bind_template_callback (widget_class, takes_text);
  gtk_widget_class_bind_template_callback (widget_class, send_cb);
  gtk_widget_class_bind_template_callback (widget_class, unmute_cb);
  gtk_widget_class_install_action (widget_class, "chat.say", "s", say_action);
  gtk_widget_class_install_action (widget_class, "chat.mute", "s", mute_action);
}

static void
chess_chat_box_init (ChessChatBox *self)
{
  GtkAdjustment *range;
  const char *id;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), CHESS_CHAT_MAX_LENGTH);

  for (guint i = 0; (id = chess_phrase_get_id (i)) != NULL; i++)
    {
      GtkWidget *button = gtk_button_new_with_label (chess_phrase_get_text (id));

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "chat.say");
      gtk_box_append (self->phrases, button);
    }

  self->at_end = TRUE;
  range = gtk_scrolled_window_get_vadjustment (self->scroller);
  g_signal_connect_object (range, "value-changed", G_CALLBACK (scrolled_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (range, "changed", G_CALLBACK (resized_cb), self, G_CONNECT_SWAPPED);
}

GtkWidget *
chess_chat_box_new (ChessChat *chat)
{
  ChessChatBox *self = g_object_new (CHESS_TYPE_CHAT_BOX, "chat", chat, NULL);

  gtk_list_box_bind_model (self->lines, G_LIST_MODEL (chat), create_row, NULL, NULL);
  g_signal_connect_object (chat, "items-changed", G_CALLBACK (lines_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
