#include "model/line-text.h"

#include <glib/gi18n.h>

#include "coach/chance.h"
#include "engine/search.h"
#include "words/names.h"

/* In centipawns. */
#define SLIGHT_LEAD 50
#define CLEAR_LEAD 120
#define WINNING_LEAD 300

ChessPgnEval
chess_engine_line_get_eval (const ChessEngineLine *line, const ChessSetup *setup)
{
  int sign = setup->turn == CHESS_WHITE ? 1 : -1;

  return (ChessPgnEval){ sign * line->score, sign * chess_score_mate_in (line->score) };
}

char *
chess_engine_line_dup_text (const ChessEngineLine *line,
                            const ChessSetup *setup,
                            gboolean figurines)
{
  GString *text = g_string_new (NULL);
  ChessSetup board = *setup;

  for (int i = 0; i < line->length; i++)
    {
      g_autofree char *name = chess_name_move (&board, line->moves[i], figurines);

      if (i > 0)
        g_string_append_c (text, ' ');
      if (board.turn == CHESS_WHITE || i == 0)
        g_string_append_printf (text, "%u%s ", board.move_number,
                                board.turn == CHESS_WHITE ? "." : "…");
      g_string_append (text, name);
      chess_setup_play (&board, line->moves[i]);
    }
  return g_string_free (text, FALSE);
}

double
chess_eval_get_share (ChessPgnEval eval)
{
  if (eval.mate != 0)
    return eval.mate > 0;
  return chess_winning_chance (eval.centipawns) / 100;
}

const char *
chess_describe_eval (ChessPgnEval eval)
{
  gboolean white = eval.centipawns > 0;
  int lead = ABS (eval.centipawns);

  if (eval.mate != 0)
    return eval.mate > 0 ? _ ("White can force checkmate.") : _ ("Black can force checkmate.");
  if (lead >= WINNING_LEAD)
    return white ? _ ("White is winning.") : _ ("Black is winning.");
  if (lead >= CLEAR_LEAD)
    return white ? _ ("White is better.") : _ ("Black is better.");
  if (lead >= SLIGHT_LEAD)
    return white ? _ ("White is a little better.") : _ ("Black is a little better.");
  return _ ("The position is about even.");
}
