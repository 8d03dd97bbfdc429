/* A message as a small struct, and its form as one flat JSON object.
 *
 * A family of messages is a file of its own. Its header gives each message a struct:
 *
 *   typedef struct
 *   {
 *     ChessPacket packet;
 *     const char *fen;
 *     gint64 number;
 *   } ChessAskPacket;
 *   CHESS_DECLARE_PACKET (ChessAskPacket);
 *
 * Its source names the message, the capability that a peer needs to be sent it, and its fields:
 *
 *   CHESS_DEFINE_PACKET (ChessAskPacket, "ask", "teach",
 *                        CHESS_FIELD (ChessAskPacket, "fen", fen),
 *                        CHESS_FIELD (ChessAskPacket, "number", number))
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CHESS_PACKET_MAX_SIZE (256 * 1024) /* holds the longest game that the rules allow */

/* Every field may be left out, and is then empty, 0 or false. */
typedef enum
{
  CHESS_FIELD_TEXT,   /* const char *: once parsed, valid UTF-8 and never NULL */
  CHESS_FIELD_NUMBER, /* gint64, from 0 to 2^40 */
  CHESS_FIELD_FLAG,   /* gboolean */
  CHESS_FIELD_WORD,   /* an enum, as one of @words; an unknown one reads as 0 */
  CHESS_FIELD_WORDS,  /* a guint with a bit for each of @words, with spaces between them */
  CHESS_FIELD_GROUP,  /* a struct, whose @fields lie beside the others */
} ChessFieldKind;

typedef struct _ChessField
{
  const char *name;
  ChessFieldKind kind;
  gsize offset;
  const char *const *words;         /* ends with NULL */
  const struct _ChessField *fields; /* ends with { NULL } */
} ChessField;

typedef struct
{
  const char *name;
  const char *capability; /* NULL for what every peer of version 1 knows */
  gsize size;
  const ChessField *fields;
} ChessPacketType;

/* The first member of every message. */
typedef struct
{
  const ChessPacketType *type;
} ChessPacket;

/* clang-format off */
#define CHESS_FIELD(Type, name, member) \
  { name, _Generic (((Type *) NULL)->member, const char *: CHESS_FIELD_TEXT, \
                    gint64: CHESS_FIELD_NUMBER, gboolean: CHESS_FIELD_FLAG), offsetof (Type, member) }
#define CHESS_WORD_FIELD(Type, name, member, words) \
  { name, CHESS_FIELD_WORD, offsetof (Type, member), words }
#define CHESS_WORDS_FIELD(Type, name, member, words) \
  { name, CHESS_FIELD_WORDS, offsetof (Type, member), words }
#define CHESS_GROUP_FIELD(Type, member, fields) \
  { "", CHESS_FIELD_GROUP, offsetof (Type, member), NULL, fields }

#define CHESS_DECLARE_PACKET(Type) extern const ChessPacketType Type##_type

/* A message of the protocol, known to chess_packet_parse() from when the code is loaded. */
#define CHESS_DEFINE_PACKET(Type, name, capability, ...) \
  static const ChessField Type##_fields[] = { __VA_ARGS__, { NULL } }; \
  const ChessPacketType Type##_type = { name, capability, sizeof (Type), Type##_fields }; \
  __attribute__ ((constructor)) static void Type##_register (void) \
  { chess_packet_register (&Type##_type); }

/* A line of a file, which only chess_packet_parse_as() reads. */
#define CHESS_DEFINE_LINE(Type, name, ...) \
  static const ChessField Type##_fields[] = { __VA_ARGS__, { NULL } }; \
  static const ChessPacketType Type##_type = { name, NULL, sizeof (Type), Type##_fields };

/* A message on the stack, which borrows its strings: CHESS_PACKET (ChessAskPacket, .number = 1). */
#define CHESS_PACKET(Type, ...) (&(Type){ .packet = { &Type##_type }, __VA_ARGS__ }.packet)

/* @packet as a Type, or NULL if it is another message. */
#define CHESS_PACKET_AS(Type, packet) ((const Type *) chess_packet_cast (packet, &Type##_type))
/* clang-format on */

static inline gconstpointer
chess_packet_cast (const ChessPacket *self, const ChessPacketType *type)
{
  return self != NULL && self->type == type ? self : NULL;
}

void chess_packet_register (const ChessPacketType *type);

/* The registered types in no order; NULL past the last. */
const ChessPacketType *chess_packet_get_registered (guint index);

/* Both accept any bytes, and give NULL unless they are a registered message, or one of @type. */
ChessPacket *chess_packet_parse (const char *text, gsize length);
ChessPacket *chess_packet_parse_as (const ChessPacketType *type, const char *text, gsize length);

/* Only for a packet that was parsed, as every received one is. */
ChessPacket *chess_packet_ref (const ChessPacket *self);
void chess_packet_unref (ChessPacket *self);

/* One line. */
char *chess_packet_print (const ChessPacket *self);

/* The capabilities of all the registered messages, with spaces between them. */
char *chess_packet_dup_capabilities (void);

/* Whether a peer that gave @capabilities, which may be NULL, can read @self. */
gboolean chess_packet_suits (const ChessPacket *self, const char *capabilities);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPacket, chess_packet_unref)

G_END_DECLS
