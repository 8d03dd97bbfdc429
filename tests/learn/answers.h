/* Short ways to give a runner each kind of answer. */

#pragma once

#include "learn/runner.h"

static inline ChessFeedback *
type_answer (ChessRunner *runner, const char *text)
{
  return chess_runner_submit (runner, &(ChessAnswer){ CHESS_ANSWER_TYPED, .typed = text });
}

static inline ChessFeedback *
make_move (ChessRunner *runner, ChessMove move)
{
  ChessMoveAttempt attempt = { chess_move_from (move), chess_move_to (move),
                               chess_move_promotion (move) };

  return chess_runner_submit (runner, &(ChessAnswer){ CHESS_ANSWER_MOVE, .attempt = attempt });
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

/* Frees @feedback, leaving only its kind. */
static inline ChessFeedbackKind
kind_of (ChessFeedback *feedback)
{
  ChessFeedbackKind kind = feedback->kind;

  chess_feedback_free (feedback);
  return kind;
}
