/* Choosing a language under locales that are missing or plain, with a catalogue of one word. */

#include <glib/gstdio.h>
#include <string.h>

#include "words/language.h"
#include "words/names.h"

#define ORIGINAL "White"
#define IRISH "Bán"

typedef struct
{
  const char *path, *variable, *value, *code;
} Case;

static const Case cases[] = {
  { "/language/unset", "LANG", "", "en" },
  { "/language/c", "LC_ALL", "C", "en" },
  { "/language/c-utf-8", "LC_ALL", "C.UTF-8", "en" },
  { "/language/not-generated", "LANG", "ga_IE.UTF-8", "ga" },
  { "/language/messages", "LC_MESSAGES", "km_KH", "km" },
  { "/language/second-choice", "LANGUAGE", "xx:ga:en", "ga" },
  { "/language/not-ours", "LANG", "gd_GB.UTF-8", "en" },
};

/* Writes the smallest file that gettext reads: a header, two places and two strings. */
static void
install_catalogue (void)
{
  static const struct
  {
    guint32 words[11];
    char strings[sizeof ORIGINAL + sizeof IRISH];
  } catalogue = {
    { 0x950412de, 0, 1, 28, 36, 0, 0, sizeof ORIGINAL - 1, 44, sizeof IRISH - 1,
      44 + sizeof ORIGINAL },
    ORIGINAL "\0" IRISH,
  };
  g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), "locale", "ga", "LC_MESSAGES", NULL);
  g_autofree char *path = g_build_filename (folder, GETTEXT_PACKAGE ".mo", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, (const char *) &catalogue, sizeof catalogue, NULL));
}

static void
test_case (gconstpointer data)
{
  static const char *const variables[] = { "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG",
                                           "FICHEALL_LOCALE_DIR" };
  const Case *row = data;

  /* Each case needs a process whose locale is not set up yet. */
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    g_unsetenv (variables[i]);
  g_setenv (row->variable, row->value, TRUE);
  g_setenv ("XDG_DATA_HOME", g_test_get_filename (G_TEST_BUILT, "words", "share", NULL), TRUE);
  install_catalogue ();
  chess_language_init ();
  g_assert_cmpstr (chess_language_get ()->code, ==, row->code);

  chess_language_set (chess_language_find ("ga", NULL));
  g_assert_cmpstr (chess_name_color (CHESS_WHITE), ==, IRISH);
  chess_language_set (chess_language_find ("en", NULL));
  g_assert_cmpstr (chess_name_color (CHESS_WHITE), ==, ORIGINAL);
  chess_language_set (NULL);
  g_assert_cmpstr (g_getenv ("LANGUAGE"), ==, row->code);
}

static void
test_find (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (chess_language_find ("ga_IE.UTF-8", NULL)->name, ==, "Gaeilge");
  g_assert_null (chess_language_find ("gaa", &error));
  g_assert_nonnull (strstr (error->message, "km (ខ្មែរ)"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/language/find", test_find);
  return g_test_run ();
}
