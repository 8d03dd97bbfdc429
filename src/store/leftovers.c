#include "store/leftovers.h"

#include "store/merge.h"
#include "store/schema.h"

#define INFIX ".unsaved-"

gboolean
chess_leftovers_save (const char *path, sqlite3 *changes, GError **error)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *leftover = g_strconcat (path, INFIX, unique, NULL);

  return chess_db_save_copy (changes, leftover, error);
}

GPtrArray *
chess_leftovers_list (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path), *base = g_path_get_basename (path);
  g_autofree char *prefix = g_strconcat (base, INFIX, NULL);
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  GPtrArray *leftovers = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (names != NULL && (name = g_dir_read_name (names)) != NULL)
    if (g_str_has_prefix (name, prefix) && g_uuid_string_is_valid (name + strlen (prefix)))
      g_ptr_array_add (leftovers, g_build_filename (folder, name, NULL));
  return leftovers;
}

gboolean
chess_leftovers_merge (sqlite3 *db, gpointer data, GError **error)
{
  GPtrArray *leftovers = data;

  for (guint i = leftovers->len; i > 0; i--)
    {
      g_autoptr (sqlite3) changes = chess_schema_open_copy (leftovers->pdata[i - 1], 0, NULL);

      if (changes == NULL)
        g_ptr_array_remove_index (leftovers, i - 1);
      else if (!chess_db_merge (db, changes, error))
        return FALSE;
    }
  return chess_schema_raise_revision (db, error);
}
