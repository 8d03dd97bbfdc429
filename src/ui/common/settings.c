#include "ui/common/settings.h"

#include "config.h"
#include "words/language.h"

GSettings *
chess_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (APP_ID);
  return settings;
}

gboolean
chess_settings_use_figurines (void)
{
  g_autofree char *notation = g_settings_get_string (chess_settings_get (), "notation");

  if (g_str_equal (notation, "automatic"))
    return chess_language_get ()->figurines;
  return g_str_equal (notation, "figurines");
}
