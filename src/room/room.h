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

  /* For pairing */
  int more_whites; /* than Blacks */
  int last_white;  /* 1 if their latest game was with White, -1 with Black */
  guint last_game; /* its number, from 1 */
  int rests;       /* the times that they were the odd one out */
};

/* What makes a room a class's. Members and tables are lent for the call. */
typedef struct
{
  /* The name of the pupil whose token this is, or NULL. They need not knock. */
  const char *(*recognize) (gpointer data, const char *token);

  /* @member has been sent the whole room; or has hung up, or is about to go. */
  void (*arrived) (gpointer data, ChessMember *member);
  void (*departed) (gpointer data, ChessMember *member, gboolean removed);

  /* A message of another family than the room's own. Returns why it is refused, or NULL. */
  const char *(*received) (gpointer data, ChessMember *member, const ChessPacket *packet);

  void (*game_changed) (gpointer data, ChessTable *table);
} ChessSupervisor;

typedef struct
{
  char *name;
  char *secret;
  char *host_token; /* NULL in a room with no host */
  gboolean locked, phrases_only;

  GPtrArray *members;
  GPtrArray *tables;
  guint n_games;
  GQueue results;       /* the latest ChessResultPackets, as text */
  GHashTable *attempts; /* admission.c's notes on each address that knocked or guessed */

  const ChessSupervisor *supervisor; /* NULL in an ordinary room */
  gpointer supervisor_data;

  void (*changed) (gpointer owner); /* there is something new to save */
  gpointer owner;
} ChessRoom;

void chess_room_init (ChessRoom *self, void (*changed) (gpointer owner), gpointer owner);
void chess_room_clear (ChessRoom *self);

ChessMember *chess_room_find_member (ChessRoom *self, const char *id);
ChessMember *chess_room_find_token (ChessRoom *self, const char *token);
ChessTable *chess_room_find_table (ChessRoom *self, const char *id);
ChessTable *chess_room_find_board (ChessRoom *self);

/* Whether @member is inside, connected and not playing. */
gboolean chess_room_is_free (ChessRoom *self, const ChessMember *member);

/* The unfinished game that @member plays, if any. */
ChessTable *chess_room_find_game (ChessRoom *self, const ChessMember *member);

ChessMember *
chess_room_add_member (ChessRoom *self, const char *id, const char *name, const char *token);

/* Resigns their game, and says goodbye with @reason. */
void chess_room_remove_member (ChessRoom *self, ChessMember *member, const char *reason);

/* The same, by the host's wish. Older invitations stop working. */
void chess_room_expel (ChessRoom *self, ChessMember *member);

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

/* The same, for players who did not ask for it. No clock runs before the first move. */
ChessTable *chess_room_start_paired_game (ChessRoom *self,
                                          ChessRecord *record,
                                          ChessMember *white,
                                          ChessMember *black);

/* Ends a game in play with @result. CHESS_RESULT_NONE calls it off. */
void chess_room_decide_game (ChessRoom *self, ChessTable *table, ChessResult result);

/* Says goodbye to everyone, and keeps only the games in play and their players. Returns
 * whether there are such games. */
gboolean chess_room_adjourn (ChessRoom *self);

/* Brings @member to @table, or to none. A held clock starts once both players are there. */
void chess_room_seat (ChessRoom *self, ChessMember *member, ChessTable *table);

/* Sends a newly admitted or returning member the whole room. */
void chess_room_welcome (ChessRoom *self, ChessMember *member);

/* To everyone inside who can read it. */
void chess_room_broadcast (ChessRoom *self, const ChessPacket *packet);
void chess_room_broadcast_member (ChessRoom *self, const ChessMember *member);
void chess_room_broadcast_table (ChessRoom *self, const ChessTable *table);
void chess_room_broadcast_rules (ChessRoom *self);

/* To @member, or with NULL to everyone at @table. */
void chess_room_send_game (ChessRoom *self, const ChessTable *table, const ChessMember *member);

/* Marks games whose player has been away for @claim_time, forgets idle members who have been away
 * ten times as long, and clears finished games that nobody looks at. Returns the monotonic time at
 * which more will be due unless the room changes first, or G_MAXINT64. */
gint64 chess_room_expire (ChessRoom *self, gint64 claim_time);

/* admission.c */
void chess_room_handle_hello (ChessRoom *self, ChessLink *link, const ChessPacket *packet);
void chess_room_admit (ChessRoom *self, ChessMember *member);
void chess_room_handle_disconnect (ChessRoom *self, ChessMember *member);

/* Forgets the addresses that may start afresh, and returns when the next will. */
gint64 chess_room_expire_attempts (ChessRoom *self);

/* showing.c */

/* Puts @slide on the host's board, which is set out if need be, and lends that. It is sent to those
 * who are there. NULL until the host has come in. No message leads here, so only this process can.
 */
ChessTable *chess_room_show (ChessRoom *self, const ChessSlide *slide);

/* Brings everyone to @board. Games wait, with their clocks stopped, until it is put away. */
void chess_room_gather (ChessRoom *self, ChessTable *board);
void chess_room_close_board (ChessRoom *self);

gboolean chess_member_reads_slides (const ChessMember *self);

/* Returns why it is refused, or NULL. */
const char *
chess_room_take_answer (ChessRoom *self, ChessMember *member, const ChessAnswerPacket *answer);

/* pairing.c */

/* Starts @record's game between all who are free, with the colours that are due and, where those
 * allow, new opponents. Each is the odd one out in turn, and then challenges a host who is no
 * teacher. FALSE if there is nobody to pair. */
gboolean chess_room_pair (ChessRoom *self, ChessMember *host, const ChessRecord *record);
void chess_room_note_colors (ChessRoom *self, ChessMember *white, ChessMember *black);

/* Tells everyone how @table's game ended; and a newcomer, how the latest games did. */
void chess_room_post_result (ChessRoom *self, const ChessTable *table);
void chess_room_send_results (ChessRoom *self, ChessLink *link);

/* requests.c */
void chess_room_handle_request (ChessRoom *self, ChessMember *member, const ChessPacket *request);

G_END_DECLS
