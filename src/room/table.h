/* The server's side of one game: an offer until both seats are taken, then the game and its offers.
 * The board that the host shows is a table with the host in both seats. */

#pragma once

#include "game/game.h"
#include "room/protocol.h"
#include "room/slide.h"

G_BEGIN_DECLS

typedef struct _ChessMember ChessMember;

typedef struct
{
  char *id;
  ChessGame *game;
  ChessMember *players[CHESS_N_COLORS]; /* NULL for an open seat, or once its player has left */
  ChessMember *offered_by;              /* NULL once the game has begun */
  gboolean board;
  gboolean paired;    /* by the host, so its players may not be looking */
  ChessSlide *slide;  /* what a board shows; NULL if the host plays on it as in a game */
  gboolean adjourned; /* it waits for both players, however long they take */

  ChessAction offer;
  ChessColor offer_from;
  gboolean help;
  gboolean deserted[CHESS_N_COLORS]; /* its player has been away too long */
  gint64 undone; /* counts take-backs, which tells a stale move from a new one */
} ChessTable;

/* Takes @record, whose seats hold the players' names. */
ChessTable *chess_table_new (ChessRecord *record);
void chess_table_free (ChessTable *self);

gboolean chess_table_is_playing (const ChessTable *self);
gboolean chess_table_seats (const ChessTable *self, const ChessMember *member);

/* Both return FALSE, changing nothing, unless it is @member's to do now. */
gboolean
chess_table_move (ChessTable *self, const ChessMember *member, const ChessMovePacket *request);

/* @agreed is set to the offer that this accepts. A rematch is for the caller to arrange. */
gboolean chess_table_act (ChessTable *self,
                          const ChessMember *member,
                          const ChessActPacket *request,
                          ChessAction *agreed);

void chess_table_resign (ChessTable *self, ChessColor color);

/* These borrow their strings from the table and from @strings. */
ChessTableInfo chess_table_describe (const ChessTable *self);
ChessGameInfo chess_table_describe_game (const ChessTable *self, GStringChunk *strings);

G_END_DECLS
