#include "words/skills.h"

#include <glib/gi18n.h>

static const char *const names[CHESS_N_SKILLS] = {
  [CHESS_SKILL_ROOK_MOVE] = NC_ ("skill", "The rook"),
  [CHESS_SKILL_BISHOP_MOVE] = NC_ ("skill", "The bishop"),
  [CHESS_SKILL_QUEEN_MOVE] = NC_ ("skill", "The queen"),
  [CHESS_SKILL_KING_MOVE] = NC_ ("skill", "The king"),
  [CHESS_SKILL_KNIGHT_MOVE] = NC_ ("skill", "The knight"),
  [CHESS_SKILL_PAWN_MOVE] = NC_ ("skill", "The pawn"),
  [CHESS_SKILL_CAPTURE] = NC_ ("skill", "Capturing"),
  [CHESS_SKILL_COORDINATES] = NC_ ("skill", "Names of the squares"),
  [CHESS_SKILL_SETTING_UP] = NC_ ("skill", "Setting up"),
  [CHESS_SKILL_CHECK] = NC_ ("skill", "Giving check"),
  [CHESS_SKILL_ESCAPING_CHECK] = NC_ ("skill", "Getting out of check"),
  [CHESS_SKILL_STALEMATE] = NC_ ("skill", "Stalemate"),
  [CHESS_SKILL_DEAD_POSITION] = NC_ ("skill", "When nobody can win"),
  [CHESS_SKILL_DRAWS] = NC_ ("skill", "Draws"),
  [CHESS_SKILL_PROMOTION] = NC_ ("skill", "Promotion"),
  [CHESS_SKILL_CASTLING] = NC_ ("skill", "Castling"),
  [CHESS_SKILL_EN_PASSANT] = NC_ ("skill", "En passant"),
  [CHESS_SKILL_NOTATION] = NC_ ("skill", "Reading moves"),
  [CHESS_SKILL_CLOCK] = NC_ ("skill", "Clocks and manners"),
  [CHESS_SKILL_PIECE_SAFETY] = NC_ ("skill", "Keeping your pieces safe"),
  [CHESS_SKILL_GUARDING] = NC_ ("skill", "Guarding your pieces"),
  [CHESS_SKILL_HANGING_PIECE] = NC_ ("skill", "Free pieces"),
  [CHESS_SKILL_PIECE_VALUES] = NC_ ("skill", "What pieces are worth"),
  [CHESS_SKILL_EXCHANGE] = NC_ ("skill", "Good and bad trades"),
  [CHESS_SKILL_DEFENSIVE_MOVE] = NC_ ("skill", "Spotting the danger"),
  [CHESS_SKILL_FORK] = NC_ ("skill", "The fork"),
  [CHESS_SKILL_PIN] = NC_ ("skill", "The pin"),
  [CHESS_SKILL_SKEWER] = NC_ ("skill", "The skewer"),
  [CHESS_SKILL_DISCOVERED_ATTACK] = NC_ ("skill", "The discovered attack"),
  [CHESS_SKILL_DOUBLE_CHECK] = NC_ ("skill", "Double check"),
  [CHESS_SKILL_TRAPPED_PIECE] = NC_ ("skill", "Trapped pieces"),
  [CHESS_SKILL_CAPTURING_DEFENDER] = NC_ ("skill", "Capturing the guard"),
  [CHESS_SKILL_DEFLECTION] = NC_ ("skill", "Luring the guard away"),
  [CHESS_SKILL_SACRIFICE] = NC_ ("skill", "The sacrifice"),
  [CHESS_SKILL_MATE] = NC_ ("skill", "Checkmate"),
  [CHESS_SKILL_MATE_IN_1] = NC_ ("skill", "Checkmate in one"),
  [CHESS_SKILL_MATE_IN_2] = NC_ ("skill", "Checkmate in two"),
  [CHESS_SKILL_BACK_RANK_MATE] = NC_ ("skill", "The back rank"),
  [CHESS_SKILL_SMOTHERED_MATE] = NC_ ("skill", "The smothered checkmate"),
  [CHESS_SKILL_ARABIAN_MATE] = NC_ ("skill", "Checkmate with rook and knight"),
  [CHESS_SKILL_ATTACKING_F2_F7] = NC_ ("skill", "The four-move checkmate"),
  [CHESS_SKILL_TWO_ROOKS_MATE] = NC_ ("skill", "Checkmate with two rooks"),
  [CHESS_SKILL_QUEEN_MATE] = NC_ ("skill", "Checkmate with the queen"),
  [CHESS_SKILL_ROOK_MATE] = NC_ ("skill", "Checkmate with one rook"),
  [CHESS_SKILL_PAWN_RACE] = NC_ ("skill", "Pawn races"),
  [CHESS_SKILL_STOPPING_PAWNS] = NC_ ("skill", "Stopping pawns"),
  [CHESS_SKILL_PAWN_SQUARE] = NC_ ("skill", "Catching a pawn with the king"),
  [CHESS_SKILL_PAWN_ENDGAME] = NC_ ("skill", "King and pawn"),
  [CHESS_SKILL_DEVELOPMENT] = NC_ ("skill", "Bringing your pieces out"),
  [CHESS_SKILL_KING_SAFETY] = NC_ ("skill", "The king's safety"),
  [CHESS_SKILL_ACTIVITY] = NC_ ("skill", "Active pieces"),
  [CHESS_SKILL_PAWN_STRUCTURE] = NC_ ("skill", "Strong and weak pawns"),
};

const char *
chess_name_skill (ChessSkill skill)
{
  return names[skill] ? g_dpgettext2 (NULL, "skill", names[skill]) : NULL;
}
