#include "ui/nearby/room-row.h"

#include "ui/nearby/sign.h"
#include "ui/widgets/style.h"

struct _ChessRoomRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkButton *yes;
  GtkButton *no;
  GtkMenuButton *more;
  ChessSign *sign;
};

G_DEFINE_FINAL_TYPE (ChessRoomRow, chess_room_row, GTK_TYPE_LIST_BOX_ROW)

static void
chess_room_row_class_init (ChessRoomRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CHESS_TYPE_SIGN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/nearby/room-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessRoomRow, title);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomRow, yes);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomRow, no);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomRow, more);
  gtk_widget_class_bind_template_child (widget_class, ChessRoomRow, sign);
}

static void
chess_room_row_init (ChessRoomRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
fill_button (GtkButton *button, const ChessRowChoice *choice, const ChessRowContent *content)
{
  gtk_widget_set_visible (GTK_WIDGET (button), choice->label != NULL);
  if (choice->label == NULL)
    return;

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", content->target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), choice->action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  choice->label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  content->title, -1);
}

static void
fill_menu (ChessRoomRow *self, const ChessRowContent *content)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  char *key =
      g_strjoin ("\n", content->target, content->more[0].label, content->more[1].label, NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->more), content->more[0].label != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (content->more) && content->more[i].label != NULL; i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (content->more[i].label, NULL);

      g_menu_item_set_action_and_target (item, content->more[i].action, "s", content->target);
      g_menu_append_item (menu, item);
    }
  if (g_strcmp0 (g_object_get_data (G_OBJECT (self), "menu"), key) != 0)
    gtk_menu_button_set_menu_model (self->more, G_MENU_MODEL (menu));
  g_object_set_data_full (G_OBJECT (self), "menu", key, g_free);
}

void
chess_room_rows_set (GtkListBox *list, int index, const ChessRowContent *content)
{
  ChessRoomRow *self = CHESS_ROOM_ROW (gtk_list_box_get_row_at_index (list, index));

  if (self == NULL)
    {
      self = g_object_new (CHESS_TYPE_ROOM_ROW, NULL);
      gtk_list_box_append (list, GTK_WIDGET (self));
    }

  gtk_label_set_text (self->title, content->title);
  gtk_label_set_text (self->subtitle, content->subtitle != NULL ? content->subtitle : "");
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), content->subtitle != NULL);
  chess_sign_set_fingerprint (self->sign, content->fingerprint);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->yes)),
                      content->yes.label != NULL ? content->yes.label : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->no), content->no.label);
  fill_button (self->yes, &content->yes, content);
  fill_button (self->no, &content->no, content);
  fill_menu (self, content);
  chess_set_css_class (self->yes, "suggested-action", content->urgent);
}

void
chess_room_rows_truncate (GtkListBox *list, int length)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, length)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}
