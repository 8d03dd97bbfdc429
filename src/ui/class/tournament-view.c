#include "ui/class/tournament-view.h"

#include "ui/class/tournament-row.h"

struct _ChessBulletinView
{
  GtkBox parent_instance;

  GtkWidget *empty, *content, *earlier, *later, *table;
  GtkLabel *headline, *heading;
  GtkListBox *boards, *standings;

  ChessBulletin *bulletin;
  gboolean editable;
};

G_DEFINE_FINAL_TYPE (ChessBulletinView, chess_bulletin_view, GTK_TYPE_BOX)

static void
update (ChessBulletinView *self)
{
  int count = chess_bulletin_count_rounds (self->bulletin);
  int round = chess_bulletin_get_round (self->bulletin);
  g_autofree char *headline = chess_bulletin_dup_headline (self->bulletin);
  g_autofree char *heading = count > 0 ? chess_bulletin_dup_heading (self->bulletin) : NULL;

  gtk_widget_set_visible (self->empty, count == 0 && !self->editable);
  gtk_widget_set_visible (self->content, count > 0);
  gtk_label_set_label (self->headline, headline);
  gtk_widget_set_visible (GTK_WIDGET (self->headline), headline != NULL);
  gtk_label_set_label (self->heading, heading);
  gtk_widget_set_sensitive (self->earlier, round > 0);
  gtk_widget_set_sensitive (self->later, round < count - 1);
  gtk_widget_set_visible (
      self->table, g_list_model_get_n_items (chess_bulletin_get_standings (self->bulletin)) > 0);
}

static void
turn_cb (ChessBulletinView *self, GtkWidget *button)
{
  chess_bulletin_show_round (self->bulletin, chess_bulletin_get_round (self->bulletin) +
                                                 (button == self->later ? 1 : -1));
}

static GtkWidget *
create_row (gpointer line, gpointer self)
{
  return chess_bulletin_row_new (line, CHESS_BULLETIN_VIEW (self)->editable);
}

static void
chess_bulletin_view_dispose (GObject *object)
{
  g_clear_object (&CHESS_BULLETIN_VIEW (object)->bulletin);

  G_OBJECT_CLASS (chess_bulletin_view_parent_class)->dispose (object);
}

static void
chess_bulletin_view_class_init (ChessBulletinViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_bulletin_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "bulletin");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/tournament-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinView, empty);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinView, content);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinView, earlier);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinView, later);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinView, table);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinView, headline);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinView, heading);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinView, boards);
  gtk_widget_class_bind_template_child (widget_class, ChessBulletinView, standings);
  gtk_widget_class_bind_template_callback (widget_class, turn_cb);
}

static void
chess_bulletin_view_init (ChessBulletinView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_bulletin_view_new (ChessBulletin *bulletin, gboolean editable)
{
  ChessBulletinView *self = g_object_new (CHESS_TYPE_BULLETIN_VIEW, NULL);

  self->bulletin = g_object_ref (bulletin);
  self->editable = editable;
  gtk_list_box_bind_model (self->boards, chess_bulletin_get_boards (bulletin), create_row, self,
                           NULL);
  gtk_list_box_bind_model (self->standings, chess_bulletin_get_standings (bulletin), create_row,
                           self, NULL);
  g_signal_connect_object (bulletin, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
