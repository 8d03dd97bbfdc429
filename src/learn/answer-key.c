#include "learn/answer-key.h"

#include <glib/gi18n.h>

#include "core/notation.h"
#include "learn/question.h"
#include "learn/solution.h"
#include "words/language.h"
#include "words/names.h"

#define OR " / "

static void
add (GString *out, const char *separator, const char *text)
{
  g_string_append_printf (out, "%s%s", out->len > 0 ? separator : "", text);
}

static void
add_move (GString *out, const char *separator, const ChessSetup *setup, ChessMove move)
{
  g_autofree char *name = chess_name_move (setup, move, chess_language_get ()->figurines);

  add (out, separator, name);
}

static void
add_right_moves (GString *out, const ChessStep *step)
{
  const ChessSetup *setup = &step->start.setup;
  int budget = CHESS_ANSWER_BUDGET;
  ChessMoveList list;

  for (guint i = 0; i < step->moves->len; i++)
    add_move (out, OR, setup, g_array_index (step->moves, ChessMove, i));
  if (step->moves->len > 0)
    return;

  chess_goal_list_moves (&step->goal, setup, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_goal_judge (&step->goal, setup, list.moves[i], &budget) == CHESS_N_GOALS &&
        budget >= 0)
      add_move (out, OR, setup, list.moves[i]);
}

static void
add_solution (GString *out, const ChessStep *step)
{
  int budget = CHESS_ANSWER_BUDGET;
  g_auto (GStrv) moves = chess_step_solve (step, &budget);
  ChessSetup setup = step->start.setup;
  ChessMove move;

  for (int i = 0; moves != NULL && moves[i] != NULL; i++)
    if (step->kind == CHESS_STEP_STARS)
      g_string_append_printf (out, "%s%.2s–%.2s", i > 0 ? ", " : "", moves[i], moves[i] + 2);
    else if (chess_setup_parse_move (&setup, moves[i], &move) == CHESS_NOTATION_OK)
      {
        add_move (out, i % 2 == 0 ? ", " : " ", &setup, move);
        chess_setup_play (&setup, move);
      }
}

static void
add_choices (GString *out, const ChessStep *step)
{
  for (ChessBitboard left = step->squares; left != 0;)
    add (out, OR, chess_square_name (chess_bitboard_pop (&left)));

  for (int i = 0; step->squares == 0 && i < chess_question_count_choices (step); i++)
    if (chess_question_get_right (step) >> i & 1)
      add (out, OR, chess_question_get_choice (step, i));
}

static void
add_places (GString *out, const ChessStep *step)
{
  for (ChessBitboard left = chess_setup_occupied (&step->to_place); left != 0;)
    {
      g_autofree char *name = chess_name_square (&step->to_place, chess_bitboard_pop (&left));

      add (out, "; ", name);
    }
}

char *
chess_step_dup_answer (const ChessStep *step)
{
  GString *out = g_string_new (NULL);

  if (step->kind == CHESS_STEP_MOVE)
    add_right_moves (out, step);
  else if (step->kind == CHESS_STEP_LINE || step->kind == CHESS_STEP_STARS)
    add_solution (out, step);
  else if (step->kind == CHESS_STEP_CHOOSE)
    add_choices (out, step);
  else if (step->kind == CHESS_STEP_PLACE)
    add_places (out, step);
  else if (step->kind == CHESS_STEP_PLAY_OUT)
    add (out, "", _ ("Play this out on a board. There are many right ways."));

  return g_string_free (out, FALSE);
}
