#include "quota.h"

#define FEW_MEN 14
#define RARE 260
#define EASY_RATING 780
#define HARD_RATING 1650

/* The themes that would crowd out the rest. */
static const guint limits[CHESS_N_SKILLS][2] = {
  [CHESS_SKILL_CAPTURE] = { 150, 250 },        [CHESS_SKILL_HANGING_PIECE] = { 2500, 2200 },
  [CHESS_SKILL_PIECE_VALUES] = { 1300, 500 },  [CHESS_SKILL_MATE_IN_1] = { 3000, 2100 },
  [CHESS_SKILL_MATE_IN_2] = { 1600, 900 },     [CHESS_SKILL_FORK] = { 2000, 1200 },
  [CHESS_SKILL_ESCAPING_CHECK] = { 350, 350 }, [CHESS_SKILL_PIECE_SAFETY] = { 600, 500 },
  [CHESS_SKILL_STOPPING_MATE] = { 500, 400 },  [CHESS_SKILL_EQUALITY] = { 0, 600 },
  [CHESS_SKILL_QUEEN_MATE] = { 0, 350 },       [CHESS_SKILL_ROOK_MATE] = { 0, 300 },
  [CHESS_SKILL_ATTACKING_F2_F7] = { 350, 0 },  [CHESS_SKILL_EXCHANGE] = { 600, 300 },
  [CHESS_SKILL_OPPOSITION] = { 0, 300 },
};

static bool
has_few_men (const ChessSetup *setup)
{
  return chess_bitboard_count (chess_setup_occupied (setup)) <= FEW_MEN;
}

void
quota_add (Quota *self, const ChessPuzzle *puzzle)
{
  self->total++;
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    self->counts[skill][has_few_men (&puzzle->position.setup)] +=
        chess_skill_set_has (puzzle->skills, skill);
}

bool
quota_has_room (const Quota *self, ChessSkill skill, const ChessSetup *setup)
{
  bool few = has_few_men (setup);

  return limits[skill][0] + limits[skill][1] == 0 || self->counts[skill][few] < limits[skill][few];
}

/* These are for beginners, so only one in two of those that are not easy is kept. */
static bool
is_simple (const ChessPuzzle *puzzle)
{
  return puzzle->n_moves == 2 &&
         !chess_skill_set_has (puzzle->skills, CHESS_SKILL_DEFENSIVE_MOVE) &&
         !chess_skill_set_has (puzzle->skills, CHESS_SKILL_EQUALITY);
}

bool
quota_wants (const Quota *self, const ChessPuzzle *puzzle)
{
  bool room = true;

  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (puzzle->skills, skill))
      {
        if (self->counts[skill][0] + self->counts[skill][1] < RARE && skill != CHESS_SKILL_CAPTURE)
          return true;
        room = room && quota_has_room (self, skill, &puzzle->position.setup);
      }
  if (is_simple (puzzle) && puzzle->rating >= EASY_RATING && self->total % 2 != 0)
    return false;
  return room || (puzzle->rating >= HARD_RATING && puzzle->n_moves > 2);
}
