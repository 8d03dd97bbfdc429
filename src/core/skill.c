#include "core/skill.h"

#include <assert.h>
#include <string.h>

static_assert (CHESS_N_SKILLS <= 64, "every skill needs a bit in ChessSkillSet");

static const char *const ids[CHESS_N_SKILLS] = {
  [CHESS_SKILL_NONE] = "none",
  [CHESS_SKILL_ROOK_MOVE] = "rookMove",
  [CHESS_SKILL_BISHOP_MOVE] = "bishopMove",
  [CHESS_SKILL_QUEEN_MOVE] = "queenMove",
  [CHESS_SKILL_KING_MOVE] = "kingMove",
  [CHESS_SKILL_KNIGHT_MOVE] = "knightMove",
  [CHESS_SKILL_PAWN_MOVE] = "pawnMove",
  [CHESS_SKILL_CAPTURE] = "capture",
  [CHESS_SKILL_COORDINATES] = "coordinates",
  [CHESS_SKILL_SETTING_UP] = "settingUp",
  [CHESS_SKILL_CHECK] = "check",
  [CHESS_SKILL_ESCAPING_CHECK] = "escapingCheck",
  [CHESS_SKILL_STALEMATE] = "stalemate",
  [CHESS_SKILL_DEAD_POSITION] = "deadPosition",
  [CHESS_SKILL_DRAWS] = "draws",
  [CHESS_SKILL_PROMOTION] = "promotion",
  [CHESS_SKILL_CASTLING] = "castling",
  [CHESS_SKILL_EN_PASSANT] = "enPassant",
  [CHESS_SKILL_NOTATION] = "notation",
  [CHESS_SKILL_CLOCK] = "clock",
  [CHESS_SKILL_PIECE_SAFETY] = "pieceSafety",
  [CHESS_SKILL_GUARDING] = "guarding",
  [CHESS_SKILL_HANGING_PIECE] = "hangingPiece",
  [CHESS_SKILL_PIECE_VALUES] = "pieceValues",
  [CHESS_SKILL_EXCHANGE] = "exchange",
  [CHESS_SKILL_DEFENSIVE_MOVE] = "defensiveMove",
  [CHESS_SKILL_THREATS] = "threats",
  [CHESS_SKILL_FORK] = "fork",
  [CHESS_SKILL_PIN] = "pin",
  [CHESS_SKILL_SKEWER] = "skewer",
  [CHESS_SKILL_DISCOVERED_ATTACK] = "discoveredAttack",
  [CHESS_SKILL_DOUBLE_CHECK] = "doubleCheck",
  [CHESS_SKILL_TRAPPED_PIECE] = "trappedPiece",
  [CHESS_SKILL_CAPTURING_DEFENDER] = "capturingDefender",
  [CHESS_SKILL_DEFLECTION] = "deflection",
  [CHESS_SKILL_SACRIFICE] = "sacrifice",
  [CHESS_SKILL_MATE] = "mate",
  [CHESS_SKILL_MATE_IN_1] = "mateIn1",
  [CHESS_SKILL_MATE_IN_2] = "mateIn2",
  [CHESS_SKILL_MATE_IN_3] = "mateIn3",
  [CHESS_SKILL_BACK_RANK_MATE] = "backRankMate",
  [CHESS_SKILL_SMOTHERED_MATE] = "smotheredMate",
  [CHESS_SKILL_ARABIAN_MATE] = "arabianMate",
  [CHESS_SKILL_ATTACKING_F2_F7] = "attackingF2F7",
  [CHESS_SKILL_TWO_ROOKS_MATE] = "twoRooksMate",
  [CHESS_SKILL_QUEEN_MATE] = "queenMate",
  [CHESS_SKILL_ROOK_MATE] = "rookMate",
  [CHESS_SKILL_STOPPING_MATE] = "stoppingMate",
  [CHESS_SKILL_PAWN_RACE] = "pawnRace",
  [CHESS_SKILL_STOPPING_PAWNS] = "stoppingPawns",
  [CHESS_SKILL_PAWN_SQUARE] = "pawnSquare",
  [CHESS_SKILL_PAWN_ENDGAME] = "pawnEndgame",
  [CHESS_SKILL_OPPOSITION] = "opposition",
  [CHESS_SKILL_ROOK_ENDGAME] = "rookEndgame",
  [CHESS_SKILL_EQUALITY] = "equality",
  [CHESS_SKILL_DEVELOPMENT] = "development",
  [CHESS_SKILL_OPENING] = "opening",
  [CHESS_SKILL_KING_SAFETY] = "kingSafety",
  [CHESS_SKILL_ACTIVITY] = "activity",
  [CHESS_SKILL_PAWN_STRUCTURE] = "pawnStructure",
  [CHESS_SKILL_SIMPLIFYING] = "simplifying",
};

const char *
chess_skill_to_string (ChessSkill skill)
{
  return ids[skill];
}

ChessSkill
chess_skill_from_string (const char *text)
{
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    if (strcmp (text, ids[skill]) == 0)
      return skill;

  return CHESS_SKILL_NONE;
}

ChessSkillSet
chess_skill_set_parse (const char *text)
{
  ChessSkillSet set = 0;

  while (text != NULL && *text != '\0')
    {
      size_t length = strcspn (text, " ");

      for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
        if (*text == *ids[skill] && strncmp (text, ids[skill], length) == 0 &&
            ids[skill][length] == '\0')
          set |= chess_skill_set_of (skill);
      text += length + strspn (text + length, " ");
    }
  return set;
}

ChessSkill
chess_skill_set_get_main (ChessSkillSet set)
{
  /* These only give a length, a phase or a whole family. The broadest comes first. */
  static const ChessSkill broad[] = {
    CHESS_SKILL_CAPTURE,      CHESS_SKILL_CHECK,        CHESS_SKILL_OPENING,
    CHESS_SKILL_ROOK_ENDGAME, CHESS_SKILL_PAWN_ENDGAME, CHESS_SKILL_DEFENSIVE_MOVE,
    CHESS_SKILL_MATE,         CHESS_SKILL_SACRIFICE,    CHESS_SKILL_MATE_IN_3,
    CHESS_SKILL_MATE_IN_2,    CHESS_SKILL_MATE_IN_1,
  };
  ChessSkill skill = CHESS_N_SKILLS - 1;

  for (size_t i = 0; i < sizeof broad / sizeof *broad; i++)
    if (set != chess_skill_set_of (broad[i]))
      set &= ~chess_skill_set_of (broad[i]);
  while (skill != CHESS_SKILL_NONE && !chess_skill_set_has (set, skill))
    skill--;
  return skill;
}
