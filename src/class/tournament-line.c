#include "class/tournament-line.h"

#include <glib/gi18n.h>

struct _ChessBulletinLine
{
  GObject parent_instance;

  ChessBulletinFacts facts;
  GStringChunk *strings;
};

G_DEFINE_FINAL_TYPE (ChessBulletinLine, chess_bulletin_line, G_TYPE_OBJECT)

static guint changed_signal;

static void
chess_bulletin_line_finalize (GObject *object)
{
  g_string_chunk_free (CHESS_BULLETIN_LINE (object)->strings);

  G_OBJECT_CLASS (chess_bulletin_line_parent_class)->finalize (object);
}

static void
chess_bulletin_line_class_init (ChessBulletinLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_bulletin_line_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_BULLETIN_LINE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_bulletin_line_init (ChessBulletinLine *self)
{
  self->strings = g_string_chunk_new (256);
}

ChessBulletinLine *
chess_bulletin_line_new (const ChessBulletinFacts *facts)
{
  ChessBulletinLine *self = g_object_new (CHESS_TYPE_BULLETIN_LINE, NULL);

  chess_bulletin_line_set (self, facts);
  return self;
}

const ChessBulletinFacts *
chess_bulletin_line_get (ChessBulletinLine *self)
{
  return &self->facts;
}

void
chess_bulletin_line_set (ChessBulletinLine *self, const ChessBulletinFacts *facts)
{
  const char **texts[] = { &self->facts.name, &self->facts.black, &self->facts.note,
                           &self->facts.score };

  g_string_chunk_clear (self->strings);
  self->facts = *facts;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (*texts[i] != NULL)
      *texts[i] = g_string_chunk_insert (self->strings, *texts[i]);
  g_signal_emit (self, changed_signal, 0);
}

char *
chess_describe_game_result (ChessRoundResult result, const char *white, const char *black)
{
  switch (result)
    {
    case CHESS_ROUND_PENDING:
      return g_strdup (_ ("No result yet"));
    case CHESS_ROUND_WIN:
    case CHESS_ROUND_LOSS:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s won"), result == CHESS_ROUND_WIN ? white : black);
    case CHESS_ROUND_DRAW:
      return g_strdup (_ ("Draw"));
    case CHESS_ROUND_FORFEIT_WIN:
    case CHESS_ROUND_FORFEIT_LOSS:
      /* Translators: %s is a player's name. Their opponent gets the point. */
      return g_strdup_printf (_ ("%s did not come"),
                              result == CHESS_ROUND_FORFEIT_WIN ? black : white);
    default:
      return g_strdup (_ ("Called off, with no points"));
    }
}
