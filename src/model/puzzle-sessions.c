#include "model/puzzle-sessions.h"

#include "model/puzzle-source.h"

static ChessExerciseSession *
session_new (ChessModel *model, const ChessPuzzleRequest *request)
{
  g_autoptr (ChessExerciseSource) source = chess_puzzle_source_new (model, request);

  return chess_exercise_session_new (model, source);
}

ChessSkillSet
chess_list_untaught_skills (ChessSkillSet taught)
{
  static const ChessSkill needed[] = {
    CHESS_SKILL_PROMOTION,
    CHESS_SKILL_CASTLING,
    CHESS_SKILL_EN_PASSANT,
    CHESS_SKILL_FORK,
    CHESS_SKILL_PIN,
    CHESS_SKILL_SKEWER,
    CHESS_SKILL_DISCOVERED_ATTACK,
    CHESS_SKILL_DOUBLE_CHECK,
    CHESS_SKILL_TRAPPED_PIECE,
    CHESS_SKILL_CAPTURING_DEFENDER,
    CHESS_SKILL_DEFLECTION,
    CHESS_SKILL_SACRIFICE,
    CHESS_SKILL_MATE_IN_1,
    CHESS_SKILL_MATE_IN_2,
    CHESS_SKILL_MATE_IN_3,
  };
  ChessSkillSet set = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (needed); i++)
    set |= chess_skill_set_of (needed[i]);
  return set & ~taught;
}

ChessExerciseSession *
chess_exercise_session_new_for_puzzle_set (
    ChessModel *model, const char *title, ChessSkillSet skills, ChessSkillSet taught, guint count)
{
  return session_new (model, &(ChessPuzzleRequest){ title, skills,
                                                    chess_list_untaught_skills (taught | skills),
                                                    CHESS_ATTEMPT_MODE_THEME, .count = count });
}

ChessExerciseSession *
chess_exercise_session_new_for_test (
    ChessModel *model, const char *title, ChessSkillSet skills, ChessSkillSet taught, guint count)
{
  return session_new (model, &(ChessPuzzleRequest){ title, skills,
                                                    chess_list_untaught_skills (taught | skills),
                                                    CHESS_ATTEMPT_MODE_MIXED, .count = count });
}
