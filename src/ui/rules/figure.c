/* How a diagram looks before anyone touches it. */

#include "ui/rules/figure.h"

#include "board/painter.h"
#include "core/movegen.h"
#include "marks/endings.h"

/* Captions name squares, so every figure is drawn at a size that gets bold coordinates. */
#define DRAWN_SIZE 256.0

static const struct
{
  const char *name;
  ChessMarkShape shape;
  ChessMarkColor color;
} styles[] = {
  { "arrow", CHESS_MARK_ARROW, CHESS_MARK_GREEN }, { "attack", CHESS_MARK_ARROW, CHESS_MARK_RED },
  { "cross", CHESS_MARK_CROSS, CHESS_MARK_RED },   { "moves", CHESS_MARK_DOT, CHESS_MARK_GREEN },
  { "ring", CHESS_MARK_RING, CHESS_MARK_BLUE },    { "square", CHESS_MARK_SQUARE, CHESS_MARK_BLUE },
};

/* The dots come from the rules, so they cannot be wrong. A dot would hide a piece to capture. */
static void
add_moves (GArray *marks, ChessMarkColor color, const ChessSetup *setup, ChessSquare from)
{
  ChessBitboard reached = 0;
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_move_from (list.moves[i]) == from)
      reached |= chess_bit (chess_move_landing (list.moves[i]));

  chess_marks_add (marks, CHESS_MARK_DOT, color, reached & ~chess_setup_occupied (setup));
  chess_marks_add (marks, CHESS_MARK_RING, color, reached & chess_setup_occupied (setup));
}

static void
add_mark (GArray *marks, const ChessSetup *setup, const char *name, const char *squares)
{
  ChessSquare from = chess_square_parse (squares);
  gsize i = 0;

  while (i < G_N_ELEMENTS (styles) && !g_str_equal (styles[i].name, name))
    i++;
  g_return_if_fail (i < G_N_ELEMENTS (styles) && from != CHESS_NO_SQUARE);

  if (styles[i].shape == CHESS_MARK_ARROW)
    {
      ChessSquare to = chess_square_parse (squares + 2);

      g_return_if_fail (to != CHESS_NO_SQUARE);
      chess_marks_add_arrow (marks, styles[i].color, from, to);
    }
  else if (styles[i].shape == CHESS_MARK_DOT)
    add_moves (marks, styles[i].color, setup, from);
  else
    chess_marks_add (marks, styles[i].shape, styles[i].color, chess_bit (from));
}

GArray *
chess_figure_list_marks (const ChessDiagram *diagram, const ChessSetup *setup)
{
  g_auto (GStrv) groups = g_strsplit (diagram->marks, " ", -1);
  GArray *marks = chess_marks_new ();

  for (char **group = groups; *group; group++)
    {
      g_auto (GStrv) words = g_strsplit_set (*group, ":,", -1);

      for (char **squares = words + 1; *squares; squares++)
        add_mark (marks, setup, words[0], *squares);
    }

  if (diagram->ending != CHESS_ENDING_NONE)
    chess_marks_add_ending (marks, setup, diagram->ending);
  return marks;
}

void
chess_figure_paint (const ChessDiagram *diagram, cairo_t *cr, int size)
{
  g_autoptr (ChessSandbox) sandbox = chess_sandbox_new (diagram);
  g_autoptr (GArray) marks = chess_figure_list_marks (diagram, &sandbox->setup);

  cairo_save (cr);
  cairo_scale (cr, size / DRAWN_SIZE, size / DRAWN_SIZE);
  chess_paint_board (cr, &sandbox->setup, marks, FALSE, DRAWN_SIZE);
  cairo_restore (cr);
}
