/* Forgiving access to JSON. */

#include "lichess/fields.h"

#include <string.h>

#include "chat/text.h"

#define MAX_DEPTH 32
#define MAX_NAME 30
#define ESCAPE_LENGTH 6

/* Whether @text starts with \uDxxx, where the first x is among @digits. */
static gboolean
is_surrogate (const char *text, const char *digits)
{
  return text[0] == '\\' && text[1] == 'u' && g_ascii_tolower (text[2]) == 'd' && text[3] != '\0' &&
         strchr (digits, g_ascii_tolower (text[3])) != NULL && g_ascii_isxdigit (text[4]) &&
         g_ascii_isxdigit (text[5]);
}

/* Returns the last character of the escape at @text. Half of a surrogate pair, which a chat line
 * cut short can hold and on which json-glib 1.6 aborts, becomes U+FFFD. */
static char *
mend_escape (char *text)
{
  if (is_surrogate (text, "89ab") && is_surrogate (text + ESCAPE_LENGTH, "cdef"))
    return text + 2 * ESCAPE_LENGTH - 1;
  if (is_surrogate (text, "89abcdef"))
    {
      memset (text + 2, 'f', 3);
      text[5] = 'd';
    }
  return text[1] != '\0' ? text + 1 : text;
}

/* json-glib recurses without limit, and takes comments and single quotes that could hide depth. */
static gboolean
make_safe (char *text)
{
  gboolean quoted = FALSE;
  int depth = 0;

  for (char *c = text; *c != '\0'; c++)
    {
      if (*c == '"')
        quoted = !quoted;
      else if (quoted)
        c = *c == '\\' ? mend_escape (c) : c;
      else if (*c == '[' || *c == '{')
        depth++;
      else if (*c == ']' || *c == '}')
        depth--;
      else if (strchr ("'/#", *c) != NULL)
        return FALSE;

      if (depth < 0 || depth > MAX_DEPTH)
        return FALSE;
    }
  return TRUE;
}

JsonNode *
chess_fields_parse (const guint8 *text, gsize length)
{
  g_autofree char *copy = length > 0 ? g_utf8_make_valid ((const char *) text, length) : NULL;

  if (copy == NULL || *g_strchug (copy) == '\0' || strchr ("[{", *copy) == NULL ||
      !make_safe (copy))
    return NULL;
  return json_from_string (copy, NULL);
}

JsonNode *
chess_field (JsonNode *node, const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, ".", -1);

  for (char **name = names; *name != NULL && node != NULL; name++)
    node = JSON_NODE_HOLDS_OBJECT (node)
               ? json_object_get_member (json_node_get_object (node), *name)
               : NULL;
  return node;
}

static JsonNode *
find_value (JsonNode *node, const char *path, GType type)
{
  node = chess_field (node, path);
  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

const char *
chess_field_text (JsonNode *node, const char *path)
{
  node = find_value (node, path, G_TYPE_STRING);
  return node != NULL ? json_node_get_string (node) : "";
}

gboolean
chess_field_is (JsonNode *node, const char *path, const char *text)
{
  return g_str_equal (chess_field_text (node, path), text);
}

gboolean
chess_field_flag (JsonNode *node, const char *path, gboolean fallback)
{
  node = find_value (node, path, G_TYPE_BOOLEAN);
  return node != NULL ? json_node_get_boolean (node) : fallback;
}

int
chess_field_number (JsonNode *node, const char *path)
{
  JsonNode *value = chess_field (node, path);
  double number = value != NULL && JSON_NODE_HOLDS_VALUE (value) ? json_node_get_double (value) : 0;

  return (int) CLAMP (number, 0, G_MAXINT);
}

guint
chess_field_count (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node)
             ? json_array_get_length (json_node_get_array (node))
             : 0;
}

JsonNode *
chess_field_at (JsonNode *node, guint index)
{
  return json_array_get_element (json_node_get_array (node), index);
}

char *
chess_lichess_dup_name (JsonNode *node, const char *path)
{
  return chess_text_dup_clean (chess_field_text (node, path), MAX_NAME);
}

gboolean
chess_lichess_is_name (const char *text)
{
  gsize length = strspn (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-");

  return length > 0 && length <= MAX_NAME && text[length] == '\0';
}
