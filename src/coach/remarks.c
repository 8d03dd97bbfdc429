/* What the coach may say in play without being asked, other than a warning. */

#include "coach/remarks.h"

#include "coach/compose.h"
#include "coach/judge.h"

#define GLANCE_NODES 3000
#define LOOK_NODES 12000
#define TABLE_SIZE ((size_t) 512 << 10)

bool
chess_praise_find (ChessAdvice *advice, const ChessHistory *history, ChessMove move)
{
  ChessSearch *search = chess_search_new (TABLE_SIZE);
  ChessHistory *scratch = chess_history_dup (history);
  ChessEvidence evidence = { .played = chess_analysis_try (search, scratch, move, GLANCE_NODES) };
  ChessReviewedMove review = chess_judge (scratch, &evidence);

  /* So far it has been compared with no other move. */
  if (review.praised)
    {
      chess_evidence_deepen (&evidence, search, scratch, LOOK_NODES);
      review = chess_judge (scratch, &evidence);
    }
  if (review.praised)
    *advice = review.reason;
  chess_history_free (scratch);
  chess_search_free (search);
  return review.praised;
}

bool
chess_special_move_explain (ChessAdvice *advice, const ChessSetup *setup, ChessMove move)
{
  ChessMoveKind kind = chess_move_kind (move);
  ChessLine line;
  ChessLineStep step;

  if (kind == CHESS_MOVE_NORMAL)
    return false;
  chess_line_init (&line, setup, &(ChessVariation){ 0, 1, { move } });
  step = chess_line_get_step (&line, 0);

  *advice = (ChessAdvice){ 0 };
  if (kind == CHESS_MOVE_EN_PASSANT)
    chess_advice_add_piece (advice, CHESS_FACT_RULE_EN_PASSANT, setup,
                            chess_move_taken_square (move), true);
  else
    chess_advice_add_piece (
        advice, kind == CHESS_MOVE_CASTLE ? CHESS_FACT_RULE_CASTLING : CHESS_FACT_RULE_PROMOTION,
        step.after, step.to, false);
  chess_advice_draw_step (advice, &step, kind == CHESS_MOVE_EN_PASSANT);
  chess_advice_show (advice, &line, 1);
  return true;
}
