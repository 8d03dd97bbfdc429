#include "room/packet.h"

#include <json-glib/json-glib.h>
#include <string.h>

#include "guard/json.h"

#define MAX_DEPTH 8
#define MAX_NUMBER (G_GINT64_CONSTANT (1) << 40)
#define MAX_BASE (G_GINT64_CONSTANT (24) * 60 * 60 * 1000)
#define MAX_INCREMENT (G_GINT64_CONSTANT (60) * 60 * 1000)

typedef struct
{
  ChessPacket packet;
  JsonObject *object; /* owns the strings */
} Parsed;

static const char *const types[CHESS_N_PACKETS] = {
  "hello", "pong",   "leave", "offer", "take",    "cancel", "watch", "move",   "act",     "say",
  "admit", "remove", "mute",  "pair",  "show",    "rules",  "ping",  "wait",   "welcome", "member",
  "table", "gone",   "game",  "said",  "refused", "bye",    "room",  "ticket",
};

static const char *const actions[] = {
  [CHESS_ACTION_NONE] = "",
  [CHESS_ACTION_RESIGN] = "resign",
  [CHESS_ACTION_OFFER_DRAW] = "draw",
  [CHESS_ACTION_CLAIM_DRAW] = "claim-draw",
  [CHESS_ACTION_TAKE_BACK] = "take-back",
  [CHESS_ACTION_ACCEPT] = "accept",
  [CHESS_ACTION_DECLINE] = "decline",
  [CHESS_ACTION_ABORT] = "abort",
  [CHESS_ACTION_CLAIM_WIN] = "claim-win",
  [CHESS_ACTION_REMATCH] = "rematch",
  [CHESS_ACTION_ASK_FOR_HELP] = "help",
};

#define TEXT(field) G_TYPE_STRING, offsetof (ChessPacket, field)
#define NUMBER(field) G_TYPE_INT64, offsetof (ChessPacket, field)
#define FLAG(field) G_TYPE_BOOLEAN, offsetof (ChessPacket, field)

static const struct Field
{
  const char *name;
  GType type;
  gsize offset;
} fields[] = {
  { "version", NUMBER (version) },
  { "nonce", NUMBER (nonce) },
  { "port", NUMBER (port) },
  { "token", TEXT (token) },
  { "secret", TEXT (secret) },
  { "reason", TEXT (reason) },
  { "member", TEXT (member) },
  { "name", TEXT (name) },
  { "room", TEXT (room) },
  { "host", FLAG (host) },
  { "online", FLAG (online) },
  { "muted", FLAG (muted) },
  { "knocking", FLAG (knocking) },
  { "locked", FLAG (locked) },
  { "phrases-only", FLAG (phrases_only) },
  { "phrase", TEXT (phrase) },
  { "text", TEXT (text) },
  { "table", TEXT (table) },
  { "state", TEXT (state) },
  { "color", TEXT (color) },
  { "white", TEXT (players[CHESS_WHITE]) },
  { "black", TEXT (players[CHESS_BLACK]) },
  { "white-name", TEXT (names[CHESS_WHITE]) },
  { "black-name", TEXT (names[CHESS_BLACK]) },
  { "fen", TEXT (fen) },
  { "chess960", FLAG (chess960) },
  { "base", NUMBER (base) },
  { "increment", NUMBER (increment) },
  { "started", NUMBER (started) },
  { "moves", TEXT (moves) },
  { "times", TEXT (times) },
  { "action", TEXT (action) },
  { "result", TEXT (result) },
  { "ending", TEXT (ending) },
  { "white-may", TEXT (may[CHESS_WHITE]) },
  { "black-may", TEXT (may[CHESS_BLACK]) },
  { "ply", NUMBER (ply) },
  { "undone", NUMBER (undone) },
  { "white-time", NUMBER (remaining[CHESS_WHITE]) },
  { "black-time", NUMBER (remaining[CHESS_BLACK]) },
  { "running", FLAG (running) },
  { "help", FLAG (help) },
};

static int
find_word (const char *const *words, int n_words, const char *word)
{
  for (int i = 0; i < n_words; i++)
    if (g_strcmp0 (words[i], word) == 0)
      return i;
  return -1;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

static gboolean
read_field (ChessPacket *self, const struct Field *field, JsonNode *node)
{
  gpointer place = G_STRUCT_MEMBER_P (self, field->offset);

  if (node != NULL && !holds (node, field->type))
    return FALSE;

  if (field->type == G_TYPE_STRING)
    {
      const char *text = node != NULL ? json_node_get_string (node) : "";

      *(const char **) place = text;
      return text != NULL && g_utf8_validate (text, -1, NULL);
    }
  if (field->type == G_TYPE_INT64)
    {
      gint64 number = node != NULL ? json_node_get_int (node) : 0;

      *(gint64 *) place = number;
      return number >= 0 && number <= MAX_NUMBER;
    }
  *(gboolean *) place = node != NULL && json_node_get_boolean (node);
  return TRUE;
}

static JsonObject *
parse_object (const char *text, gsize length)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonNode *root;

  if (length > CHESS_ROOM_MAX_REPLY || !chess_json_is_safe (text, length, MAX_DEPTH) ||
      !json_parser_load_from_data (parser, text, length, NULL))
    return NULL;

  root = json_parser_get_root (parser);
  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_dup_object (root) : NULL;
}

ChessPacket *
chess_packet_parse (const char *text, gsize length)
{
  g_autoptr (JsonObject) object = parse_object (text, length);
  JsonNode *word = object != NULL ? json_object_get_member (object, "type") : NULL;
  Parsed parsed = { 0 };
  int type;

  if (!holds (word, G_TYPE_STRING))
    return NULL;
  type = find_word (types, CHESS_N_PACKETS, json_node_get_string (word));
  if (type < 0)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (!read_field (&parsed.packet, &fields[i], json_object_get_member (object, fields[i].name)))
      return NULL;

  parsed.packet.type = type;
  parsed.object = g_steal_pointer (&object);
  return (ChessPacket *) g_rc_box_dup (sizeof parsed, &parsed);
}

ChessPacket *
chess_packet_ref (ChessPacket *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_parsed (gpointer data)
{
  json_object_unref (((Parsed *) data)->object);
}

void
chess_packet_unref (ChessPacket *self)
{
  g_rc_box_release_full (self, clear_parsed);
}

char *
chess_packet_print (const ChessPacket *self)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);

  json_object_set_string_member (object, "type", types[self->type]);
  for (const struct Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++)
    {
      gconstpointer place = (const char *) self + field->offset;

      if (field->type == G_TYPE_STRING)
        {
          const char *text = *(const char *const *) place;

          if (text != NULL && *text != '\0')
            json_object_set_string_member (object, field->name, text);
        }
      else if (field->type == G_TYPE_INT64 && *(const gint64 *) place != 0)
        json_object_set_int_member (object, field->name, *(const gint64 *) place);
      else if (field->type == G_TYPE_BOOLEAN && *(const gboolean *) place)
        json_object_set_boolean_member (object, field->name, TRUE);
    }
  return json_to_string (root, FALSE);
}

gboolean
chess_packet_seats (const ChessPacket *self, const char *member)
{
  return g_str_equal (self->players[CHESS_WHITE], member) ||
         g_str_equal (self->players[CHESS_BLACK], member);
}

void
chess_packet_set_start (ChessPacket *self, const ChessRecord *record, char fen[CHESS_FEN_SIZE])
{
  const ChessSetup *start = &chess_history_get_position (record->history, 0)->setup;

  self->fen = chess_setup_write_fen (start, fen);
  self->chess960 = start->chess960;
  self->base = record->control.base;
  self->increment = record->control.increment;
}

ChessRecord *
chess_packet_read_record (const ChessPacket *self)
{
  g_autoptr (ChessRecord) record = NULL;
  ChessPosition start;

  if (*self->fen == '\0')
    chess_position_init_standard (&start);
  else if (!chess_position_parse_fen (&start, self->fen, self->chess960, NULL))
    return NULL;
  if (self->base > MAX_BASE || self->increment > MAX_INCREMENT)
    return NULL;

  record = chess_record_new (
      &start, (ChessTimeControl){ self->base, self->base > 0 ? self->increment : 0 });
  if (self->type != CHESS_PACKET_GAME)
    return record->outcome.ending == CHESS_ENDING_NONE ? g_steal_pointer (&record) : NULL;
  if (!chess_record_push_text (record, self->moves, self->times))
    return NULL;

  record->started = self->started;
  memcpy (record->remaining, self->remaining, sizeof record->remaining);
  record->outcome = (ChessOutcome){ chess_result_from_string (self->result),
                                    chess_ending_from_string (self->ending) };
  if ((record->outcome.result == CHESS_RESULT_NONE) !=
      (record->outcome.ending == CHESS_ENDING_NONE))
    return NULL;
  return g_steal_pointer (&record);
}

const char *
chess_packet_write_action (ChessAction action)
{
  return actions[action];
}

ChessAction
chess_packet_read_action (const char *word)
{
  int action = find_word (actions, G_N_ELEMENTS (actions), word);

  return action < 0 ? CHESS_ACTION_NONE : (ChessAction) action;
}

const char *
chess_packet_write_color (ChessColor color)
{
  return color == CHESS_WHITE ? "white" : "black";
}

ChessColor
chess_packet_read_color (const char *word)
{
  return g_str_equal (word, "black") ? CHESS_BLACK : CHESS_WHITE;
}
