/* Copies or saves the viewer's position, as FEN or as a picture. */

#include "ui/viewer/game-viewer-private.h"

#include <glib/gi18n.h>

#include "core/fen.h"
#include "ui/widgets/dialogs.h"

static void
copy_fen_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  char fen[CHESS_FEN_SIZE];

  chess_copy_text (widget, chess_setup_write_fen (&CHESS_GAME_VIEWER (widget)->scene.setup, fen));
}

static void
copy_picture_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GdkTexture) picture = chess_viewer_scene_render (&CHESS_GAME_VIEWER (widget)->scene);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), picture);
  chess_show_toast (widget, _ ("Copied"));
}

static void
save_picture (GtkWidget *widget, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GBytes) bytes = chess_viewer_scene_encode (&CHESS_GAME_VIEWER (widget)->scene, uri);

  chess_save_bytes (widget, file, bytes);
}

static void
save_picture_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  /* Translators: the name of a file that holds a picture of a chess position. */
  g_autofree char *suggestion = g_strconcat (C_ ("file name", "Position"), ".png", NULL);

  chess_choose_file_to_save (widget, _ ("Save the Picture"), suggestion, save_picture);
}

void
chess_game_viewer_class_add_exports (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "viewer.copy-fen", NULL, copy_fen_action);
  gtk_widget_class_install_action (klass, "viewer.copy-picture", NULL, copy_picture_action);
  gtk_widget_class_install_action (klass, "viewer.save-picture", NULL, save_picture_action);
}
