/* One message of the room protocol, which docs/rooms.md describes: a flat JSON object. */

#pragma once

#include "game/player.h"

G_BEGIN_DECLS

#define CHESS_ROOM_VERSION 1
#define CHESS_ROOM_MAX_NAME 24            /* characters */
#define CHESS_ROOM_MAX_MEMBERS 250        /* counting those who knock or are away */
#define CHESS_ROOM_MAX_REQUEST 4096       /* bytes */
#define CHESS_ROOM_MAX_REPLY (256 * 1024) /* holds the longest game that the rules allow */

typedef enum
{
  /* From a client */
  CHESS_PACKET_HELLO,
  CHESS_PACKET_PONG,
  CHESS_PACKET_LEAVE,
  CHESS_PACKET_OFFER,
  CHESS_PACKET_TAKE,
  CHESS_PACKET_CANCEL,
  CHESS_PACKET_WATCH,
  CHESS_PACKET_MOVE,
  CHESS_PACKET_ACT,
  CHESS_PACKET_SAY,

  /* From the host alone */
  CHESS_PACKET_ADMIT,
  CHESS_PACKET_REMOVE,
  CHESS_PACKET_MUTE,
  CHESS_PACKET_PAIR,
  CHESS_PACKET_SHOW,
  CHESS_PACKET_RULES, /* which the server passes on */

  /* From the server */
  CHESS_PACKET_PING,
  CHESS_PACKET_WAIT,
  CHESS_PACKET_WELCOME,
  CHESS_PACKET_MEMBER,
  CHESS_PACKET_TABLE,
  CHESS_PACKET_GONE,
  CHESS_PACKET_GAME,
  CHESS_PACKET_SAID,
  CHESS_PACKET_REFUSED,
  CHESS_PACKET_BYE,

  /* Only in files */
  CHESS_PACKET_ROOM,
  CHESS_PACKET_TICKET,
  CHESS_N_PACKETS,
} ChessPacketType;

/* Every field may be left out. Once parsed, no string is NULL and no number is negative. */
typedef struct
{
  ChessPacketType type;
  gint64 version, nonce, port;
  const char *token, *secret, *reason;

  const char *member, *name, *room;
  gboolean host, online, muted, knocking;
  gboolean locked, phrases_only;
  const char *phrase, *text;

  const char *table, *state, *color;
  const char *players[CHESS_N_COLORS], *names[CHESS_N_COLORS];
  const char *fen;
  gboolean chess960;
  gint64 base, increment, started;

  const char *moves, *times, *action, *result, *ending;
  const char *may[CHESS_N_COLORS];
  gint64 ply, undone, remaining[CHESS_N_COLORS];
  gboolean running, help;
} ChessPacket;

/* Accepts any bytes. NULL if they are no packet. */
ChessPacket *chess_packet_parse (const char *text, gsize length);
ChessPacket *chess_packet_ref (ChessPacket *self);
void chess_packet_unref (ChessPacket *self);

/* One line. Works on a packet on the stack too. */
char *chess_packet_print (const ChessPacket *self);

/* Whether @member has a seat at the table that a packet describes. "" finds an open seat. */
gboolean chess_packet_seats (const ChessPacket *self, const char *member);

/* Makes a packet describe how @record starts. @fen must outlive it. */
void
chess_packet_set_start (ChessPacket *self, const ChessRecord *record, char fen[CHESS_FEN_SIZE]);

/* The game that a packet describes, between two humans. NULL if it could not be played. */
ChessRecord *chess_packet_read_record (const ChessPacket *self);

/* The protocol's words. An unknown one reads as CHESS_ACTION_NONE, or as White. */
const char *chess_packet_write_action (ChessAction action);
ChessAction chess_packet_read_action (const char *word);
const char *chess_packet_write_color (ChessColor color);
ChessColor chess_packet_read_color (const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPacket, chess_packet_unref)

G_END_DECLS
