#include "chat/line.h"

#include "chat/phrases.h"
#include "chat/text.h"

#define MAX_NAME_LENGTH 40

struct _ChessChatLine
{
  GObject parent_instance;

  char *sender;
  char *name;
  char *phrase;
  char *text;
};

G_DEFINE_FINAL_TYPE (ChessChatLine, chess_chat_line, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_TEXT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
chess_chat_line_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessChatLine *self = CHESS_CHAT_LINE (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_TEXT:
      g_value_set_string (value, chess_chat_line_get_text (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_chat_line_finalize (GObject *object)
{
  ChessChatLine *self = CHESS_CHAT_LINE (object);

  g_free (self->sender);
  g_free (self->name);
  g_free (self->phrase);
  g_free (self->text);

  G_OBJECT_CLASS (chess_chat_line_parent_class)->finalize (object);
}

static void
chess_chat_line_class_init (ChessChatLineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_chat_line_get_property;
  object_class->finalize = chess_chat_line_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  props[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
chess_chat_line_init (ChessChatLine *self)
{
}

ChessChatLine *
chess_chat_line_new (const char *sender, const char *name, const char *phrase, const char *text)
{
  ChessChatLine *self = g_object_new (CHESS_TYPE_CHAT_LINE, NULL);

  self->sender = g_strdup (sender);
  self->name = chess_text_dup_clean (name != NULL ? name : "", MAX_NAME_LENGTH);
  self->phrase = chess_phrase_get_english (phrase) != NULL ? g_strdup (phrase) : NULL;
  self->text = chess_text_dup_clean (text != NULL ? text : "", CHESS_CHAT_MAX_LENGTH);
  return self;
}

const char *
chess_chat_line_get_sender (ChessChatLine *self)
{
  return self->sender;
}

const char *
chess_chat_line_get_text (ChessChatLine *self)
{
  const char *phrase = chess_phrase_get_text (self->phrase);

  return phrase != NULL ? phrase : self->text;
}
