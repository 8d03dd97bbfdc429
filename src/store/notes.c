#include "store/notes.h"

/* Our PGN never has two blank lines in a row. */
#define SEPARATOR "\n\n\n"

GStrv
chess_notes_split (const char *notes)
{
  GStrv texts = g_strsplit (notes != NULL ? notes : "", SEPARATOR, -1);

  for (char **text = texts; *text != NULL; text++)
    g_strstrip (*text);
  return texts;
}

static void
add_texts (GString *out, const char *notes, const char *unwanted)
{
  g_auto (GStrv) texts = chess_notes_split (notes);
  g_auto (GStrv) others = chess_notes_split (unwanted);

  for (char **text = texts; *text != NULL; text++)
    if (**text != '\0' && !g_strv_contains ((const char *const *) others, *text))
      g_string_append_printf (out, "%s%s", out->len > 0 ? SEPARATOR : "", *text);
}

gboolean
chess_db_change_notes (
    sqlite3 *db, const char *id, const char *old, const char *new, GError **error)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row = NULL;

  if (g_strcmp0 (old, new) == 0)
    return TRUE;

  row = chess_db_query (db, &failure, "SELECT notes FROM games WHERE id = ?", "s", id);
  if (!chess_db_next (row, &failure))
    return chess_db_propagate (failure, error);

  add_texts (notes, chess_db_get_text (row, 0), old);
  add_texts (notes, new, notes->str);
  sqlite3_reset (row);
  return chess_db_run (db, error, "UPDATE games SET notes = ? WHERE id = ?", "ss", notes->str, id);
}
