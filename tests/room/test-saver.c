/* The saver keeps its order, and never makes its caller wait. */

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/stat.h>

#include "fixture.h"

static void
loaded_cb (GObject *saver, GAsyncResult *result, gpointer texts)
{
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (texts, chess_saver_load_finish (CHESS_SAVER (saver), result, &error));
  g_assert_no_error (error);
}

static void
test_order (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "rooms", "file", NULL);
  g_autoptr (ChessSaver) saver = chess_saver_new (path);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  chess_saver_write (saver, g_strdup ("one"));
  chess_saver_write (saver, g_strdup ("two"));
  chess_saver_load_async (saver, NULL, loaded_cb, texts);
  chess_saver_write (saver, g_strdup (""));
  chess_saver_load_async (saver, NULL, loaded_cb, texts);
  WAIT_FOR (texts->len == 2);
  g_assert_cmpstr (texts->pdata[0], ==, "two");
  g_assert_null (texts->pdata[1]);
}

/* Reading a pipe stands for a disk that hangs: it ends only when the test opens the other end. */
static void
test_slow_disk (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "pipe", NULL);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  ChessSaver *saver = chess_saver_new (path);
  g_autofree char *saved = NULL;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_no_errno (mkfifo (path, 0600));
  chess_saver_load_async (saver, NULL, loaded_cb, texts);
  chess_room_server_free (
      chess_room_server_new (&(ChessRoomOptions){ "Class", "127.0.0.1", .saver = saver }, NULL));
  g_object_add_weak_pointer (G_OBJECT (saver), (gpointer *) &saver);
  g_object_unref (saver);

  g_assert_no_errno (fclose (fopen (path, "w")));
  WAIT_FOR (saver == NULL && texts->len == 1);
  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  g_assert_nonnull (strstr (saved, "Class"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/saver/order", test_order);
  g_test_add_func ("/saver/slow-disk", test_slow_disk);
  return g_test_run ();
}
