/* The server's state: who is in the room and what they play. Each change is told to those it
 * concerns. admission.c and requests.c make the changes that clients ask for. */

#pragma once

#include "room/listener.h"
#include "room/rate.h"
#include "room/table.h"

G_BEGIN_DECLS

struct _ChessMember
{
  char *id;
  char *name;
  char *token; /* known only to the member and the server */
  gboolean host, muted, knocking;

  ChessLink *link; /* NULL while away */
  gint64 away_since;
  ChessTable *at; /* where they play or watch; may be NULL */
  ChessRate chat_rate, offer_rate;
};

typedef struct
{
  char *name;
  char *secret;
  char *host_token; /* NULL in a room with no host */
  gboolean locked, phrases_only;

  GPtrArray *members;
  GPtrArray *tables;
  GHashTable *attempts; /* a ChessRate for each address that knocked or gave a wrong secret */

  void (*changed) (gpointer owner); /* there is something new to save */
  gpointer owner;
} ChessRoom;

void chess_room_init (ChessRoom *self, void (*changed) (gpointer owner), gpointer owner);
void chess_room_clear (ChessRoom *self);

ChessMember *chess_room_find_member (ChessRoom *self, const char *id);
ChessTable *chess_room_find_table (ChessRoom *self, const char *id);
ChessTable *chess_room_find_board (ChessRoom *self);

/* The unfinished game that @member plays, if any. */
ChessTable *chess_room_find_game (ChessRoom *self, const ChessMember *member);

ChessMember *
chess_room_add_member (ChessRoom *self, const char *id, const char *name, const char *token);

/* Resigns their game, and says goodbye with @reason. */
void chess_room_remove_member (ChessRoom *self, ChessMember *member, const char *reason);

/* Takes @record. Nobody is told yet. */
ChessTable *
chess_room_add_table (ChessRoom *self, ChessRecord *record, ChessMember *white, ChessMember *black);
void chess_room_remove_table (ChessRoom *self, ChessTable *table);
void chess_room_withdraw_offers (ChessRoom *self, ChessMember *member);

/* Takes @record, and brings both players to the new table. */
ChessTable *chess_room_start_game (ChessRoom *self,
                                   ChessRecord *record,
                                   ChessMember *white,
                                   ChessMember *black);

/* Brings @member to @table, or to none. A held clock starts once both players are there. */
void chess_room_seat (ChessRoom *self, ChessMember *member, ChessTable *table);

/* Sends a newly admitted or returning member the whole room. */
void chess_room_welcome (ChessRoom *self, ChessMember *member);

/* These packets borrow their strings. */
ChessPacket chess_room_describe_member (const ChessMember *member);
ChessPacket chess_room_describe_table (const ChessTable *table);

void chess_room_broadcast_member (ChessRoom *self, const ChessMember *member);
void chess_room_broadcast_table (ChessRoom *self, const ChessTable *table);
void chess_room_broadcast_rules (ChessRoom *self);

/* To @member, or with NULL to everyone at @table. */
void chess_room_send_game (ChessRoom *self, const ChessTable *table, const ChessMember *member);

/* Marks games whose player has been away for @claim_time, forgets idle members who have been away
 * ten times as long, and clears finished games that nobody looks at. Returns the monotonic time at
 * which more will be due unless the room changes first, or G_MAXINT64. */
gint64 chess_room_expire (ChessRoom *self, gint64 claim_time);

/* room-file.c. Reading takes every line that it can, and returns FALSE if one was damaged. */
void chess_room_write (ChessRoom *self, GString *lines);
gboolean chess_room_read (ChessRoom *self, char **lines);

/* admission.c */
void chess_room_handle_hello (ChessRoom *self, ChessLink *link, const ChessPacket *hello);
void chess_room_admit (ChessRoom *self, ChessMember *member);
void chess_room_handle_disconnect (ChessRoom *self, ChessMember *member);

/* requests.c */
void chess_room_handle_request (ChessRoom *self, ChessMember *member, const ChessPacket *request);

G_END_DECLS
