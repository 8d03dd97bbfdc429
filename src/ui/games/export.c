#include "ui/games/export.h"

#include <glib/gi18n.h>

#include "pgn/writer.h"
#include "ui/games/game-item.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/record-pgn.h"
#include "ui/widgets/session.h"

#define TEXT_KEY "chess-games-to-export"

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) owner = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  if (gtk_widget_get_root (owner) == NULL)
    return;

  if (saved)
    chess_show_toast (owner, _ ("Saved"));
  else
    chess_show_error (owner, _ ("Not Saved"), error->message);
}

static void
file_chosen_cb (GtkWidget *owner, GFile *file)
{
  g_autoptr (GBytes) text = g_object_steal_data (G_OBJECT (owner), TEXT_KEY);

  g_file_replace_contents_bytes_async (file, text, NULL, FALSE, G_FILE_CREATE_NONE, NULL, saved_cb,
                                       g_object_ref (owner));
}

void
chess_games_export (GtkWidget *owner, GListModel *items)
{
  GString *text = g_string_new (NULL);

  for (guint i = g_list_model_get_n_items (items); i > 0; i--)
    {
      g_autoptr (ChessGameItem) item = g_list_model_get_item (items, i - 1);
      g_autoptr (ChessPgnGame) game = chess_record_to_pgn (
          chess_game_item_get_record (item), chess_session_get_learner_name (chess_session_get ()));
      g_autofree char *pgn = chess_pgn_write (game);

      g_string_append_printf (text, "%s\n", pgn);
    }

  g_object_set_data_full (G_OBJECT (owner), TEXT_KEY, g_string_free_to_bytes (text),
                          (GDestroyNotify) g_bytes_unref);
  chess_choose_file_to_save (owner, _ ("Export…"), "ficheall.pgn", file_chosen_cb);
}
