/* Describes moves by what a person might notice about them. Any change to a trait needs the habits
 * to be fitted again. */

#pragma once

#include "engine/search.h"

/* Bytes of transposition table that are enough for the careful traits. */
#define CHESS_TRAITS_TABLE_SIZE ((size_t) 64 << 10)

/* Each trait, the number of values that it can take, and whether each role has weights of its own
 * for them. */
#define CHESS_TRAITS(X)                                                                            \
  /* Seen at a glance. */                                                                          \
  X (TARGET, 64, true)                                                                             \
  X (ORIGIN, 64, true)                                                                             \
  X (CAPTURE, 7, true)                                                                             \
  X (STRIDE, 3 * 4, true)                                                                          \
  X (STAGE, 6, true)                                                                               \
  X (SPECIAL, 8, true)                                                                             \
  X (CHECK, 2 * 4, true)                                                                           \
  X (BALANCE, 3 * 7, false)                                                                        \
  X (APPROACH, 3 * 7, true)                                                                        \
  X (ATTACK, 2 * 6, true)                                                                          \
  X (ATTACK_COUNT, 2 * 3, true)                                                                    \
  X (FREEDOM, 7, true)                                                                             \
  X (FILE, 4 * 4, true)                                                                            \
  X (HOME, 2 * 3 * 3, true)                                                                        \
  X (NUISANCE, 2 * 4, false)                                                                       \
  X (KING_PRESSURE, 2 * 4, true)                                                                   \
  X (KING_OFFSET, 7 * 7, true)                                                                     \
  X (PAWNS, 64, true)                                                                              \
  X (X_RAY, 6 * 6 + 1, false)                                                                      \
  X (DISCOVERY, 7 * 4, false)                                                                      \
  /* Known only with the moves before. */                                                          \
  X (REPLY, 2 * 6, true)                                                                           \
  X (REPLY_ATTACK, 16, true)                                                                       \
  X (REPLY_TARGET, 7 * 7, false)                                                                   \
  X (REPLY_ORIGIN, 7 * 7, false)                                                                   \
  X (PARRY, 16, false)                                                                             \
  X (SEQUEL, 8, true)                                                                              \
  X (SEQUEL_ORIGIN, 7 * 7, false)                                                                  \
  X (RECENCY, 5, true)                                                                             \
  X (PASSED_UP, 4 * 4, true)                                                                       \
  /* Seen only by taking care. */                                                                  \
  X (EXCHANGE, 2 * 9, true)                                                                        \
  X (ORIGIN_SAFETY, 2 * 7, true)                                                                   \
  X (TARGET_SAFETY, 2 * 7, true)                                                                   \
  X (CONTROL, 4 * 4, true)                                                                         \
  X (ESCAPE, 5, true)                                                                              \
  X (DANGER, 5 * 5, false)                                                                         \
  X (GUARD, 4 * 3, true)                                                                           \
  X (THREAT, 5 * 5, false)                                                                         \
  X (PUNISHER, 6 * 3 * 2 + 1, false)                                                               \
  X (PUNISHMENT, 5 * 3 * 2, false)                                                                 \
  X (OUR_CHECKS, 5 * 6, false)                                                                     \
  X (THEIR_CHECKS, 6 * 5, false)                                                                   \
  X (PLACEMENT, 16, false)                                                                         \
  X (SCORE, 13, false)                                                                             \
  X (LOSS, 12, true)                                                                               \
  X (RANK, 6 * 3, false)                                                                           \
  X (BEST, 2 * 4, false)

#define CHESS_TRAIT_NAME(name, size, by_role) CHESS_TRAIT_##name,
typedef enum
{
  CHESS_TRAITS (CHESS_TRAIT_NAME) CHESS_N_TRAITS,
  CHESS_FIRST_HISTORY_TRAIT = CHESS_TRAIT_REPLY,
  CHESS_FIRST_CAREFUL_TRAIT = CHESS_TRAIT_EXCHANGE,
} ChessTrait;

typedef struct
{
  uint8_t role;                   /* of the piece moved */
  uint8_t values[CHESS_N_TRAITS]; /* from 1 to the trait's size, or 0 for not known */
} ChessTraits;

/* Marks the traits from @first up to, but not including, @end as not known. */
void chess_traits_forget (ChessTraits *self, ChessTrait first, ChessTrait end);

/* Fills one of @traits for each of @moves, in a fraction of a millisecond in all. The careful
 * traits need @search, which is cleared; with NULL they are not known. False if @limits stopped it.
 */
bool chess_traits_describe (ChessTraits *traits,
                            const ChessHistory *history,
                            const ChessMoveList *moves,
                            ChessSearch *search,
                            const ChessSearchLimits *limits);
