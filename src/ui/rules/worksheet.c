#include "ui/rules/worksheet.h"

#include <glib/gi18n.h>

#include "learn/answer-key.h"
#include "learn/runner.h"

#define PER_PAGE 6
#define ANSWERS_PER_PAGE 24
#define TOP 46
#define COLUMN 265
#define CELL_WIDTH 250
#define CELL_HEIGHT 238
#define BOARD 160

static const ChessTextStyle title_style = { "Sans Bold 20", TRUE };
static const ChessTextStyle heading_style = { "Sans Bold 11", TRUE };
static const ChessTextStyle text_style = { "Sans 10" };
static const ChessTextStyle aside_style = { "Sans 9" };

static void
write_heading (const ChessPaper *paper, ChessArea area, const ChessWorksheet *self, guint index)
{
  g_autofree char *heading =
      g_strdup_printf ("%u. %s", index + 1, chess_worksheet_get_title (self, index));

  chess_paper_write (paper, area, &heading_style, heading);
}

/* Whose move it is, and what there is to choose from or to place. */
static char *
dup_aside (const ChessStep *step, const ChessRunner *runner)
{
  GString *text = g_string_new (NULL);

  if (chess_runner_get_wants (runner) == CHESS_WANTS_MOVE)
    g_string_append (text, step->start.setup.turn == CHESS_WHITE ? _ ("White to move.")
                                                                 : _ ("Black to move."));
  for (int i = 0; chess_runner_get_wants (runner) == CHESS_WANTS_CHOICE &&
                  i < chess_runner_count_choices (runner);
       i++)
    g_string_append_printf (text, "☐ %s\n", chess_runner_get_choice (runner, i));

  return g_string_free (text, FALSE);
}

static void
draw_exercise (const ChessPaper *paper, const ChessWorksheet *self, guint index, double x, double y)
{
  ChessStep *step = chess_worksheet_dup_step (self, index);
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  g_autoptr (GArray) marks = chess_runner_dup_marks (runner);
  g_autofree char *text = chess_runner_dup_text (runner), *aside = dup_aside (step, runner);
  ChessMove last = step->start.last_move;
  ChessArea side = { x + BOARD + 8, y, CELL_WIDTH - BOARD - 8, BOARD };

  if (last != CHESS_NO_MOVE)
    chess_marks_add_arrow (marks, CHESS_MARK_YELLOW, chess_move_from (last),
                           chess_move_landing (last));

  chess_paper_paint_board (paper, (ChessArea){ x, y, BOARD }, &step->start.setup, marks,
                           step->start.setup.turn == CHESS_BLACK);
  chess_paper_write (paper, side, &aside_style, aside);
  chess_paper_write (paper, (ChessArea){ x, y + BOARD + 4, CELL_WIDTH, 48 }, &text_style, text);
  for (int i = 0; chess_runner_get_wants (runner) != CHESS_WANTS_CHOICE && i < 4; i++)
    chess_paper_rule (paper, side.x, y + BOARD - 26 * i, side.width);
  chess_step_unref (step);
}

static void
draw_exercises (const ChessPaper *paper, gpointer data, int page, const char *name)
{
  const ChessWorksheet *self = data;
  /* Translators: on a worksheet. %s is the pupil's name, or nothing where they are to write it. */
  g_autofree char *owner = g_strdup_printf (_ ("Name: %s"), name != NULL ? name : "");

  chess_paper_write (paper, (ChessArea){ 0, 0, CELL_WIDTH, 36 }, &title_style, _ ("Exercises"));
  chess_paper_write (paper, (ChessArea){ COLUMN, 8, CELL_WIDTH, 20 }, &text_style, owner);
  chess_paper_rule (paper, COLUMN, 27, CELL_WIDTH);

  for (guint i = 0, index = page * PER_PAGE; i < PER_PAGE && index < chess_worksheet_count (self);
       i++, index++)
    {
      guint x = i % 2 * COLUMN, y = TOP + i / 2 * CELL_HEIGHT;

      write_heading (paper, (ChessArea){ x, y, CELL_WIDTH, 19 }, self, index);
      draw_exercise (paper, self, index, x, y + 20);
    }
}

static void
draw_answers (const ChessPaper *paper, gpointer data, int page, const char *name)
{
  const ChessWorksheet *self = data;
  guint height = (CHESS_PAPER_HEIGHT - TOP) / (ANSWERS_PER_PAGE / 2);

  chess_paper_write (paper, (ChessArea){ 0, 0, CHESS_PAPER_WIDTH, 36 }, &title_style,
                     _ ("Answers"));
  for (guint i = 0, index = page * ANSWERS_PER_PAGE;
       i < ANSWERS_PER_PAGE && index < chess_worksheet_count (self); i++, index++)
    {
      ChessStep *step = chess_worksheet_dup_step (self, index);
      g_autofree char *answer = chess_step_dup_answer (step);
      guint x = i % 2 * COLUMN, y = TOP + i / 2 * height;

      write_heading (paper, (ChessArea){ x, y, CELL_WIDTH, 19 }, self, index);
      chess_paper_write (paper, (ChessArea){ x, y + 18, CELL_WIDTH, height - 22 }, &text_style,
                         answer);
      chess_step_unref (step);
    }
}

static void
add_pages (ChessHandout *handout, ChessWorksheet *self, int per_page, ChessPageFunc draw)
{
  chess_handout_add_pages (
      handout, MAX (((int) chess_worksheet_count (self) + per_page - 1) / per_page, 1), draw,
      chess_worksheet_ref (self), (GDestroyNotify) chess_worksheet_unref);
}

void
chess_handout_add_worksheet (ChessHandout *self, ChessWorksheet *worksheet)
{
  add_pages (self, worksheet, PER_PAGE, draw_exercises);
}

void
chess_handout_add_answers (ChessHandout *self, ChessWorksheet *worksheet)
{
  add_pages (self, worksheet, ANSWERS_PER_PAGE, draw_answers);
}
