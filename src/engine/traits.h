/* Describes moves by what a beginner might notice about them. */

#pragma once

#include "engine/search.h"

/* Each trait, with the number of values that it can take. */
#define CHESS_TRAITS(X)                                                                            \
  /* Seen at a glance. */                                                                          \
  X (TARGET, 6 * 64)                                                                               \
  X (ORIGIN, 6 * 32)                                                                               \
  X (CAPTURE, 6 * 7)                                                                               \
  X (STRIDE, 6 * 3 * 4)                                                                            \
  X (STAGE, 6 * 6)                                                                                 \
  X (SPECIAL, 8)                                                                                   \
  X (CHECK, 6 * 2 * 4)                                                                             \
  X (BALANCE, 3 * 7)                                                                               \
  X (APPROACH, 3 * 7)                                                                              \
  X (ATTACK, 6 * 2 * 6)                                                                            \
  X (ATTACK_COUNT, 2 * 3)                                                                          \
  X (FREEDOM, 6 * 7)                                                                               \
  X (FILE, 6 * 3)                                                                                  \
  X (HOME, 6 * 2 * 3)                                                                              \
  X (NUISANCE, 2 * 4)                                                                              \
  X (KING_PRESSURE, 2 * 4)                                                                         \
  /* Known only with the moves before. */                                                          \
  X (REPLY, 2 * 6)                                                                                 \
  X (REPLY_ATTACK, 4)                                                                              \
  X (SEQUEL, 8)                                                                                    \
  /* Seen only by taking care. */                                                                  \
  X (EXCHANGE, 2 * 9)                                                                              \
  X (ORIGIN_SAFETY, 2 * 7)                                                                         \
  X (TARGET_SAFETY, 2 * 7)                                                                         \
  X (ESCAPE, 6 * 5)                                                                                \
  X (DANGER, 5 * 5)                                                                                \
  X (GUARD, 4)                                                                                     \
  X (THREAT, 6)                                                                                    \
  X (PLACEMENT, 12)                                                                                \
  X (LOSS_SOON, 12)                                                                                \
  X (LOSS_LATER, 12)                                                                               \
  X (RANK_SOON, 6)                                                                                 \
  X (RANK_LATER, 6)                                                                                \
  X (BEST, 2)

#define CHESS_TRAIT_NAME(name, size) CHESS_TRAIT_##name,
typedef enum
{
  CHESS_TRAITS (CHESS_TRAIT_NAME) CHESS_N_TRAITS,
  CHESS_FIRST_HISTORY_TRAIT = CHESS_TRAIT_REPLY,
  CHESS_FIRST_CAREFUL_TRAIT = CHESS_TRAIT_EXCHANGE,
} ChessTrait;

/* A cue numbers one value of one trait. Each trait's first cue stands for "not known". */
#define CHESS_TRAIT_CUES(name, size)                                                               \
  CHESS_CUE_##name, CHESS_LAST_CUE_##name = CHESS_CUE_##name + (size),
enum
{
  CHESS_TRAITS (CHESS_TRAIT_CUES) CHESS_N_CUES
};

typedef struct
{
  uint16_t cues[CHESS_N_TRAITS];
} ChessTraits;

/* Marks the traits from @first up to, but not including, @end as not known. */
void chess_traits_forget (ChessTraits *self, ChessTrait first, ChessTrait end);

/* Fills one of @traits for each of @moves, in a millisecond or two in all. The careful traits need
 * @search, which is cleared; with NULL they are not known. False if @limits stopped it. */
bool chess_traits_describe (ChessTraits *traits,
                            const ChessHistory *history,
                            const ChessMoveList *moves,
                            ChessSearch *search,
                            const ChessSearchLimits *limits);
