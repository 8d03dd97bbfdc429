#include "ui/play/player-bar.h"

#include <glib/gi18n.h>

#include "board/painter.h"
#include "game/names.h"
#include "ui/play/speech-bubble.h"
#include "ui/widgets/portrait.h"
#include "ui/widgets/style.h"
#include "words/names.h"

struct _ChessPlayerBar
{
  GtkBox parent_instance;

  GtkImage *portrait;
  GtkLabel *name;
  GtkImage *badge;
  GtkBox *captures;
  ChessSpeechBubble *bubble;
  GtkLabel *clock;

  ChessColor color;
};

G_DEFINE_FINAL_TYPE (ChessPlayerBar, chess_player_bar, GTK_TYPE_BOX)

static void
append_number (ChessPlayerBar *self, const char *sign, int number)
{
  g_autofree char *text = g_strdup_printf ("%s%d", sign, number);

  gtk_box_append (self->captures, gtk_label_new (text));
}

static void
show_captures (ChessPlayerBar *self, const ChessHistory *history, int ply)
{
  const ChessSetup *now = &chess_history_get_position (history, ply)->setup;
  ChessColor victim = chess_color_other (self->color);
  int lead = chess_setup_balance (now, self->color);
  int taken[CHESS_NO_ROLE + 1] = { 0 };
  g_autoptr (GString) spoken = g_string_new (_ ("Captured pieces"));
  GtkWidget *child;

  for (int i = 0; i < ply; i++)
    {
      const ChessSetup *setup = &chess_history_get_position (history, i)->setup;

      if (setup->turn == self->color)
        taken[chess_setup_captured_role (setup, chess_history_get_move (history, i))]++;
    }

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->captures))) != NULL)
    gtk_box_remove (self->captures, child);

  for (ChessRole role = CHESS_PAWN; role < CHESS_KING; role++)
    if (taken[role] > 0)
      {
        g_autoptr (GdkPaintable) piece = chess_piece_paintable_new (victim, role);

        gtk_box_append (self->captures,
                        g_object_new (GTK_TYPE_IMAGE, "paintable", piece, "pixel-size", 18, NULL));
        if (taken[role] > 1)
          append_number (self, "×", taken[role]);
        g_string_append_printf (spoken, ", %s × %d", chess_name_piece (victim, role), taken[role]);
      }
  if (lead > 0)
    append_number (self, " +", lead);

  chess_set_css_class (self->captures, "filled",
                       gtk_widget_get_first_child (GTK_WIDGET (self->captures)) != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->captures), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken->str, -1);
}

/* Rounds up, so that it reads zero only when time has run out. */
static char *
format_time (gint64 milliseconds)
{
  int seconds = (int) ((milliseconds + 999) / 1000), tenths = (int) ((milliseconds + 99) / 100);

  if (milliseconds < CHESS_LOW_TIME)
    return g_strdup_printf ("0:%02d.%d", tenths / 10, tenths % 10);
  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
  return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

static void
bubble_toggled_cb (ChessPlayerBar *self)
{
  chess_set_css_class (self, "speaking", gtk_widget_get_visible (GTK_WIDGET (self->bubble)));
}

static void
chess_player_bar_class_init (ChessPlayerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CHESS_TYPE_SPEECH_BUBBLE);
  gtk_widget_class_set_css_name (widget_class, "playerbar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/play/player-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPlayerBar, portrait);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayerBar, name);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayerBar, badge);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayerBar, captures);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayerBar, bubble);
  gtk_widget_class_bind_template_child (widget_class, ChessPlayerBar, clock);
  gtk_widget_class_bind_template_callback (widget_class, bubble_toggled_cb);
}

static void
chess_player_bar_init (ChessPlayerBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chess_player_bar_update (ChessPlayerBar *self, ChessGame *game, ChessColor color, int ply)
{
  const ChessRecord *record = chess_game_get_record (game);
  gboolean to_move = !chess_game_is_over (game) && chess_game_get_turn (game) == color;
  gboolean won = record->outcome.result == chess_result_win_for (color);

  self->color = color;
  chess_show_portrait (self->portrait, &record->seats[color], color);
  gtk_label_set_text (self->name, chess_name_player (record, color));
  gtk_image_set_from_icon_name (self->badge, won       ? "ficheall-trophy-symbolic"
                                             : to_move ? "media-record-symbolic"
                                                       : NULL);
  chess_set_css_class (self, "to-move", to_move);
  show_captures (self, record->history, ply);

  gtk_widget_set_visible (GTK_WIDGET (self->clock), record->control.base > 0);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->clock),
                               color == CHESS_WHITE ? _ ("White’s clock") : _ ("Black’s clock"));
  chess_player_bar_update_clock (self, game);
}

void
chess_player_bar_update_clock (ChessPlayerBar *self, ChessGame *game)
{
  gint64 remaining = chess_game_get_record (game)->remaining[self->color];
  g_autofree char *text = format_time (remaining);

  gtk_label_set_text (self->clock, text);
  chess_set_css_class (self->clock, "low", remaining < CHESS_LOW_TIME);
  chess_set_css_class (self->clock, "running",
                       !chess_game_is_over (game) && !chess_game_is_paused (game) &&
                           chess_game_get_turn (game) == self->color);
}

void
chess_player_bar_say (ChessPlayerBar *self, const char *line)
{
  chess_speech_bubble_say (self->bubble, line);
}
