#include "ui/lobby/opponent-card.h"

#include <glib/gi18n.h>

#include "game/names.h"
#include "ui/widgets/portrait.h"

struct _ChessOpponentCard
{
  GtkToggleButton parent_instance;

  GtkImage *portrait;
  GtkLabel *name;
  GtkLabel *manner;
  GtkLabel *record;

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
  gtk_widget_class_bind_template_child (widget_class, ChessOpponentCard, record);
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

static void
show_note (ChessOpponentCard *self, const char *note)
{
  g_autofree char *description =
      g_strconcat (chess_describe_opponent (&self->seat), " ", note, NULL);

  gtk_label_set_text (self->record, note);
  gtk_widget_show (GTK_WIDGET (self->record));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

int
chess_opponent_card_show_record (ChessOpponentCard *self, GPtrArray *records)
{
  int won = 0, drawn = 0, lost = 0;

  for (guint i = 0; i < records->len; i++)
    {
      const ChessRecord *record = records->pdata[i];
      ChessColor home = chess_record_get_home_color (record), away = chess_color_other (home);
      const ChessSeat *seat = &record->seats[away];

      if (seat->kind != self->seat.kind || seat->level != self->seat.level ||
          g_strcmp0 (seat->program, self->seat.program) != 0)
        continue;
      won += record->outcome.result == chess_result_win_for (home);
      drawn += record->outcome.result == CHESS_RESULT_DRAW;
      lost += record->outcome.result == chess_result_win_for (away);
    }

  if (won + drawn + lost > 0)
    {
      /* Translators: how many games you have won, drawn and lost against this opponent. */
      g_autofree char *note =
          g_strdup_printf (_ ("Won: %d · Drawn: %d · Lost: %d"), won, drawn, lost);

      show_note (self, note);
    }
  return won;
}

void
chess_opponent_card_suggest (ChessOpponentCard *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self->record)))
    show_note (self, _ ("Try this one next!"));
}
