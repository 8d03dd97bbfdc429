/* The order of the players, with FIDE's tie-breaks of March 2026. */

#pragma once

#include "tournament/tournament.h"

G_BEGIN_DECLS

typedef struct
{
  const ChessEntrant *entrant;
  int place; /* from 1; those whom nothing separates share one */
  double points;
  double buchholz_cut1, buchholz, sonneborn_berger;
  double direct; /* where all play all: the points won against those on the same score */
} ChessTournamentStanding;

/* A GArray of them, best first, after the rounds that have been paired. A game with no result yet
 * counts for nothing. */
GArray *chess_tournament_list_standings (const ChessTournament *self);

G_END_DECLS
