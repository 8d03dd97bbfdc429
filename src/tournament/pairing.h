/* Who plays whom in the next round. A Swiss keeps FIDE's basic rules; it is not the Dutch system.
 */

#pragma once

#include "tournament/tournament.h"

G_BEGIN_DECLS

/* The rules that gave way, because no round could keep them. */
typedef enum
{
  CHESS_PAIRING_RELAXED_COLORS = 1 << 0,
  CHESS_PAIRING_RELAXED_BYE = 1 << 1,
} ChessPairingRelaxed;

/* A GArray of ChessPairings, from the top board down, with any bye last. The same tournament always
 * gives the same. Changes nothing: see chess_tournament_add_round(). @relaxed may be NULL. */
GArray *
chess_tournament_pair (const ChessTournament *self, ChessPairingRelaxed *relaxed, GError **error);

/* The rounds that it takes for all to play all. */
static inline int
chess_count_all_play_all_rounds (int n_players)
{
  return n_players - 1 + n_players % 2;
}

/* As announced, or as all-play-all needs; or else the most that there can be. */
int chess_tournament_count_planned_rounds (const ChessTournament *self);

/* Sets the rounds too. A Swiss has one more than a knockout takes, if there are the opponents. */
void chess_tournament_set_system (ChessTournament *self, ChessTournamentSystem system);

/* Has a few players all play all, and more play a Swiss. */
void chess_tournament_suggest_system (ChessTournament *self);

/* A translated sentence for one flag. */
const char *chess_pairing_describe_relaxed (ChessPairingRelaxed flag);

G_END_DECLS
