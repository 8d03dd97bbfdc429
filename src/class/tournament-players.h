/* Who is in a class's tournament, and who of them is away. */

#pragma once

#include "class/tournament-state.h"

G_BEGIN_DECLS

/* Does nothing if they are in it already, or it is full. */
void chess_tournament_players_enter (ChessTournamentState *state, ChessPupil *pupil);

/* Lets each pupil be the player who has their name. */
void chess_tournament_players_match (ChessTournamentState *state, ChessClass *class);

/* Gives the players who are pupils the names that they now have. */
void chess_tournament_players_rename (ChessTournamentState *state, ChessClass *class);

/* With CHESS_ROUND_NONE they play the next round, and with a bye they miss it. Before the first
 * round, whoever would miss it for no points is struck off. */
void
chess_tournament_players_excuse (ChessTournamentState *state, int number, ChessRoundResult bye);

/* Their results stay, as others' scores rest on them, but their name goes and they play no more. */
void chess_tournament_players_forget (ChessTournamentState *state, int number);

/* Begins a round, or takes one back. Whoever is away stays away, for no points. */
void chess_tournament_players_advance (ChessTournamentState *state, const GArray *pairings);
void chess_tournament_players_retreat (ChessTournamentState *state);

G_END_DECLS
