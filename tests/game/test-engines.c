#include <glib/gstdio.h>

#include "config.h"
#include "game/engines.h"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static gboolean
add (GSettings *settings, const char *program, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  chess_engines_add_async (settings, program, keep_result, &result);
  while (result == NULL || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);
  return chess_engines_add_finish (settings, result, error);
}

static guint
count (GSettings *settings)
{
  g_autoptr (GArray) seats = chess_engines_list (settings);

  return seats->len;
}

static void
test_add_and_remove (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  const char *program = g_test_get_filename (G_TEST_DIST, "game", "mock-engine", NULL);
  guint installed = count (settings);
  g_autoptr (GArray) seats = NULL;
  g_autofree char *chosen = NULL;
  const ChessSeat *seat;

  g_assert_true (add (settings, program, NULL));
  g_assert_true (add (settings, program, NULL));
  seats = chess_engines_list (settings);
  g_assert_cmpuint (seats->len, ==, installed + 1);
  seat = &g_array_index (seats, ChessSeat, installed);
  chosen = g_settings_get_string (settings, "opponent");
  g_assert_cmpstr (seat->name, ==, "Mock 1.0");
  g_assert_true (g_str_has_suffix (chosen, program));
  g_assert_true (chess_engines_is_added (settings, seat));

  chess_engines_remove (settings, seat);
  g_assert_cmpuint (count (settings), ==, installed);
  g_assert_null (g_settings_get_user_value (settings, "opponent"));
}

static void
test_not_an_engine (void)
{
  static const char *const programs[] = { "", "/nonexistent", "/bin/true" };
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  guint installed = count (settings);

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (add (settings, programs[i], &error));
      g_assert_nonnull (error);
    }
  g_assert_cmpuint (count (settings), ==, installed);
}

static void
test_installed (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autofree char *path = g_strdup (g_getenv ("PATH"));
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *program = g_build_filename (folder, "stockfish", NULL);
  g_autoptr (GArray) seats = NULL;

  g_assert_true (g_file_set_contents_full (program, "", 0, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
  g_setenv ("PATH", folder, TRUE);
  seats = chess_engines_list (settings);
  g_setenv ("PATH", path, TRUE);
  g_remove (program);
  g_remove (folder);

  g_assert_cmpstr (g_array_index (seats, ChessSeat, 0).program, ==, program);
  g_assert_cmpstr (g_array_index (seats, ChessSeat, 0).name, ==, "Stockfish");
  g_assert_false (chess_engines_is_added (settings, &g_array_index (seats, ChessSeat, 0)));
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/engines/installed", test_installed);
  g_test_add_func ("/engines/add-and-remove", test_add_and_remove);
  g_test_add_func ("/engines/not-an-engine", test_not_an_engine);

  return g_test_run ();
}
