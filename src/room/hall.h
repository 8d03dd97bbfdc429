/* The server's state: who is in the room and what they play. Each change is told to those it
 * concerns. door.c and requests.c make the changes that clients ask for. */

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
} ChessHall;

void chess_hall_init (ChessHall *self, void (*changed) (gpointer owner), gpointer owner);
void chess_hall_clear (ChessHall *self);

ChessMember *chess_hall_find_member (ChessHall *self, const char *id);
ChessTable *chess_hall_find_table (ChessHall *self, const char *id);
ChessTable *chess_hall_find_board (ChessHall *self);

/* The unfinished game that @member plays, if any. */
ChessTable *chess_hall_find_game (ChessHall *self, const ChessMember *member);

ChessMember *
chess_hall_add_member (ChessHall *self, const char *id, const char *name, const char *token);

/* Resigns their game, and says goodbye with @reason. */
void chess_hall_remove_member (ChessHall *self, ChessMember *member, const char *reason);

/* Takes @record. Nobody is told yet. */
ChessTable *
chess_hall_add_table (ChessHall *self, ChessRecord *record, ChessMember *white, ChessMember *black);
void chess_hall_remove_table (ChessHall *self, ChessTable *table);
void chess_hall_withdraw_offers (ChessHall *self, ChessMember *member);

/* Takes @record, and brings both players to the new table. */
ChessTable *chess_hall_start_game (ChessHall *self,
                                   ChessRecord *record,
                                   ChessMember *white,
                                   ChessMember *black);

/* Brings @member to @table, or to none. A held clock starts once both players are there. */
void chess_hall_seat (ChessHall *self, ChessMember *member, ChessTable *table);

/* Sends a newly admitted or returning member the whole room. */
void chess_hall_welcome (ChessHall *self, ChessMember *member);

/* These packets borrow their strings. */
ChessPacket chess_hall_describe_member (const ChessMember *member);
ChessPacket chess_hall_describe_table (const ChessTable *table);

void chess_hall_tell_member (ChessHall *self, const ChessMember *member);
void chess_hall_tell_table (ChessHall *self, const ChessTable *table);
void chess_hall_tell_rules (ChessHall *self);

/* To @member, or with NULL to everyone at @table. */
void chess_hall_tell_game (ChessHall *self, const ChessTable *table, const ChessMember *member);

/* Marks games whose player has been away for @claim_time, forgets idle members who have been away
 * ten times as long, and clears finished games that nobody looks at. */
void chess_hall_tidy (ChessHall *self, gint64 claim_time);

/* hall-file.c. Reading takes every line that it can, and returns FALSE if one was damaged. */
void chess_hall_write (ChessHall *self, GString *lines);
gboolean chess_hall_read (ChessHall *self, char **lines);

/* door.c */
void chess_hall_greet (ChessHall *self, ChessLink *link, const ChessPacket *hello);
void chess_hall_admit (ChessHall *self, ChessMember *member);
void chess_hall_lose (ChessHall *self, ChessMember *member);

/* requests.c */
void chess_hall_serve (ChessHall *self, ChessMember *member, const ChessPacket *request);

G_END_DECLS
