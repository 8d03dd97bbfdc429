#include "model/stop-names.h"

#include <glib/gi18n.h>

#include "game/names.h"
#include "words/skills.h"

const char *
chess_name_stop (const ChessStop *stop)
{
  if (stop->title != NULL)
    return chess_lesson_translate (stop->title);
  if (stop->kind == CHESS_STOP_OPPONENT)
    return chess_name_opponent (&(ChessSeat){ CHESS_SEAT_LEVEL, stop->opponent });

  for (ChessSkill skill = 1; stop->kind == CHESS_STOP_PUZZLES && skill < CHESS_N_SKILLS; skill++)
    if (stop->skills == chess_skill_set_of (skill))
      return chess_name_skill (skill);
  return _ ("Show what you know");
}

const char *
chess_name_stop_kind (const ChessStop *stop)
{
  static const char *const names[] = {
    [CHESS_STOP_LESSON] = NC_ ("stop", "Lesson"),
    /* Translators: a game with only a few pieces and no kings. */
    [CHESS_STOP_GAME] = NC_ ("stop", "Small Game"),
    [CHESS_STOP_PUZZLES] = NC_ ("stop", "Puzzles"),
    [CHESS_STOP_TEST] = NC_ ("stop", "Test"),
    [CHESS_STOP_OPPONENT] = NC_ ("stop", "Opponent to Beat"),
  };

  return g_dpgettext2 (NULL, "stop", names[chess_stop_get_look (stop)]);
}
