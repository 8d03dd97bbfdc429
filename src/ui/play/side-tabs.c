#include "ui/play/side-tabs.h"

#include "ui/rules/rules-view.h"

struct _ChessSideTabs
{
  GtkBox parent_instance;

  GtkStack *stack;
  ChessScoreSheet *score_sheet;
  AdwBin *rules;
  AdwBin *chat;
  GtkStackPage *chat_page;

  gboolean in_view;
  gboolean unread;
  gboolean chat_hidden;
};

G_DEFINE_FINAL_TYPE (ChessSideTabs, chess_side_tabs, GTK_TYPE_BOX)

enum
{
  PROP_UNREAD = 1,
  PROP_CHAT_HIDDEN,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static gboolean
is_open (ChessSideTabs *self, AdwBin *tab)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (tab);
}

/* Whether there is a chat that has been scrolled away, or that has news behind another tab. */
static gboolean
is_chat_hidden (ChessSideTabs *self)
{
  return self->unread || (!self->in_view && adw_bin_get_child (self->chat) != NULL);
}

/* A chat that is in sight has been read. */
static void
set_unread (ChessSideTabs *self, gboolean unread)
{
  unread = unread && !(self->in_view && is_open (self, self->chat));
  if (self->unread != unread)
    {
      self->unread = unread;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_UNREAD]);
    }
  if (self->chat_hidden != is_chat_hidden (self))
    {
      self->chat_hidden = !self->chat_hidden;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CHAT_HIDDEN]);
    }
}

static void
chat_heard_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  set_unread (CHESS_SIDE_TABS (widget), TRUE);
}

static void
tab_changed_cb (ChessSideTabs *self)
{
  /* Many games go by without the book, so it is built when it is first opened. */
  if (is_open (self, self->rules) && adw_bin_get_child (self->rules) == NULL)
    adw_bin_set_child (self->rules, chess_rules_view_new_compact ());
  set_unread (self, self->unread);
}

static void
chess_side_tabs_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_UNREAD)
    g_value_set_boolean (value, CHESS_SIDE_TABS (object)->unread);
  else if (id == PROP_CHAT_HIDDEN)
    g_value_set_boolean (value, CHESS_SIDE_TABS (object)->chat_hidden);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chess_side_tabs_class_init (ChessSideTabsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_side_tabs_get_property;

  properties[PROP_UNREAD] =
      g_param_spec_boolean ("unread", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_CHAT_HIDDEN] = g_param_spec_boolean ("chat-hidden", NULL, NULL, FALSE,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "play.chat-heard", NULL, chat_heard_action);

  g_type_ensure (CHESS_TYPE_SCORE_SHEET);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/play/side-tabs.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessSideTabs, stack);
  gtk_widget_class_bind_template_child (widget_class, ChessSideTabs, score_sheet);
  gtk_widget_class_bind_template_child (widget_class, ChessSideTabs, rules);
  gtk_widget_class_bind_template_child (widget_class, ChessSideTabs, chat);
  gtk_widget_class_bind_template_child (widget_class, ChessSideTabs, chat_page);
}

static void
chess_side_tabs_init (ChessSideTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (tab_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

ChessScoreSheet *
chess_side_tabs_get_score_sheet (ChessSideTabs *self)
{
  g_return_val_if_fail (CHESS_IS_SIDE_TABS (self), NULL);

  return self->score_sheet;
}

void
chess_side_tabs_set_in_view (ChessSideTabs *self, gboolean in_view)
{
  g_return_if_fail (CHESS_IS_SIDE_TABS (self));

  self->in_view = in_view;
  set_unread (self, self->unread);
}

void
chess_side_tabs_set_chat (ChessSideTabs *self, GtkWidget *chat)
{
  g_return_if_fail (CHESS_IS_SIDE_TABS (self));

  if (chat == NULL && is_open (self, self->chat))
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->score_sheet));
  adw_bin_set_child (self->chat, chat);
  gtk_stack_page_set_visible (self->chat_page, chat != NULL);
  set_unread (self, FALSE);
  if (chat != NULL)
    chess_side_tabs_show_chat (self);
}

void
chess_side_tabs_show_chat (ChessSideTabs *self)
{
  g_return_if_fail (CHESS_IS_SIDE_TABS (self));

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->chat));
}

void
chess_side_tabs_show_rule (ChessSideTabs *self, const char *topic)
{
  g_return_if_fail (CHESS_IS_SIDE_TABS (self));

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->rules));
  chess_side_tabs_turn_open_book (self, topic);
}

void
chess_side_tabs_turn_open_book (ChessSideTabs *self, const char *topic)
{
  g_return_if_fail (CHESS_IS_SIDE_TABS (self));

  if (is_open (self, self->rules))
    chess_rules_view_show_topic (CHESS_RULES_VIEW (adw_bin_get_child (self->rules)), topic);
}
