#include "ui/learn/shelf-view.h"

#include <glib/gi18n.h>

static GtkWidget *
create_row (gpointer file, gpointer shelf)
{
  g_autoptr (GFile) location = chess_shelf_locate (shelf, file);
  g_autofree char *uri = g_file_get_uri (location);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), chess_lesson_file_get_title (file));
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-uri");
  return GTK_WIDGET (row);
}

static void
files_changed_cb (GListModel *files, guint position, guint removed, guint added, GtkWidget *view)
{
  gtk_widget_set_visible (view, g_list_model_get_n_items (files) > 0);
}

GtkWidget *
chess_shelf_view_new (ChessShelf *shelf)
{
  GtkWidget *view =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("From Your Teacher"), NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GListModel *files = chess_shelf_get_files (shelf);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_list_box_bind_model (GTK_LIST_BOX (list), files, create_row, g_object_ref (shelf),
                           g_object_unref);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (view), list);
  g_signal_connect_object (files, "items-changed", G_CALLBACK (files_changed_cb), view,
                           G_CONNECT_DEFAULT);
  files_changed_cb (files, 0, 0, 0, view);
  return view;
}
