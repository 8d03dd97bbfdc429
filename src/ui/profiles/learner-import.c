#include "ui/profiles/learner-import.h"

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"

static void
imported_cb (GObject *model, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  gboolean imported = chess_model_import_finish (CHESS_MODEL (model), result, &error);

  if (!gtk_widget_get_visible (window))
    return;

  if (imported)
    chess_show_toast (window, _ ("The learner’s stars and games are here now."));
  else
    chess_show_error (window, _ ("Could Not Open the File"), error->message);
}

void
chess_import_learner (GtkWidget *from, ChessModel *model, GFile *file)
{
  chess_model_import_async (model, file, imported_cb, g_object_ref (gtk_widget_get_root (from)));
}
