/* How every board in the process looks, sounds and takes moves. */

#include "board/appearance.h"

enum
{
  PROP_THEME = 1,
  PROP_HIGH_CONTRAST,
  PROP_SHOW_COORDINATES,
  PROP_SHOW_MOVES,
  PROP_SOUNDS,
  PROP_PREMOVES,
  N_PROPS,
};

struct _ChessAppearance
{
  GObject parent_instance;

  const ChessTheme *theme;
  gboolean switches[N_PROPS]; /* the boolean properties, by id */
};

G_DEFINE_FINAL_TYPE (ChessAppearance, chess_appearance, G_TYPE_OBJECT)

static void
chess_appearance_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessAppearance *self = CHESS_APPEARANCE (object);

  if (id == PROP_THEME)
    g_value_set_static_string (value, self->theme->name);
  else
    g_value_set_boolean (value, self->switches[id]);
}

static void
chess_appearance_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessAppearance *self = CHESS_APPEARANCE (object);

  if (id == PROP_THEME)
    {
      const ChessTheme *theme = chess_theme_find (g_value_get_string (value));

      if (self->theme == theme)
        return;
      self->theme = theme;
    }
  else
    {
      if (self->switches[id] == g_value_get_boolean (value))
        return;
      self->switches[id] = g_value_get_boolean (value);
    }
  g_object_notify_by_pspec (object, pspec);
}

static void
chess_appearance_class_init (ChessAppearanceClass *klass)
{
  const GParamFlags flags =
      G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *props[N_PROPS];

  object_class->get_property = chess_appearance_get_property;
  object_class->set_property = chess_appearance_set_property;

  props[PROP_THEME] = g_param_spec_string ("theme", NULL, NULL, "wood", flags);
  props[PROP_HIGH_CONTRAST] = g_param_spec_boolean ("high-contrast", NULL, NULL, FALSE, flags);
  props[PROP_SHOW_COORDINATES] = g_param_spec_boolean ("show-coordinates", NULL, NULL, TRUE, flags);
  props[PROP_SHOW_MOVES] = g_param_spec_boolean ("show-moves", NULL, NULL, TRUE, flags);
  props[PROP_SOUNDS] = g_param_spec_boolean ("sounds", NULL, NULL, TRUE, flags);
  props[PROP_PREMOVES] = g_param_spec_boolean ("premoves", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
chess_appearance_init (ChessAppearance *self)
{
}

ChessAppearance *
chess_appearance_get_default (void)
{
  static ChessAppearance *instance;

  if (instance == NULL)
    instance = g_object_new (CHESS_TYPE_APPEARANCE, NULL);
  return instance;
}

const ChessTheme *
chess_appearance_get_colors (ChessAppearance *self)
{
  return self->switches[PROP_HIGH_CONTRAST] ? chess_theme_find ("contrast") : self->theme;
}

gboolean
chess_appearance_get_show_coordinates (ChessAppearance *self)
{
  return self->switches[PROP_SHOW_COORDINATES];
}

gboolean
chess_appearance_get_show_moves (ChessAppearance *self)
{
  return self->switches[PROP_SHOW_MOVES];
}

gboolean
chess_appearance_get_sounds (ChessAppearance *self)
{
  return self->switches[PROP_SOUNDS];
}

gboolean
chess_appearance_get_premoves (ChessAppearance *self)
{
  return self->switches[PROP_PREMOVES];
}
