/* Seeded random numbers (SplitMix64), the same on every machine. Not for secrets. */

#pragma once

#include <stdint.h>

typedef struct
{
  uint64_t state; /* any value is a good seed */
} ChessRandom;

static inline uint64_t
chess_random_next (ChessRandom *self)
{
  uint64_t value = self->state += UINT64_C (0x9e3779b97f4a7c15);

  value = (value ^ value >> 30) * UINT64_C (0xbf58476d1ce4e5b9);
  value = (value ^ value >> 27) * UINT64_C (0x94d049bb133111eb);
  return value ^ value >> 31;
}

/* From 0 to @bound - 1. */
static inline int
chess_random_below (ChessRandom *self, int bound)
{
  return (int) ((chess_random_next (self) >> 32) * (uint64_t) bound >> 32);
}

/* At least 0 and below 1. */
static inline double
chess_random_fraction (ChessRandom *self)
{
  return (double) (chess_random_next (self) >> 11) * 0x1p-53;
}
