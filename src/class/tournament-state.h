/* All that is kept of a class's tournament, as a plain value, and its file. */

#pragma once

#include "class/class.h"
#include "tournament/tournament.h"

G_BEGIN_DECLS

#define CHESS_ARBITER_MAX_PLAYERS CHESS_CLASS_MAX_PUPILS
#define CHESS_ARBITER_MAX_MINUTES 180

/* A game that the room runs. */
typedef struct
{
  char *id;
  int round;
  int white; /* a starting number; 0 once its round has been taken back */
} ChessRoomGame;

typedef struct
{
  ChessTournament *tournament; /* NULL for none */
  GHashTable *pupils;          /* from a starting number to a pupil's id */
  GArray *games;               /* of ChessRoomGame */
  gboolean chosen;             /* the system no longer follows the number of players */
  gboolean in_room;
  int minutes; /* for each player; 0 for no clock */
} ChessTournamentState;

void chess_tournament_state_init (ChessTournamentState *self);
void chess_tournament_state_clear (ChessTournamentState *self);

/* Fills a new state from any text. It stays as it was if the text is damaged or newer. */
gboolean chess_tournament_state_parse (ChessTournamentState *self, const char *text);
char *chess_tournament_state_print (const ChessTournamentState *self);

/* The starting number of @pupil, or 0. */
int chess_tournament_state_find_number (const ChessTournamentState *self, ChessPupil *pupil);

G_END_DECLS
