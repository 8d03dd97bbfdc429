/* What a learner can be good at: the one list that lessons, the coach and the record share. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Only the ids are stored, so the order may change. */
typedef enum
{
  CHESS_SKILL_NONE,

  /* The rules */
  CHESS_SKILL_ROOK_MOVE,
  CHESS_SKILL_BISHOP_MOVE,
  CHESS_SKILL_QUEEN_MOVE,
  CHESS_SKILL_KING_MOVE,
  CHESS_SKILL_KNIGHT_MOVE,
  CHESS_SKILL_PAWN_MOVE,
  CHESS_SKILL_CAPTURE,
  CHESS_SKILL_COORDINATES,
  CHESS_SKILL_SETTING_UP,
  CHESS_SKILL_CHECK,
  CHESS_SKILL_ESCAPING_CHECK,
  CHESS_SKILL_STALEMATE,
  CHESS_SKILL_DEAD_POSITION,
  CHESS_SKILL_DRAWS, /* the other ways to draw */
  CHESS_SKILL_PROMOTION,
  CHESS_SKILL_CASTLING,
  CHESS_SKILL_EN_PASSANT,
  CHESS_SKILL_NOTATION,
  CHESS_SKILL_CLOCK,

  /* Material */
  CHESS_SKILL_PIECE_SAFETY, /* keeping one's own pieces from being taken */
  CHESS_SKILL_GUARDING,
  CHESS_SKILL_HANGING_PIECE, /* taking what the opponent leaves */
  CHESS_SKILL_PIECE_VALUES,
  CHESS_SKILL_EXCHANGE, /* counting the captures on a square */
  CHESS_SKILL_DEFENSIVE_MOVE,
  CHESS_SKILL_THREATS,

  /* Tactics */
  CHESS_SKILL_FORK,
  CHESS_SKILL_PIN,
  CHESS_SKILL_SKEWER,
  CHESS_SKILL_DISCOVERED_ATTACK,
  CHESS_SKILL_DOUBLE_CHECK,
  CHESS_SKILL_TRAPPED_PIECE,
  CHESS_SKILL_CAPTURING_DEFENDER,
  CHESS_SKILL_DEFLECTION, /* also an overloaded guard */
  CHESS_SKILL_SACRIFICE,

  /* Checkmates */
  CHESS_SKILL_MATE, /* of any length */
  CHESS_SKILL_MATE_IN_1,
  CHESS_SKILL_MATE_IN_2,
  CHESS_SKILL_MATE_IN_3,
  CHESS_SKILL_BACK_RANK_MATE,
  CHESS_SKILL_SMOTHERED_MATE,
  CHESS_SKILL_ARABIAN_MATE,
  CHESS_SKILL_ATTACKING_F2_F7, /* as in the four-move checkmate */
  CHESS_SKILL_TWO_ROOKS_MATE,
  CHESS_SKILL_QUEEN_MATE,
  CHESS_SKILL_ROOK_MATE,
  CHESS_SKILL_STOPPING_MATE,

  /* Endings */
  CHESS_SKILL_PAWN_RACE,
  CHESS_SKILL_STOPPING_PAWNS,
  CHESS_SKILL_PAWN_SQUARE,
  CHESS_SKILL_PAWN_ENDGAME,
  CHESS_SKILL_OPPOSITION,
  CHESS_SKILL_ROOK_ENDGAME,
  CHESS_SKILL_EQUALITY, /* holding the draw */

  /* Plans */
  CHESS_SKILL_DEVELOPMENT,
  CHESS_SKILL_OPENING,
  CHESS_SKILL_KING_SAFETY,
  CHESS_SKILL_ACTIVITY,
  CHESS_SKILL_PAWN_STRUCTURE,
  CHESS_SKILL_SIMPLIFYING, /* winning when ahead */

  CHESS_N_SKILLS,
} ChessSkill;

/* A bit for each skill. Never stored. */
typedef uint64_t ChessSkillSet;

/* Stable ids such as "hangingPiece": Lichess's puzzle theme, where there is one. Parsing gives
 * CHESS_SKILL_NONE for any other text. */
const char *chess_skill_to_string (ChessSkill skill);
ChessSkill chess_skill_from_string (const char *text);

/* The skills named in @ids, which has spaces between them and may be NULL. Others are passed over.
 */
ChessSkillSet chess_skill_set_parse (const char *ids);

/* The one of @set that says most about a position: a back-rank mate rather than a mate in two. */
ChessSkill chess_skill_set_get_main (ChessSkillSet set);

/* Whether it is one of the rules of the game. */
static inline bool
chess_skill_is_rule (ChessSkill skill)
{
  return skill > CHESS_SKILL_NONE && skill < CHESS_SKILL_PIECE_SAFETY;
}

/* The set of @skill alone, which is empty for CHESS_SKILL_NONE. */
static inline ChessSkillSet
chess_skill_set_of (ChessSkill skill)
{
  return skill == CHESS_SKILL_NONE ? 0 : (ChessSkillSet) 1 << skill;
}

static inline bool
chess_skill_set_has (ChessSkillSet set, ChessSkill skill)
{
  return (set & chess_skill_set_of (skill)) != 0;
}
