#include "ui/lobby/opponent-card.h"

#include "ui/common/opponents.h"

struct _ChessOpponentCard
{
  GtkToggleButton parent_instance;

  GtkImage *portrait;
  GtkLabel *name;
  GtkLabel *manner;

  ChessSeat seat;
};

G_DEFINE_FINAL_TYPE (ChessOpponentCard, chess_opponent_card, GTK_TYPE_TOGGLE_BUTTON)

static void
chess_opponent_card_finalize (GObject *object)
{
  chess_seat_clear (&CHESS_OPPONENT_CARD (object)->seat);

  G_OBJECT_CLASS (chess_opponent_card_parent_class)->finalize (object);
}

static void
chess_opponent_card_class_init (ChessOpponentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_opponent_card_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/lobby/opponent-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessOpponentCard, portrait);
  gtk_widget_class_bind_template_child (widget_class, ChessOpponentCard, name);
  gtk_widget_class_bind_template_child (widget_class, ChessOpponentCard, manner);
}

static void
chess_opponent_card_init (ChessOpponentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_opponent_card_new (const ChessSeat *seat)
{
  ChessOpponentCard *self = g_object_new (CHESS_TYPE_OPPONENT_CARD, NULL);
  g_autofree char *id = chess_seat_dup_id (seat);

  chess_seat_copy (&self->seat, seat);
  chess_show_portrait (self->portrait, seat, CHESS_BLACK);
  gtk_label_set_text (self->name, chess_name_opponent (seat));
  gtk_label_set_text (self->manner, chess_describe_opponent (seat));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  chess_name_opponent (seat), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  chess_describe_opponent (seat), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "settings.opponent");
  return GTK_WIDGET (self);
}

const ChessSeat *
chess_opponent_card_get_seat (ChessOpponentCard *self)
{
  return &self->seat;
}
