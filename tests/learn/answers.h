/* Short ways to give a runner each kind of answer. */

#pragma once

#include "learn/runner.h"

static inline ChessFeedback *
make_move (ChessRunner *runner, ChessMove move)
{
  return chess_runner_submit (runner, &(ChessAnswer){ CHESS_ANSWER_MOVE, .move = move });
}

static inline ChessFeedback *
make_choice (ChessRunner *runner, int choice)
{
  return chess_runner_submit (runner, &(ChessAnswer){ CHESS_ANSWER_CHOICE, .choice = choice });
}

static inline ChessFeedback *
pick_square (ChessRunner *runner, ChessSquare square)
{
  return chess_runner_submit (runner, &(ChessAnswer){ CHESS_ANSWER_SQUARE, .square = square });
}

static inline ChessFeedback *
ask_hint (ChessRunner *runner)
{
  return chess_runner_submit (runner, &(ChessAnswer){ CHESS_ANSWER_HINT });
}

/* A square, or a legal move, as @runner wants. */
static inline ChessAnswer
read_answer (const ChessRunner *runner, const char *text)
{
  ChessAnswer answer = { CHESS_ANSWER_MOVE };

  if (chess_runner_get_wants (runner) == CHESS_WANTS_SQUARE)
    return (ChessAnswer){ CHESS_ANSWER_SQUARE, .square = chess_square_parse (text) };
  g_assert_cmpint (
      chess_setup_parse_move (&chess_runner_get_scene (runner)->setup, text, &answer.move), ==,
      CHESS_NOTATION_OK);
  return answer;
}

static inline ChessFeedback *
type_answer (ChessRunner *runner, const char *text)
{
  ChessAnswer answer = read_answer (runner, text);

  return chess_runner_submit (runner, &answer);
}

/* Frees @feedback, leaving only its kind. */
static inline ChessFeedbackKind
kind_of (ChessFeedback *feedback)
{
  ChessFeedbackKind kind = feedback->kind;

  chess_feedback_free (feedback);
  return kind;
}
