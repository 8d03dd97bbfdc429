/* The records that describe-choices writes and fit-habits reads. */

#pragma once

#include "engine/habits.h"

/* A position, and the move that a person chose in it. */
typedef struct
{
  uint16_t count, chosen;
  ChessHabitContext context;
  ChessTraits moves[];
} Choice;

static inline size_t
choice_size (int count)
{
  return sizeof (Choice) + (count * sizeof (ChessTraits) + 1) / 2 * 2;
}
