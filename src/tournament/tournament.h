/* A tournament's players and results, as a plain value. Rounds are counted from 0 here, and from 1
 * for people. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CHESS_TOURNAMENT_MAX_PLAYERS 1000
#define CHESS_TOURNAMENT_MAX_ROUNDS 99

#define CHESS_TOURNAMENT_ERROR (chess_tournament_error_quark ())
GQuark chess_tournament_error_quark (void);

typedef enum
{
  CHESS_TOURNAMENT_ERROR_BAD_FILE,
  CHESS_TOURNAMENT_ERROR_UNFINISHED, /* a game has no result yet */
  CHESS_TOURNAMENT_ERROR_OVER,
  CHESS_TOURNAMENT_ERROR_NO_PAIRING,
} ChessTournamentError;

typedef enum
{
  CHESS_TOURNAMENT_SWISS,
  CHESS_TOURNAMENT_ALL_PLAY_ALL,
} ChessTournamentSystem;

typedef enum
{
  CHESS_ROUND_NONE, /* not paired yet or, in a round that is, not there */

  /* With an opponent */
  CHESS_ROUND_PENDING,
  CHESS_ROUND_WIN,
  CHESS_ROUND_DRAW,
  CHESS_ROUND_LOSS,
  CHESS_ROUND_FORFEIT_WIN,
  CHESS_ROUND_FORFEIT_LOSS,

  /* With none. Each but the first may be set ahead, and keeps the player out of that round. */
  CHESS_ROUND_PAIRING_BYE,
  CHESS_ROUND_FULL_BYE,
  CHESS_ROUND_HALF_BYE,
  CHESS_ROUND_ZERO_BYE,
} ChessRoundResult;

/* One player's part in one round. */
typedef struct
{
  ChessRoundResult result;
  int opponent; /* a starting number, or 0 */
  gboolean white;
  gboolean unrated;
} ChessRoundEntry;

typedef struct
{
  int number; /* from 1; the lower, the higher the seed */
  char *name;
  int rating; /* 0 for none */
  char *line; /* as read from a TRF file, which keeps the columns that we do not use; or NULL */
  ChessRoundEntry rounds[CHESS_TOURNAMENT_MAX_ROUNDS];
} ChessEntrant;

typedef struct
{
  char *name;
  ChessTournamentSystem system;
  int n_rounds;           /* as announced; 0 if that is not known */
  gboolean black_first;   /* whether the top seed has Black in the first round */
  int bye_half_points;    /* for the pairing bye of a Swiss */
  GPtrArray *entrants;    /* of ChessEntrant, by number */
  GPtrArray *other_lines; /* of a TRF file, which are written back as they came */
} ChessTournament;

typedef struct
{
  int white, black; /* starting numbers; @black is 0 for the bye */
} ChessPairing;

ChessTournament *
chess_tournament_new (const char *name, ChessTournamentSystem system, int n_rounds);
void chess_tournament_free (ChessTournament *self);

/* A copy without what a file had besides names and results, such as dates of birth. */
ChessTournament *chess_tournament_dup_public (const ChessTournament *self);

/* A @number of 0 takes the next. Someone who comes late has no points for the rounds that they
 * missed. NULL if the number is taken, or the tournament is full. */
ChessEntrant *
chess_tournament_add_entrant (ChessTournament *self, int number, const char *name, int rating);

/* NULL if nobody has that number. */
ChessEntrant *chess_tournament_find_entrant (const ChessTournament *self, int number);

/* The rounds that have been paired. */
int chess_tournament_count_rounds (const ChessTournament *self);

/* The first round that has a game with no result, or -1. */
int chess_tournament_find_unfinished_round (const ChessTournament *self);

/* Starts the next round with these ChessPairings. Whoever is in none of them, and has no bye, is
 * absent. Someone with a bye set ahead who is paired all the same forfeits. */
void chess_tournament_add_round (ChessTournament *self, const GArray *pairings);

/* Takes back the latest round, with its results. */
void chess_tournament_remove_round (ChessTournament *self);

/* Sets or corrects the result of @number's game in @round, and their opponent's with it. */
void
chess_tournament_set_result (ChessTournament *self, int round, int number, ChessRoundResult result);

/* A game that was called off: neither player scores, and it counts as not played. */
void chess_tournament_call_off (ChessTournament *self, int round, int number);

/* Scores are in half points, so that they are whole. The second sums the first @n_rounds. */
int chess_tournament_score_result (const ChessTournament *self, ChessRoundResult result);
int chess_tournament_score_entrant (const ChessTournament *self,
                                    const ChessEntrant *entrant,
                                    int n_rounds);

/* Whether the two sat down to a game, which alone counts for colours. */
static inline gboolean
chess_round_result_is_played (ChessRoundResult result)
{
  return result >= CHESS_ROUND_PENDING && result <= CHESS_ROUND_LOSS;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessTournament, chess_tournament_free)

G_END_DECLS
