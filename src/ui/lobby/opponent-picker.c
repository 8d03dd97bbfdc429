#include "ui/lobby/opponent-picker.h"

#include "ui/common/settings.h"
#include "ui/lobby/opponent-card.h"

struct _ChessOpponentPicker
{
  AdwBin parent_instance;

  GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE (ChessOpponentPicker, chess_opponent_picker, ADW_TYPE_BIN)

/* NULL past the last. */
static ChessOpponentCard *
get_card (ChessOpponentPicker *self, int index)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->cards, index);

  return child != NULL ? CHESS_OPPONENT_CARD (gtk_flow_box_child_get_child (child)) : NULL;
}

static void
add_card (ChessOpponentPicker *self, const ChessSeat *seat)
{
  gtk_flow_box_append (self->cards,
                       g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child",
                                     chess_opponent_card_new (seat), "focusable", FALSE, NULL));
}

static void
chess_opponent_picker_class_init (ChessOpponentPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/lobby/opponent-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessOpponentPicker, cards);
}

static void
chess_opponent_picker_init (ChessOpponentPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_settings_add_action (GTK_WIDGET (self), "opponent");
  add_card (self, &(ChessSeat){ CHESS_SEAT_LEVEL, 0 });
}

const ChessSeat *
chess_opponent_picker_get_seat (ChessOpponentPicker *self)
{
  ChessOpponentCard *card;

  for (int i = 0; (card = get_card (self, i)) != NULL; i++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (card)))
      return chess_opponent_card_get_seat (card);
  return chess_opponent_card_get_seat (get_card (self, 0));
}
