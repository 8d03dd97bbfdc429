#include "ui/lobby/opponent-card.h"

#include "game/names.h"
#include "ui/widgets/portrait.h"

struct _ChessOpponentCard
{
  GtkToggleButton parent_instance;

  GtkImage *portrait;

  ChessOpponentItem *item;
};

G_DEFINE_FINAL_TYPE (ChessOpponentCard, chess_opponent_card, GTK_TYPE_TOGGLE_BUTTON)

enum
{
  PROP_ITEM = 1,
};

static gboolean
has_text (ChessOpponentCard *self, const char *text)
{
  return *text != '\0';
}

static void
update_accessible (ChessOpponentCard *self)
{
  const ChessSeat *seat = chess_opponent_item_get_seat (self->item);
  g_autofree char *description = chess_opponent_item_describe (self->item);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  chess_name_opponent (seat), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
chess_opponent_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_OPPONENT_CARD (object)->item);
}

static void
chess_opponent_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_OPPONENT_CARD (object)->item = g_value_dup_object (value);
}

static void
chess_opponent_card_constructed (GObject *object)
{
  ChessOpponentCard *self = CHESS_OPPONENT_CARD (object);

  G_OBJECT_CLASS (chess_opponent_card_parent_class)->constructed (object);

  chess_show_portrait (self->portrait, chess_opponent_item_get_seat (self->item), CHESS_BLACK);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s",
                                    chess_opponent_item_get_id (self->item));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "ladder.choose");
  g_signal_connect_object (self->item, "notify::note", G_CALLBACK (update_accessible), self,
                           G_CONNECT_SWAPPED);
  update_accessible (self);
}

static void
chess_opponent_card_dispose (GObject *object)
{
  ChessOpponentCard *self = CHESS_OPPONENT_CARD (object);

  g_clear_object (&self->item);

  G_OBJECT_CLASS (chess_opponent_card_parent_class)->dispose (object);
}

static void
chess_opponent_card_class_init (ChessOpponentCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_opponent_card_get_property;
  object_class->set_property = chess_opponent_card_set_property;
  object_class->constructed = chess_opponent_card_constructed;
  object_class->dispose = chess_opponent_card_dispose;

  g_object_class_install_property (
      object_class, PROP_ITEM,
      g_param_spec_object ("item", NULL, NULL, CHESS_TYPE_OPPONENT_ITEM,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/lobby/opponent-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessOpponentCard, portrait);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
}

static void
chess_opponent_card_init (ChessOpponentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_opponent_card_new (ChessOpponentItem *item)
{
  return g_object_new (CHESS_TYPE_OPPONENT_CARD, "item", item, NULL);
}
