#include "ui/nearby/fate-list.h"

#include <glib/gi18n.h>

#include "class/tournament-line.h"

struct _ChessFateList
{
  AdwBin parent_instance;

  GtkBox *games;
  GPtrArray *choices; /* a GtkDropDown for each game */
};

G_DEFINE_FINAL_TYPE (ChessFateList, chess_fate_list, ADW_TYPE_BIN)

static const ChessRoundResult fates[] = { CHESS_ROUND_PENDING, CHESS_ROUND_WIN, CHESS_ROUND_LOSS,
                                          CHESS_ROUND_DRAW, CHESS_ROUND_NONE };

static void
chess_fate_list_finalize (GObject *object)
{
  g_ptr_array_unref (CHESS_FATE_LIST (object)->choices);

  G_OBJECT_CLASS (chess_fate_list_parent_class)->finalize (object);
}

static void
chess_fate_list_class_init (ChessFateListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_fate_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/nearby/fate-list.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessFateList, games);
}

static void
chess_fate_list_init (ChessFateList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->choices = g_ptr_array_new ();
}

ChessFateList *
chess_fate_list_new (void)
{
  return g_object_new (CHESS_TYPE_FATE_LIST, NULL);
}

/* The button inside takes the focus, and GTK 4.8 gives it no name. */
static void
name_button (GtkDropDown *choice)
{
  GtkStringObject *fate = gtk_drop_down_get_selected_item (choice);

  if (fate != NULL)
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (choice))),
        GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_string_object_get_string (fate), -1);
}

void
chess_fate_list_append (ChessFateList *self, const char *white, const char *black)
{
  g_autofree char *title = g_strdup_printf ("%s – %s", white, black);
  GtkStringList *labels = gtk_string_list_new ((const char *[]){ _ ("Go On Next Time"), NULL });
  GtkWidget *choice;

  for (gsize i = 1; i < G_N_ELEMENTS (fates); i++)
    gtk_string_list_take (labels, chess_describe_game_result (fates[i], white, black));
  choice = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  gtk_widget_set_margin_bottom (choice, 6);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  g_signal_connect (choice, "notify::selected-item", G_CALLBACK (name_button), NULL);
  name_button (GTK_DROP_DOWN (choice));
  gtk_box_append (self->games, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap",
                                             TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append (self->games, choice);
  g_ptr_array_add (self->choices, choice);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

ChessRoundResult
chess_fate_list_get (ChessFateList *self, guint position)
{
  g_return_val_if_fail (position < self->choices->len, CHESS_ROUND_PENDING);

  return fates[gtk_drop_down_get_selected (self->choices->pdata[position])];
}
