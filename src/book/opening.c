#include "book/opening.h"

#include <glib/gi18n.h>

#include "core/notation.h"

/* No line is longer, even by a roundabout way. */
#define MAX_PLIES 30

static ChessPosition
play_line (const ChessOpening *opening)
{
  g_auto (GStrv) moves = g_strsplit (opening->moves, " ", -1);
  ChessPosition position;

  chess_position_init_standard (&position);
  for (char **text = moves; *text != NULL; text++)
    {
      ChessMove move;

      if (chess_setup_parse_move (&position.setup, *text, &move) != CHESS_NOTATION_OK)
        g_error ("%s is not legal in %s", *text, opening->moves);
      chess_position_play (&position, move);
    }
  return position;
}

static gpointer
list_hashes (gpointer data)
{
  guint64 *hashes = g_new (guint64, chess_n_openings);

  for (gsize i = 0; i < chess_n_openings; i++)
    {
      ChessPosition position = play_line (&chess_openings[i]);

      hashes[i] = chess_setup_hash (&position.setup);
    }
  return hashes;
}

/* The one that reaches exactly @setup, or NULL. Any thread may ask. */
static const ChessOpening *
look_up (const ChessSetup *setup)
{
  static GOnce once = G_ONCE_INIT;
  const guint64 *hashes = g_once (&once, list_hashes, NULL);
  guint64 hash = chess_setup_hash (setup);

  for (gsize i = 0; i < chess_n_openings; i++)
    if (hashes[i] == hash)
      return &chess_openings[i];
  return NULL;
}

const ChessOpening *
chess_opening_find (const ChessHistory *history, int ply)
{
  const ChessOpening *opening = NULL;

  for (ply = MIN (ply, MAX_PLIES); opening == NULL && ply >= 0; ply--)
    opening = look_up (&chess_history_get_position (history, ply)->setup);
  return opening;
}

char *
chess_opening_dup_name (const ChessOpening *self)
{
  const char *family = g_dpgettext2 (NULL, "opening", self->family);

  if (self->variation == NULL)
    return g_strdup (family);

  /* Translators: an opening and its variation, as in "Italian Game: Evans Gambit". */
  return g_strdup_printf (C_ ("opening", "%s: %s"), family,
                          g_dpgettext2 (NULL, "opening", self->variation));
}
