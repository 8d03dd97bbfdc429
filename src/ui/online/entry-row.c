/* Who, what and the buttons that answer it. */

#include "ui/online/entry-row.h"

#include <glib/gi18n.h>

#include "ui/widgets/style.h"

struct _ChessOnlineEntryRow
{
  GtkListBoxRow parent_instance;

  AdwAvatar *avatar;
  GtkLabel *name;
  GtkLabel *detail;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE (ChessOnlineEntryRow, chess_online_entry_row, GTK_TYPE_LIST_BOX_ROW)

static void
chess_online_entry_row_class_init (ChessOnlineEntryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/online/entry-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineEntryRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineEntryRow, name);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineEntryRow, detail);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlineEntryRow, buttons);
}

static void
chess_online_entry_row_init (ChessOnlineEntryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static ChessOnlineEntryRow *
create_row (ChessLichessEntry *entry)
{
  ChessOnlineEntryRow *self = g_object_new (CHESS_TYPE_ONLINE_ENTRY_ROW, NULL);

  adw_avatar_set_text (self->avatar, chess_lichess_entry_get_name (entry));
  g_object_bind_property (entry, "title", self->name, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (entry, "detail", self->detail, "label", G_BINDING_SYNC_CREATE);
  return self;
}

static GtkWidget *
add_button (ChessOnlineEntryRow *self,
            ChessLichessEntry *entry,
            const char *label,
            const char *action)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                    chess_lichess_entry_get_id (entry));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->name, self->detail, NULL, -1);
  gtk_box_append (self->buttons, button);
  return button;
}

static void
turn_changed_cb (ChessLichessEntry *game, GParamSpec *pspec, GtkWidget *button)
{
  chess_set_css_class (button, "suggested-action", chess_lichess_entry_is_users_turn (game));
}

GtkWidget *
chess_online_entry_row_new_game (gpointer game, gpointer unused)
{
  ChessOnlineEntryRow *self = create_row (game);

  if (chess_lichess_entry_is_playable (game))
    {
      GtkWidget *button = add_button (self, game, _ ("Resume"), "online.open");

      g_signal_connect_object (game, "notify::users-turn", G_CALLBACK (turn_changed_cb), button,
                               G_CONNECT_DEFAULT);
      turn_changed_cb (game, NULL, button);
    }
  return GTK_WIDGET (self);
}

GtkWidget *
chess_online_entry_row_new_challenge (gpointer challenge, gpointer unused)
{
  ChessOnlineEntryRow *self = create_row (challenge);
  gboolean incoming = chess_lichess_entry_is_users_turn (challenge);

  add_button (self, challenge, incoming ? _ ("Decline") : _ ("Cancel"), "online.dismiss");
  if (incoming && chess_lichess_entry_is_playable (challenge))
    gtk_widget_add_css_class (add_button (self, challenge, _ ("Accept"), "online.accept"),
                              "suggested-action");
  return GTK_WIDGET (self);
}
