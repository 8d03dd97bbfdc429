/* Shows a match beside its board. */

#include "ui/online/game-panel.h"

#include <glib/gi18n.h>

#include "lichess/match.h"
#include "ui/chat/chat-box.h"

struct _ChessOnlineGamePanel
{
  AdwBin parent_instance;

  GtkWidget *icon;
  GtkLabel *state;
  GtkLabel *terms;
  AdwBin *chat;
};

G_DEFINE_FINAL_TYPE (ChessOnlineGamePanel, chess_online_game_panel, ADW_TYPE_BIN)

static void
update (ChessOnlineGamePanel *self, ChessLichessMatch *match)
{
  ChessChat *chat = chess_lichess_match_get_chat (match);
  gboolean connected = chess_lichess_match_is_connected (match);
  gboolean over = chess_game_is_over (chess_lichess_match_get_game (match));

  gtk_label_set_text (self->state, over        ? "Lichess"
                                   : connected ? _ ("Connected to Lichess")
                                               : _ ("Not connected"));
  gtk_widget_set_css_classes (self->icon, (const char *[]){ over        ? "dim-label"
                                                            : connected ? "success"
                                                                        : "warning",
                                                            NULL });
  if (chat != NULL && !CHESS_IS_CHAT_BOX (adw_bin_get_child (self->chat)))
    adw_bin_set_child (self->chat, chess_chat_box_new (chat));
}

static void
chess_online_game_panel_class_init (ChessOnlineGamePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/online/game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineGamePanel, icon);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineGamePanel, state);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineGamePanel, terms);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineGamePanel, chat);
}

static void
chess_online_game_panel_init (ChessOnlineGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_online_game_panel_new (GObject *match)
{
  ChessOnlineGamePanel *self = g_object_new (CHESS_TYPE_ONLINE_GAME_PANEL, NULL);
  g_autofree char *terms =
      chess_lichess_terms_describe (chess_lichess_match_get_terms (CHESS_LICHESS_MATCH (match)));

  gtk_label_set_text (self->terms, terms);
  g_signal_connect_object (match, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, CHESS_LICHESS_MATCH (match));
  return GTK_WIDGET (self);
}
