#include "ui/play/win-card.h"

#include "game/names.h"
#include "ui/widgets/portrait.h"

struct _ChessWinCard
{
  GtkBox parent_instance;

  GtkImage *portrait;
  GtkLabel *name;
  GtkWidget *next_button;
  GtkImage *next_portrait;
  GtkLabel *next_name;
};

G_DEFINE_FINAL_TYPE (ChessWinCard, chess_win_card, GTK_TYPE_BOX)

static void
chess_win_card_class_init (ChessWinCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "wincard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/play/win-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessWinCard, portrait);
  gtk_widget_class_bind_template_child (widget_class, ChessWinCard, name);
  gtk_widget_class_bind_template_child (widget_class, ChessWinCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, ChessWinCard, next_portrait);
  gtk_widget_class_bind_template_child (widget_class, ChessWinCard, next_name);
}

static void
chess_win_card_init (ChessWinCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_opponent (GtkImage *portrait, GtkLabel *name, const ChessSeat *seat)
{
  chess_show_portrait (portrait, seat, CHESS_BLACK);
  gtk_label_set_text (name, chess_name_opponent (seat));
}

void
chess_win_card_set_opponents (ChessWinCard *self, const ChessSeat *beaten, const ChessSeat *next)
{
  g_return_if_fail (CHESS_IS_WIN_CARD (self));

  show_opponent (self->portrait, self->name, beaten);
  gtk_widget_set_visible (self->next_button, next != NULL);
  if (next != NULL)
    show_opponent (self->next_portrait, self->next_name, next);
}
