/* The messages of a room, which docs/rooms.md describes. */

#pragma once

#include "game/player.h"
#include "room/packet.h"

G_BEGIN_DECLS

#define CHESS_ROOM_VERSION 1
#define CHESS_ROOM_MAX_RESULTS 60
#define CHESS_ROOM_MAX_NAME 24                   /* characters */
#define CHESS_ROOM_MAX_MEMBERS 250               /* counting those who knock or are away */
#define CHESS_ROOM_MAX_REQUEST 4096              /* bytes */
#define CHESS_ROOM_MAX_PUPIL_REQUEST (16 * 1024) /* bytes */

/* How a game begins. */
typedef struct
{
  const char *fen; /* empty for the usual position */
  gboolean chess960;
  ChessTimeControl control;
} ChessStart;

typedef enum
{
  CHESS_TABLE_STATE_OVER,
  CHESS_TABLE_STATE_OFFERED,
  CHESS_TABLE_STATE_PLAYING,
  CHESS_TABLE_STATE_BOARD,
} ChessTableState;

/* What everyone in a room knows of a table. People are given by their ids. */
typedef struct
{
  const char *id;
  ChessTableState state;
  const char *offered_by;
  const char *players[CHESS_N_COLORS];
  gboolean chess960;
  ChessTimeControl control;
} ChessTableInfo;

/* What those at a table know of its game: all of it. */
typedef struct
{
  ChessTableInfo table;
  const char *names[CHESS_N_COLORS];
  const char *fen, *moves, *result, *ending;
  gint64 started, undone, remaining[CHESS_N_COLORS];
  gboolean running, help;
  ChessAction offer;
  ChessColor offer_from;
  guint allowed[CHESS_N_COLORS]; /* a bit for each ChessAction */
} ChessGameInfo;

extern const ChessField chess_game_info_fields[];

/* How @record begins. @fen must outlive the result. */
ChessStart chess_start_describe (const ChessRecord *record, char fen[CHESS_FEN_SIZE]);

/* These give a game between two humans, or NULL if it could not be played. @times may be empty. */
ChessRecord *chess_start_create_record (const ChessStart *self);
ChessRecord *chess_game_info_create_record (const ChessGameInfo *self, const char *times);

void chess_game_info_set_outcome (ChessGameInfo *self, ChessOutcome outcome);

/* Whether @member has a seat. "" finds an open one. */
gboolean chess_table_info_seats (const ChessTableInfo *self, const char *member);

/* From a client */

typedef struct
{
  ChessPacket packet;
  gint64 version;
  const char *name;
  const char *token;
  const char *secret; /* empty to knock */
  const char *capabilities;
} ChessHelloPacket;
CHESS_DECLARE_PACKET (ChessHelloPacket);

typedef struct
{
  ChessPacket packet;
  gint64 nonce;
} ChessPongPacket;
CHESS_DECLARE_PACKET (ChessPongPacket);

typedef struct
{
  ChessPacket packet;
} ChessLeavePacket;
CHESS_DECLARE_PACKET (ChessLeavePacket);

typedef struct
{
  ChessPacket packet;
  ChessStart start;
  ChessColor color;
  const char *member; /* empty for anyone */
} ChessOfferPacket;
CHESS_DECLARE_PACKET (ChessOfferPacket);

typedef struct
{
  ChessPacket packet;
  const char *table;
} ChessTakePacket;
CHESS_DECLARE_PACKET (ChessTakePacket);

typedef struct
{
  ChessPacket packet;
  const char *table;
} ChessCancelPacket;
CHESS_DECLARE_PACKET (ChessCancelPacket);

typedef struct
{
  ChessPacket packet;
  const char *table;
} ChessWatchPacket;
CHESS_DECLARE_PACKET (ChessWatchPacket);

typedef struct
{
  ChessPacket packet;
  const char *table;
  const char *move;
  gint64 ply; /* the moves and take-backs that it follows */
  gint64 undone;
} ChessMovePacket;
CHESS_DECLARE_PACKET (ChessMovePacket);

typedef struct
{
  ChessPacket packet;
  const char *table;
  ChessAction action;
  gint64 ply; /* the moves and take-backs that it follows */
  gint64 undone;
} ChessActPacket;
CHESS_DECLARE_PACKET (ChessActPacket);

typedef struct
{
  ChessPacket packet;
  const char *phrase;
  const char *text;
} ChessSayPacket;
CHESS_DECLARE_PACKET (ChessSayPacket);

/* From the host alone */

typedef struct
{
  ChessPacket packet;
  const char *member; /* empty for all who knock */
} ChessAdmitPacket;
CHESS_DECLARE_PACKET (ChessAdmitPacket);

typedef struct
{
  ChessPacket packet;
  const char *member;
} ChessRemovePacket;
CHESS_DECLARE_PACKET (ChessRemovePacket);

typedef struct
{
  ChessPacket packet;
  const char *member;
  gboolean muted;
} ChessMutePacket;
CHESS_DECLARE_PACKET (ChessMutePacket);

typedef struct
{
  ChessPacket packet;
  ChessStart start;
} ChessPairPacket;
CHESS_DECLARE_PACKET (ChessPairPacket);

typedef struct
{
  ChessPacket packet;
  ChessStart start;
} ChessShowPacket;
CHESS_DECLARE_PACKET (ChessShowPacket);

typedef struct
{
  ChessPacket packet;
  gboolean locked;
  gboolean phrases_only;
} ChessRulesPacket;
CHESS_DECLARE_PACKET (ChessRulesPacket);

/* From the server, which also passes on the rules */

typedef struct
{
  ChessPacket packet;
  gint64 nonce;
} ChessPingPacket;
CHESS_DECLARE_PACKET (ChessPingPacket);

typedef struct
{
  ChessPacket packet;
  const char *room;
  gboolean is_class;
} ChessWaitPacket;
CHESS_DECLARE_PACKET (ChessWaitPacket);

typedef struct
{
  ChessPacket packet;
  gint64 version;
  const char *member;
  const char *room;
  gboolean is_class;
  const char *capabilities;
} ChessWelcomePacket;
CHESS_DECLARE_PACKET (ChessWelcomePacket);

typedef struct
{
  ChessPacket packet;
  const char *member;
  const char *name;
  gboolean host;
  gboolean online;
  gboolean muted;
  gboolean knocking;
} ChessMemberPacket;
CHESS_DECLARE_PACKET (ChessMemberPacket);

typedef struct
{
  ChessPacket packet;
  ChessTableInfo table;
} ChessTablePacket;
CHESS_DECLARE_PACKET (ChessTablePacket);

typedef struct
{
  ChessPacket packet;
  const char *member;
  const char *table;
} ChessGonePacket;
CHESS_DECLARE_PACKET (ChessGonePacket);

typedef struct
{
  ChessPacket packet;
  ChessGameInfo game;
} ChessGamePacket;
CHESS_DECLARE_PACKET (ChessGamePacket);

typedef struct
{
  ChessPacket packet;
  const char *member;
  const char *name;
  const char *phrase;
  const char *text;
} ChessSaidPacket;
CHESS_DECLARE_PACKET (ChessSaidPacket);

typedef struct
{
  ChessPacket packet;
  const char *reason;
} ChessRefusedPacket;
CHESS_DECLARE_PACKET (ChessRefusedPacket);

typedef struct
{
  ChessPacket packet;
  gint64 version;
  const char *reason;
} ChessByePacket;
CHESS_DECLARE_PACKET (ChessByePacket);

/* A goodbye to a player whose seat and game are kept for another day. */
typedef struct
{
  ChessPacket packet;
} ChessAdjournPacket;
CHESS_DECLARE_PACKET (ChessAdjournPacket);

/* A game has ended. It gives names, as its players may since have left. */
typedef struct
{
  ChessPacket packet;
  const char *white, *black;
  ChessResult result;
} ChessResultPacket;
CHESS_DECLARE_PACKET (ChessResultPacket);

G_END_DECLS
