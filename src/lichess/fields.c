/* Forgiving access to JSON. */

#include "lichess/fields.h"

#include <string.h>

#include "chat/text.h"
#include "guard/json.h"

#define MAX_DEPTH 32
#define MAX_NAME 30

JsonNode *
chess_fields_parse (const guint8 *text, gsize length)
{
  g_autofree char *copy = length > 0 ? g_utf8_make_valid ((const char *) text, length) : NULL;

  if (copy == NULL)
    return NULL;

  chess_json_mend (g_strchug (copy));
  return chess_json_is_safe (copy, strlen (copy), MAX_DEPTH) ? json_from_string (copy, NULL) : NULL;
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
