/* Puzzles are filed by skill and by band of rating, and have a place from 0 within each. Every
 * puzzle is also filed under CHESS_SKILL_NONE. Private to the puzzles. */

#pragma once

#include "puzzle/row.h"

/* The added puzzles' file depends on this. */
#define CHESS_BAND_WIDTH 25
#define CHESS_N_BANDS (CHESS_PUZZLE_MAX_RATING / CHESS_BAND_WIDTH + 1)

typedef struct
{
  guint counts[CHESS_N_SKILLS][CHESS_N_BANDS];
} ChessBands;

static inline int
chess_band_of (int rating)
{
  return CLAMP (rating, 0, CHESS_PUZZLE_MAX_RATING) / CHESS_BAND_WIDTH;
}

static inline gboolean
chess_band_holds (ChessSkill filed_under, ChessSkillSet skills)
{
  return filed_under == CHESS_SKILL_NONE || chess_skill_set_has (skills, filed_under);
}

/* The number on @skill in the bands below @end. */
static inline guint
chess_bands_count (const ChessBands *self, ChessSkill skill, int end)
{
  guint count = 0;

  for (int band = 0; band < end; band++)
    count += self->counts[skill][band];
  return count;
}
