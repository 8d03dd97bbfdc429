#include "model/score-entry.h"

#include "words/names.h"

struct _ChessScoreEntry
{
  GObject parent_instance;

  ChessSetup setup;
  ChessMove move;
  gboolean figurines;
  char *glyph;
  char *style;
};

G_DEFINE_FINAL_TYPE (ChessScoreEntry, chess_score_entry, G_TYPE_OBJECT)

enum
{
  PROP_NUMBER = 1,
  PROP_TEXT,
  PROP_DESCRIPTION,
  PROP_STYLES,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static char *
dup_number (ChessScoreEntry *self)
{
  if (self->move != CHESS_NO_MOVE && self->setup.turn == CHESS_BLACK)
    return g_strdup ("");
  return g_strdup_printf ("%d.", self->setup.move_number);
}

static char *
dup_text (ChessScoreEntry *self)
{
  g_autofree char *name = NULL;

  if (self->move == CHESS_NO_MOVE)
    return g_strdup ("…");

  name = chess_name_move (&self->setup, self->move, self->figurines);
  return g_strconcat (name, self->glyph, NULL);
}

static void
chess_score_entry_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessScoreEntry *self = CHESS_SCORE_ENTRY (object);

  switch (id)
    {
    case PROP_NUMBER:
      g_value_take_string (value, dup_number (self));
      break;
    case PROP_TEXT:
      g_value_take_string (value, dup_text (self));
      break;
    case PROP_DESCRIPTION:
      if (self->move != CHESS_NO_MOVE)
        g_value_take_string (value, chess_describe_move (&self->setup, self->move));
      break;
    case PROP_STYLES:
      g_value_set_boxed (value, (const char *[]){ self->style, NULL });
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_score_entry_finalize (GObject *object)
{
  ChessScoreEntry *self = CHESS_SCORE_ENTRY (object);

  g_free (self->glyph);
  g_free (self->style);

  G_OBJECT_CLASS (chess_score_entry_parent_class)->finalize (object);
}

static void
chess_score_entry_class_init (ChessScoreEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_score_entry_get_property;
  object_class->finalize = chess_score_entry_finalize;

  properties[PROP_NUMBER] = g_param_spec_string ("number", NULL, NULL, NULL, flags);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);
  properties[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, NULL, flags);
  properties[PROP_STYLES] = g_param_spec_boxed ("styles", NULL, NULL, G_TYPE_STRV, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_score_entry_init (ChessScoreEntry *self)
{
}

ChessScoreEntry *
chess_score_entry_new (const ChessSetup *setup, ChessMove move, gboolean figurines)
{
  ChessScoreEntry *self = g_object_new (CHESS_TYPE_SCORE_ENTRY, NULL);

  self->setup = *setup;
  self->move = move;
  self->figurines = figurines;
  return self;
}

void
chess_score_entry_set_figurines (ChessScoreEntry *self, gboolean figurines)
{
  g_return_if_fail (CHESS_IS_SCORE_ENTRY (self));

  if (self->figurines == figurines)
    return;

  self->figurines = figurines;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
}

void
chess_score_entry_annotate (ChessScoreEntry *self, const char *glyph, const char *style)
{
  g_return_if_fail (CHESS_IS_SCORE_ENTRY (self));

  g_free (self->glyph);
  g_free (self->style);
  self->glyph = g_strdup (glyph);
  self->style = g_strdup (style);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STYLES]);
}
