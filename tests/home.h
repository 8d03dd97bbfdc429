/* A home for a test program's data, emptied after each test. GLib's isolated folders leak, and only
 * the slow unwinder could tell those leaks from ours. */

#pragma once

#include <ftw.h>
#include <glib/gstdio.h>
#include <stdlib.h>

static inline int
home_remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return g_remove (path);
}

static inline void
home_remove (void)
{
  nftw (g_get_user_data_dir (), home_remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* Call first, before any thread starts. */
static inline void
home_init (void)
{
  g_autofree char *home = g_dir_make_tmp (NULL, NULL);

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);
  atexit (home_remove);
}

static inline void
home_remove_cb (gpointer data)
{
  home_remove ();
}

/* Call from each test that writes there. */
static inline const char *
home_use (void)
{
  g_test_queue_destroy (home_remove_cb, NULL);
  return g_get_user_data_dir ();
}
