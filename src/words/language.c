/* Points gettext at the chosen language, whatever locales the system has. */

#include "words/language.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/paths.h"

#define SETTING_PREFIX "LANGUAGE="
#define STAND_IN_LOCALE "en_US.UTF-8"

static const ChessLanguage languages[] = {
  { .code = "en", .name = "English" },
  { .code = "ga", .name = "Gaeilge", .figurines = TRUE },
  { .code = "km", .name = "ខ្មែរ", .figurines = TRUE, .large_text = TRUE },
  { .code = "es", .name = "Español" },
  { .code = "fr", .name = "Français" },
  { .code = "de", .name = "Deutsch" },
  { .code = "pt_BR", .name = "Português (Brasil)" },
  { .code = "uk", .name = "Українська" },
  { .code = "ar", .name = "العربية", .right_to_left = TRUE, .figurines = TRUE, .large_text = TRUE },
  { .code = "it", .name = "Italiano" },
  { .code = "pl", .name = "Polski" },
  { .code = "tr", .name = "Türkçe" },
  { .code = "ru", .name = "Русский" },
  { .code = "vi", .name = "Tiếng Việt" },
  { .code = "id", .name = "Bahasa Indonesia" },
  { .code = "hi", .name = "हिन्दी", .large_text = TRUE },
  { .code = "zh_CN", .name = "简体中文" },
  { .code = "ja", .name = "日本語" },
  { .code = "sw", .name = "Kiswahili" },
};

static const ChessLanguage *desktop_language = &languages[0];
static const ChessLanguage *current_language = &languages[0];

/* The environment points here for good. setenv() might move it while another thread reads it. */
static char setting[32] = SETTING_PREFIX;

/* The country is ignored, as we ship one form of each language. */
static const ChessLanguage *
look_up (const char *code)
{
  gsize length = strcspn (code, "_-.@");

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (length == strcspn (languages[i].code, "_") &&
        g_ascii_strncasecmp (code, languages[i].code, length) == 0)
      return &languages[i];
  return NULL;
}

/* GLib reads the names from the environment, so they count even if no such locale is generated. */
static const ChessLanguage *
find_desktop_language (void)
{
  for (const char *const *name = g_get_language_names (); *name; name++)
    if (look_up (*name))
      return look_up (*name);
  return &languages[0];
}

static gboolean
is_c_locale (int category)
{
  const char *name = setlocale (category, NULL);

  return !name || g_str_equal (name, "C") || g_str_has_prefix (name, "C.");
}

/* gettext ignores LANGUAGE in the C locale, and since glibc 2.39 in C.UTF-8 too. That one is always
 * installed, so load it under another name. */
static gboolean
load_c_locale_as_stand_in (void)
{
  g_autofree char *directory = g_dir_make_tmp ("ficheall-locale-XXXXXX", NULL);
  g_autofree char *old_path = g_strdup (g_getenv ("LOCPATH"));
  g_autofree char *alias = NULL;
  gboolean loaded;

  if (!directory)
    return FALSE;

  alias = g_build_filename (directory, STAND_IN_LOCALE, NULL);
  g_setenv ("LOCPATH", directory, TRUE);
  loaded = symlink ("/usr/lib/locale/C.utf8", alias) == 0 &&
           setlocale (LC_MESSAGES, STAND_IN_LOCALE) != NULL;
  if (old_path)
    g_setenv ("LOCPATH", old_path, TRUE);
  else
    g_unsetenv ("LOCPATH");
  g_unlink (alias);
  g_rmdir (directory);
  return loaded;
}

static void
set_up_locale (void)
{
  setlocale (LC_ALL, "");
  if (is_c_locale (LC_CTYPE))
    setlocale (LC_CTYPE, "C.UTF-8");

  /* The stand-in goes first: glibc remembers a name that it has once failed to find. */
  if (is_c_locale (LC_MESSAGES) && !load_c_locale_as_stand_in () &&
      !setlocale (LC_MESSAGES, STAND_IN_LOCALE))
    setlocale (LC_MESSAGES, "C.UTF-8");
}

static gboolean
has_catalogue (const char *folder, const char *domain)
{
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autofree char *catalogue =
          g_strdup_printf ("%s/%s/LC_MESSAGES/%s.mo", folder, languages[i].code, domain);

      if (g_file_test (catalogue, G_FILE_TEST_EXISTS))
        return TRUE;
    }
  return FALSE;
}

/* Looks in a build tree if told of one, then beside the program, then where the desktop would. */
static char *
find_catalogues (const char *domain)
{
  const char *build_folders = g_getenv ("FICHEALL_LOCALE_DIR");
  g_auto (GStrv) told = g_strsplit (build_folders != NULL ? build_folders : "", ":", -1);
  g_autofree char *beside = chess_dup_installed_data_dir ();
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  for (char **folder = told; *folder; folder++)
    g_ptr_array_add (folders, g_strdup (*folder));
  g_ptr_array_add (folders, g_build_filename (beside, "locale", NULL));
  g_ptr_array_add (folders, g_build_filename (g_get_user_data_dir (), "locale", NULL));
  for (const char *const *dir = g_get_system_data_dirs (); *dir; dir++)
    g_ptr_array_add (folders, g_build_filename (*dir, "locale", NULL));

  for (guint i = 0; i < folders->len; i++)
    if (has_catalogue (folders->pdata[i], domain))
      return g_ptr_array_steal_index (folders, i);
  return NULL;
}

void
chess_language_bind_domain (const char *domain)
{
  g_autofree char *directory = find_catalogues (domain);

  if (directory)
    bindtextdomain (domain, directory);
  bind_textdomain_codeset (domain, "UTF-8");
}

void
chess_language_init (void)
{
  set_up_locale ();
  desktop_language = find_desktop_language ();

  /* On its first call GLib decides for good whether GTK's own strings are translated, and says no
   * if the application has a domain with no catalogue for the language. So ask before it has one.
   */
  (void) g_dgettext ("glib20", "");

  chess_language_bind_domain (GETTEXT_PACKAGE);
  chess_language_set (NULL);
}

const ChessLanguage *
chess_language_list (gsize *n_languages)
{
  *n_languages = G_N_ELEMENTS (languages);
  return languages;
}

const ChessLanguage *
chess_language_find (const char *code, GError **error)
{
  g_autoptr (GString) known = NULL;
  g_autofree char *shown = NULL;

  if (look_up (code))
    return look_up (code);

  known = g_string_new (NULL);
  shown = g_utf8_make_valid (code, -1);
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    g_string_append_printf (known, "%s%s (%s)", i ? ", " : "", languages[i].code,
                            languages[i].name);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               /* Translators: a language code, then a list such as "en (English), ga (Gaeilge)" */
               _ ("There is no language “%s”. Choose from: %s."), shown, known->str);
  return NULL;
}

void
chess_language_set (const ChessLanguage *language)
{
  current_language = language ? language : desktop_language;
  g_strlcpy (setting + strlen (SETTING_PREFIX), current_language->code,
             sizeof setting - strlen (SETTING_PREFIX));
  putenv (setting);

  /* Naming the domain, even the same one, makes gettext forget what it has looked up. */
  textdomain (GETTEXT_PACKAGE);
}

const ChessLanguage *
chess_language_get (void)
{
  return current_language;
}
