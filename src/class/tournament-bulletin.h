/* A tournament as every screen shows it: the boards of one round, and the standings.
 *
 * Signals:
 *   changed ()
 */

#pragma once

#include <gio/gio.h>

#include "class/tournament-line.h"

G_BEGIN_DECLS

typedef struct
{
  const ChessTournament *tournament; /* NULL for none */
  const GArray *preview;             /* the pairings of a round that has not begun, or NULL */
  GHashTable *in_room;               /* the numbers of those who have White there, or NULL */
  int own;                           /* the reader's number, or 0 */
} ChessBulletinNews;

#define CHESS_TYPE_BULLETIN (chess_bulletin_get_type ())
G_DECLARE_FINAL_TYPE (ChessBulletin, chess_bulletin, CHESS, BULLETIN, GObject)

ChessBulletin *chess_bulletin_new (void);

/* Turns to the latest round, if that is another than before. */
void chess_bulletin_update (ChessBulletin *self, const ChessBulletinNews *news);

/* The rounds that can be shown, with any preview; and the one that is, from 0. */
int chess_bulletin_count_rounds (ChessBulletin *self);
int chess_bulletin_get_round (ChessBulletin *self);
void chess_bulletin_show_round (ChessBulletin *self, int round);

/* Of ChessBulletinLine. There are no standings before the first round. */
GListModel *chess_bulletin_get_boards (ChessBulletin *self);
GListModel *chess_bulletin_get_standings (ChessBulletin *self);

/* These need a round to show. The first is the tournament's. */
const char *chess_bulletin_get_name (ChessBulletin *self);
char *chess_bulletin_dup_heading (ChessBulletin *self);

/* Who has won, or where the reader is to play. NULL if there is nothing to say. */
char *chess_bulletin_dup_headline (ChessBulletin *self);

G_END_DECLS
