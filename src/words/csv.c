#include "words/csv.h"

#include <string.h>

char *
chess_csv_quote (const char *text)
{
  GString *cell = g_string_new (text);

  if (cell->len > 0 && strchr ("=+-@\t\r", cell->str[0]) != NULL)
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  return g_string_free (g_string_append_c (g_string_prepend_c (cell, '"'), '"'), FALSE);
}
