#include "room/packet.h"

#include <json-glib/json-glib.h>
#include <string.h>

#include "guard/json.h"

#define MAX_DEPTH 8
#define MAX_NUMBER (G_GINT64_CONSTANT (1) << 40)
#define MAX_TYPES 128

typedef struct
{
  JsonObject *object; /* owns the strings */
  ChessPacket packet; /* the rest of the message follows */
} Parsed;

/* Filled as the code is loaded, and never changed after. */
static const ChessPacketType *registry[MAX_TYPES + 1];

static const ChessPacketType **
find_slot (const char *name)
{
  const ChessPacketType **slot = registry;

  while (*slot != NULL && !g_str_equal ((*slot)->name, name))
    slot++;
  return slot;
}

void
chess_packet_register (const ChessPacketType *type)
{
  const ChessPacketType **slot = find_slot (type->name);

  g_assert (*slot == NULL && slot < registry + MAX_TYPES);
  *slot = type;
}

const ChessPacketType *
chess_packet_get_registered (guint index)
{
  return registry[MIN (index, MAX_TYPES)];
}

static gboolean
has_word (const char *words, const char *word)
{
  gsize length = strlen (word);

  for (const char *at = words; length > 0 && (at = strstr (at, word)) != NULL; at++)
    if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
      return TRUE;
  return FALSE;
}

static void
append_word (GString *words, const char *word)
{
  g_string_append_printf (words, "%s%s", words->len > 0 ? " " : "", word);
}

char *
chess_packet_dup_capabilities (void)
{
  GString *words = g_string_new (NULL);

  for (const ChessPacketType **type = registry; *type != NULL; type++)
    if ((*type)->capability != NULL && !has_word (words->str, (*type)->capability))
      append_word (words, (*type)->capability);
  return g_string_free (words, FALSE);
}

gboolean
chess_packet_suits (const ChessPacket *self, const char *capabilities)
{
  return self->type->capability == NULL ||
         (capabilities != NULL && has_word (capabilities, self->type->capability));
}

static gboolean
holds (JsonNode *node, GType type)
{
  return JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

/* "" for a missing member, and NULL for one that is not text. */
static const char *
read_text (JsonNode *node)
{
  const char *text = node == NULL                  ? ""
                     : holds (node, G_TYPE_STRING) ? json_node_get_string (node)
                                                   : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

static gboolean
read_words (const ChessField *field, const char *text, guint *value)
{
  for (guint i = 0; text != NULL && field->words[i] != NULL; i++)
    if (field->kind == CHESS_FIELD_WORD && g_str_equal (text, field->words[i]))
      *value = i;
    else if (field->kind == CHESS_FIELD_WORDS && has_word (text, field->words[i]))
      *value |= 1U << i;
  return text != NULL;
}

static gboolean read_fields (gpointer base, const ChessField *fields, JsonObject *object);

static gboolean
read_field (gpointer place, const ChessField *field, JsonObject *object)
{
  JsonNode *node = json_object_get_member (object, field->name);

  switch (field->kind)
    {
    case CHESS_FIELD_TEXT:
      *(const char **) place = read_text (node);
      return *(const char **) place != NULL;
    case CHESS_FIELD_NUMBER:
      if (node != NULL)
        *(gint64 *) place = holds (node, G_TYPE_INT64) ? json_node_get_int (node) : -1;
      return *(gint64 *) place >= 0 && *(gint64 *) place <= MAX_NUMBER;
    case CHESS_FIELD_FLAG:
      if (node != NULL && !holds (node, G_TYPE_BOOLEAN))
        return FALSE;
      *(gboolean *) place = node != NULL && json_node_get_boolean (node);
      return TRUE;
    case CHESS_FIELD_GROUP:
      return read_fields (place, field->fields, object);
    default:
      return read_words (field, read_text (node), place);
    }
}

static gboolean
read_fields (gpointer base, const ChessField *fields, JsonObject *object)
{
  for (const ChessField *field = fields; field->name != NULL; field++)
    if (!read_field (G_STRUCT_MEMBER_P (base, field->offset), field, object))
      return FALSE;
  return TRUE;
}

static JsonObject *
parse_object (const char *text, gsize length)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonNode *root;

  if (length > CHESS_PACKET_MAX_SIZE || !chess_json_is_safe (text, length, MAX_DEPTH) ||
      !json_parser_load_from_data (parser, text, length, NULL))
    return NULL;

  root = json_parser_get_root (parser);
  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_dup_object (root) : NULL;
}

static ChessPacket *
parse (const ChessPacketType *type, const char *text, gsize length)
{
  g_autoptr (JsonObject) object = parse_object (text, length);
  const char *name = object != NULL ? read_text (json_object_get_member (object, "type")) : NULL;
  g_autoptr (ChessPacket) self = NULL;
  Parsed *parsed;

  if (name != NULL && type == NULL)
    type = *find_slot (name);
  if (type == NULL || g_strcmp0 (name, type->name) != 0)
    return NULL;

  parsed = g_rc_box_alloc0 (offsetof (Parsed, packet) + type->size);
  parsed->object = json_object_ref (object);
  self = &parsed->packet;
  self->type = type;
  return read_fields (self, type->fields, object) ? g_steal_pointer (&self) : NULL;
}

ChessPacket *
chess_packet_parse (const char *text, gsize length)
{
  return parse (NULL, text, length);
}

ChessPacket *
chess_packet_parse_as (const ChessPacketType *type, const char *text, gsize length)
{
  g_return_val_if_fail (type != NULL, NULL);

  return parse (type, text, length);
}

static Parsed *
get_parsed (const ChessPacket *self)
{
  return G_STRUCT_MEMBER_P (self, -G_STRUCT_OFFSET (Parsed, packet));
}

ChessPacket *
chess_packet_ref (const ChessPacket *self)
{
  return &g_rc_box_acquire (get_parsed (self))->packet;
}

static void
clear_parsed (gpointer data)
{
  json_object_unref (((Parsed *) data)->object);
}

void
chess_packet_unref (ChessPacket *self)
{
  g_rc_box_release_full (get_parsed (self), clear_parsed);
}

static void
write_text (JsonObject *object, const char *name, const char *text)
{
  if (text != NULL && *text != '\0')
    json_object_set_string_member (object, name, text);
}

static void
write_words (JsonObject *object, const ChessField *field, guint bits)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; field->words[i] != NULL; i++)
    if (bits >> i & 1)
      append_word (words, field->words[i]);
  write_text (object, field->name, words->str);
}

static void
write_fields (JsonObject *object, gconstpointer base, const ChessField *fields)
{
  for (const ChessField *field = fields; field->name != NULL; field++)
    {
      gconstpointer place = (const char *) base + field->offset;

      if (field->kind == CHESS_FIELD_TEXT)
        write_text (object, field->name, *(const char *const *) place);
      else if (field->kind == CHESS_FIELD_NUMBER && *(const gint64 *) place != 0)
        json_object_set_int_member (object, field->name, *(const gint64 *) place);
      else if (field->kind == CHESS_FIELD_FLAG && *(const gboolean *) place)
        json_object_set_boolean_member (object, field->name, TRUE);
      else if (field->kind == CHESS_FIELD_WORD)
        write_text (object, field->name, field->words[*(const guint *) place]);
      else if (field->kind == CHESS_FIELD_WORDS)
        write_words (object, field, *(const guint *) place);
      else if (field->kind == CHESS_FIELD_GROUP)
        write_fields (object, place, field->fields);
    }
}

char *
chess_packet_print (const ChessPacket *self)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);

  write_text (object, "type", self->type->name);
  write_fields (object, self, self->type->fields);
  return json_to_string (root, FALSE);
}
