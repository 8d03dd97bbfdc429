/* A certificate, which claims no more than the pupil's record shows. */

#include <glib/gi18n.h>

#include "ui/rules/handout.h"
#include "words/dates.h"

#define SQUARE (CHESS_PAPER_WIDTH / 41.0)
#define INSET 55

typedef struct
{
  char *club;
  gint64 time;
  guint lessons, puzzles, wins;
} Certificate;

static void
certificate_free (gpointer data)
{
  g_free (((Certificate *) data)->club);
  g_free (data);
}

/* Two squares of a board, all the way round. */
static void
draw_border (cairo_t *cr)
{
  int columns = (int) (CHESS_PAPER_WIDTH / SQUARE + 0.5),
      rows = (int) (CHESS_PAPER_HEIGHT / SQUARE) | 1;

  chess_paper_choose_ink (cr, TRUE);
  for (int y = 0; y < rows; y++)
    for (int x = y % 2; x < columns; x += 2)
      if (x < 2 || x >= columns - 2 || y < 2 || y >= rows - 2)
        cairo_rectangle (cr, x * SQUARE, y * SQUARE, SQUARE, SQUARE);
  cairo_fill (cr);
}

static void
write_centred (const ChessPaper *paper,
               double y,
               double height,
               const char *font,
               gboolean coloured,
               const char *text)
{
  chess_paper_write (paper, (ChessArea){ INSET, y, CHESS_PAPER_WIDTH - 2 * INSET, height },
                     &(ChessTextStyle){ font, coloured, TRUE }, text);
}

/* Takes @line. */
static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s\n", line);
  g_free (line);
}

static void
draw_certificate (const ChessPaper *paper, gpointer data, int page, const char *name)
{
  const Certificate *self = data;
  g_autoptr (GString) counts = g_string_new (NULL);
  g_autofree char *date = chess_name_date (self->time);

  if (self->lessons > 0)
    add_line (counts, g_strdup_printf (_ ("Lessons finished: %u"), self->lessons));
  if (self->puzzles > 0)
    add_line (counts, g_strdup_printf (_ ("Puzzles solved: %u"), self->puzzles));
  if (self->wins > 0)
    add_line (counts, g_strdup_printf (_ ("Games won against the computer: %u"), self->wins));

  draw_border (paper->cr);
  write_centred (paper, 70, 130, "Sans 100", TRUE, "♞");
  write_centred (paper, 205, 64, "Serif Bold 36", TRUE, _ ("Chess Certificate"));
  write_centred (paper, 305, 60, "Serif Bold 30", FALSE, name != NULL ? name : "");
  chess_paper_rule (paper, 90, 365, CHESS_PAPER_WIDTH - 180);
  write_centred (paper, 380, 50, "Serif 16", FALSE, _ ("For learning and playing chess"));
  write_centred (paper, 420, 36, "Serif Bold 16", FALSE, self->club);
  write_centred (paper, 480, 110, "Serif 14", FALSE, counts->str);
  chess_paper_rule (paper, 160, 655, CHESS_PAPER_WIDTH - 320);
  write_centred (paper, 659, 20, "Serif 11", FALSE, _ ("Teacher’s signature"));
  write_centred (paper, 692, 22, "Serif 12", FALSE, date);
}

void
chess_handout_add_certificate (ChessHandout *self,
                               const char *club,
                               const ChessDossier *dossier,
                               gint64 time)
{
  Certificate certificate = { g_strdup (club), time };

  if (dossier != NULL)
    {
      certificate.lessons = chess_dossier_count_lessons (dossier);
      certificate.puzzles = chess_dossier_count_solved (dossier, CHESS_ATTEMPT_PUZZLE);
      certificate.wins = chess_dossier_count_wins (dossier);
    }

  chess_handout_add_pages (self, 1, draw_certificate, g_memdup2 (&certificate, sizeof certificate),
                           certificate_free);
}
