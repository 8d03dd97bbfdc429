/* One game in the list of a file. */

#include "ui/viewer/entry-row.h"

#include <glib/gi18n.h>

#include "pgn/names.h"
#include "ui/viewer/template.h"

struct _ChessEntryRow
{
  GtkBox parent_instance;

  GtkLabel *number;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *result;
};

G_DEFINE_FINAL_TYPE (ChessEntryRow, chess_entry_row, GTK_TYPE_BOX)

static void
chess_entry_row_class_init (ChessEntryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chess_viewer_class_set_template (widget_class, "entry-row");
  gtk_widget_class_bind_template_child (widget_class, ChessEntryRow, number);
  gtk_widget_class_bind_template_child (widget_class, ChessEntryRow, title);
  gtk_widget_class_bind_template_child (widget_class, ChessEntryRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ChessEntryRow, result);
}

static void
chess_entry_row_init (ChessEntryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chess_entry_row_show (ChessEntryRow *self, ChessPgnIndex *index, guint position)
{
  const ChessPgnEntry *entry = chess_pgn_index_get_entry (index, position);
  const char *result = chess_pgn_name_result (entry->result);
  g_autofree char *number = g_strdup_printf ("%u", position + 1);
  g_autofree char *players = chess_pgn_name_players (entry->white, entry->black);
  g_autofree char *date = chess_pgn_name_date (entry->date);
  g_autofree char *day = chess_pgn_name_occasion (players != NULL ? entry->event : NULL, date);
  g_autofree char *occasion = chess_pgn_name_occasion (day, entry->opening);
  const char *title = players != NULL ? players : *entry->event != '\0' ? entry->event : _ ("Game");
  g_autofree char *spoken = g_strjoin (", ", number, title, occasion, result, NULL);

  gtk_label_set_text (self->number, number);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, occasion);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), *occasion != '\0');
  gtk_label_set_text (self->result, result);

  /* The parent is the list's own row, which takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}
