/* Points the toolkit's gettext domains at our catalogues, or back at the system's. */

#include "words/toolkit-strings.h"

#include <libintl.h>

#include "base/paths.h"

static char *
find_under (const char *parent, const char *language_code)
{
  g_autofree char *catalogues = g_build_filename (parent, "toolkit", language_code, NULL);

  return g_file_test (catalogues, G_FILE_TEST_IS_DIR) ? g_path_get_dirname (catalogues) : NULL;
}

/* The folder of our catalogues, or NULL if it has none for the language. */
static char *
find_folder (const char *language_code)
{
  const char *uninstalled = g_getenv ("FICHEALL_LOCALE_DIR");
  g_auto (GStrv) parents = g_strsplit (uninstalled ? uninstalled : "", G_SEARCHPATH_SEPARATOR_S, 0);
  g_autofree char *data_dir = chess_dup_installed_data_dir ();
  g_autofree char *installed = g_build_filename (data_dir, GETTEXT_PACKAGE, NULL);
  char *found = NULL;

  for (char **parent = parents; !found && *parent; parent++)
    found = find_under (*parent, language_code);
  return found ? found : find_under (installed, language_code);
}

void
chess_toolkit_strings_use (const char *language_code)
{
  static struct
  {
    const char *name;
    const char *system_folder;
  } domains[] = { { "gtk40" }, { "libadwaita" } };
  g_autofree char *folder = find_folder (language_code);

  for (gsize i = 0; i < G_N_ELEMENTS (domains); i++)
    {
      if (!domains[i].system_folder)
        domains[i].system_folder = g_intern_string (bindtextdomain (domains[i].name, NULL));
      bindtextdomain (domains[i].name, folder ? folder : domains[i].system_folder);
    }
}
