#include "ui/widgets/settings.h"

#include "base/paths.h"
#include "config.h"
#include "words/language.h"

static GSettingsSchema *
find_schema (void)
{
  g_autofree char *data_dir = chess_dup_installed_data_dir ();
  g_autofree char *folder = g_build_filename (data_dir, "glib-2.0", "schemas", NULL);
  g_autoptr (GSettingsSchemaSource) beside = g_settings_schema_source_new_from_directory (
      folder, g_settings_schema_source_get_default (), TRUE, NULL);
  GSettingsSchemaSource *source = beside != NULL ? beside : g_settings_schema_source_get_default ();

  return source != NULL ? g_settings_schema_source_lookup (source, APP_ID, TRUE) : NULL;
}

GSettings *
chess_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      if (schema == NULL)
        g_error ("The settings schema %s is not installed", APP_ID);
      settings = g_settings_new_full (schema, NULL, NULL);
    }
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

static gboolean
choice_to_index (GValue *index, GVariant *choice, gpointer data)
{
  GStrv choices = data;

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], g_variant_get_string (choice, NULL)))
      g_value_set_uint (index, i);
  return TRUE;
}

static GVariant *
index_to_choice (const GValue *index, const GVariantType *type, gpointer data)
{
  GStrv choices = data;
  guint i = g_value_get_uint (index);

  return i < g_strv_length (choices) ? g_variant_new_string (choices[i]) : NULL;
}

void
chess_settings_bind_choice (const char *key, gpointer row)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) schema_key = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) choices = NULL;

  g_object_get (chess_settings_get (), "settings-schema", &schema, NULL);
  schema_key = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (schema_key);
  g_variant_get (range, "(&sv)", NULL, &choices);
  g_settings_bind_with_mapping (chess_settings_get (), key, row, "selected",
                                G_SETTINGS_BIND_DEFAULT, choice_to_index, index_to_choice,
                                g_variant_dup_strv (choices, NULL), (GDestroyNotify) g_strfreev);
}
