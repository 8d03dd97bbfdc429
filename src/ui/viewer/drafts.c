#include "ui/viewer/drafts.h"

#include <glib/gi18n.h>

#include "pgn/draft.h"
#include "ui/widgets/dialogs.h"

static void
offer (GtkWidget *window, GFile *draft)
{
  AdwToast *toast = chess_show_toast (window, _ ("Your changes to a game were kept."));
  g_autofree char *uri = g_file_get_uri (draft);

  adw_toast_set_timeout (toast, 0);
  adw_toast_set_button_label (toast, _ ("Show"));
  adw_toast_set_action_target (toast, "s", uri);
  adw_toast_set_action_name (toast, "win.open-uri");
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) draft = chess_pgn_draft_write_finish (result, &error);

  if (!gtk_widget_get_visible (window))
    return;

  if (draft != NULL)
    offer (window, draft);
  else
    chess_show_error (window, _ ("Not Saved"), error->message);
}

void
chess_viewer_keep_draft (GtkWidget *window, ChessPgnDocument *document)
{
  if (!chess_pgn_document_is_modified (document))
    return;

  if (gtk_widget_get_mapped (window))
    chess_pgn_document_write_draft (document, written_cb, g_object_ref (window));
  else
    chess_pgn_document_write_draft (document, NULL, NULL);
}

/* Each toast goes in front of the one before, which comes back when that is dismissed. */
static void
listed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GPtrArray) drafts = chess_pgn_draft_list_finish (result);

  for (guint i = 0; i < drafts->len && gtk_widget_get_visible (window); i++)
    offer (window, drafts->pdata[i]);
}

void
chess_viewer_offer_drafts (GtkWidget *window)
{
  chess_pgn_draft_list_async (listed_cb, g_object_ref (window));
}
