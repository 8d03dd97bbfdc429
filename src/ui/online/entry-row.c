/* Who, what and the buttons that answer it. */

#include "ui/online/entry-row.h"

#include <glib/gi18n.h>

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
create_row (const ChessLichessEntry *entry, const char *detail)
{
  ChessOnlineEntryRow *self = g_object_new (CHESS_TYPE_ONLINE_ENTRY_ROW, NULL);
  g_autofree char *name = entry->rating > 0
                              ? g_strdup_printf ("%s (%d)", entry->name, entry->rating)
                              : g_strdup (entry->name);

  adw_avatar_set_text (self->avatar, entry->name);
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->detail, detail);
  return self;
}

static void
add_button (ChessOnlineEntryRow *self,
            const ChessLichessEntry *entry,
            const char *label,
            const char *action,
            gboolean suggested)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", entry->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->name, self->detail, NULL, -1);
  if (suggested)
    gtk_widget_add_css_class (button, "suggested-action");
  gtk_box_append (self->buttons, button);
}

GtkWidget *
chess_online_entry_row_new_game (const ChessLichessEntry *game)
{
  ChessOnlineEntryRow *self =
      create_row (game, !game->playable    ? _ ("That kind of chess cannot be played here.")
                        : game->users_turn ? _ ("Your turn.")
                                           : _ ("Your opponent’s turn."));

  if (game->playable)
    add_button (self, game, _ ("Resume"), "online.open", game->users_turn);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_online_entry_row_new_challenge (const ChessLichessEntry *challenge)
{
  g_autofree char *terms = chess_lichess_terms_describe (&challenge->terms);
  ChessOnlineEntryRow *self = create_row (challenge, terms);

  add_button (self, challenge, challenge->users_turn ? _ ("Decline") : _ ("Cancel"),
              "online.dismiss", FALSE);
  if (challenge->users_turn)
    add_button (self, challenge, _ ("Accept"), "online.accept", TRUE);
  return GTK_WIDGET (self);
}
