#include "puzzle/shipped.h"

#include "puzzle-resources.h"

struct _ChessShippedPuzzles
{
  char *text;   /* what the rows point into */
  GArray *rows; /* from the easiest up */
  GPtrArray *by_skill[CHESS_N_SKILLS];
  GHashTable *by_id;
  ChessBands bands;
};

static void
file_row (ChessShippedPuzzles *self, ChessPuzzleRow *row)
{
  ChessSkillSet skills = chess_skill_set_parse (row->themes);
  int band = chess_band_of (chess_puzzle_row_get_rating (row));

  g_hash_table_insert (self->by_id, (gpointer) row->id, row);
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    if (chess_band_holds (skill, skills))
      {
        g_ptr_array_add (self->by_skill[skill], row);
        self->bands.counts[skill][band]++;
      }
}

ChessShippedPuzzles *
chess_shipped_puzzles_new (void)
{
  ChessShippedPuzzles *self = g_new0 (ChessShippedPuzzles, 1);
  GBytes *bytes =
      g_resource_lookup_data (chess_puzzle_get_resource (), "/puzzles/puzzles.csv", 0, NULL);
  gsize size;
  char *rest = self->text = g_bytes_unref_to_data (bytes, &size);

  self->rows = g_array_new (FALSE, FALSE, sizeof (ChessPuzzleRow));
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    self->by_skill[skill] = g_ptr_array_new ();

  /* Boards are read only when a puzzle is asked for. The first line is the header. */
  self->text[size - 1] = '\0';
  for (strsep (&rest, "\n"); rest;)
    {
      ChessPuzzleRow row = chess_puzzle_row_split (strsep (&rest, "\n"));

      g_array_append_val (self->rows, row);
    }
  for (guint i = 0; i < self->rows->len; i++)
    file_row (self, &g_array_index (self->rows, ChessPuzzleRow, i));
  return self;
}

void
chess_shipped_puzzles_free (ChessShippedPuzzles *self)
{
  for (ChessSkill skill = 0; skill < CHESS_N_SKILLS; skill++)
    g_ptr_array_unref (self->by_skill[skill]);
  g_hash_table_unref (self->by_id);
  g_array_unref (self->rows);
  g_free (self->text);
  g_free (self);
}

const ChessBands *
chess_shipped_puzzles_get_bands (ChessShippedPuzzles *self)
{
  return &self->bands;
}

const ChessPuzzleRow *
chess_shipped_puzzles_find (ChessShippedPuzzles *self, const char *id)
{
  return g_hash_table_lookup (self->by_id, id);
}

const ChessPuzzleRow *
chess_shipped_puzzles_get (ChessShippedPuzzles *self, ChessSkill skill, int band, guint place)
{
  return self->by_skill[skill]->pdata[chess_bands_count (&self->bands, skill, band) + place];
}
