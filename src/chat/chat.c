#include "chat/chat.h"

#include "base/list-model.h"
#include "chat/phrases.h"
#include "chat/text.h"

struct _ChessChat
{
  GObject parent_instance;

  GPtrArray *lines;
  GHashTable *muted;
  char *teacher;
  ChessChatMode mode;
};

G_DEFINE_ENUM_TYPE (ChessChatMode,
                    chess_chat_mode,
                    G_DEFINE_ENUM_VALUE (CHESS_CHAT_OPEN, "open"),
                    G_DEFINE_ENUM_VALUE (CHESS_CHAT_PHRASES_ONLY, "phrases-only"),
                    G_DEFINE_ENUM_VALUE (CHESS_CHAT_CLOSED, "closed"))

enum
{
  PROP_MODE = 1,
  PROP_N_MUTED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint send_signal;

CHESS_DEFINE_LIST_MODEL_INIT (ChessChat, lines, CHESS_TYPE_CHAT_LINE)

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessChat,
                               chess_chat,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
chess_chat_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessChat *self = CHESS_CHAT (object);

  if (id == PROP_MODE)
    g_value_set_enum (value, self->mode);
  else
    g_value_set_uint (value, g_hash_table_size (self->muted));
}

static void
chess_chat_finalize (GObject *object)
{
  ChessChat *self = CHESS_CHAT (object);

  g_ptr_array_unref (self->lines);
  g_hash_table_unref (self->muted);
  g_free (self->teacher);

  G_OBJECT_CLASS (chess_chat_parent_class)->finalize (object);
}

static void
chess_chat_class_init (ChessChatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_chat_get_property;
  object_class->finalize = chess_chat_finalize;

  props[PROP_MODE] = g_param_spec_enum ("mode", NULL, NULL, CHESS_TYPE_CHAT_MODE, 0, flags);
  props[PROP_N_MUTED] = g_param_spec_uint ("n-muted", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  send_signal = g_signal_new ("send", CHESS_TYPE_CHAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
chess_chat_init (ChessChat *self)
{
  self->lines = g_ptr_array_new_with_free_func (g_object_unref);
  self->muted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

ChessChat *
chess_chat_new (void)
{
  return g_object_new (CHESS_TYPE_CHAT, NULL);
}

static void
remove_line (ChessChat *self, guint position)
{
  g_ptr_array_remove_index (self->lines, position);
  g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
}

void
chess_chat_add (
    ChessChat *self, const char *sender, const char *name, const char *phrase, const char *text)
{
  g_autoptr (ChessChatLine) line = chess_chat_line_new (sender, name, phrase, text);

  if (chess_chat_is_muted (self, sender) || *chess_chat_line_get_text (line) == '\0')
    return;

  if (self->lines->len == CHESS_CHAT_MAX_LINES)
    remove_line (self, 0);
  g_ptr_array_add (self->lines, g_steal_pointer (&line));
  g_list_model_items_changed (G_LIST_MODEL (self), self->lines->len - 1, 0, 1);
}

gboolean
chess_chat_send_phrase (ChessChat *self, const char *phrase)
{
  if (self->mode == CHESS_CHAT_CLOSED || chess_phrase_get_english (phrase) == NULL)
    return FALSE;

  g_signal_emit (self, send_signal, 0, phrase, NULL);
  return TRUE;
}

gboolean
chess_chat_send_text (ChessChat *self, const char *text)
{
  g_autofree char *clean = chess_text_dup_clean (text, CHESS_CHAT_MAX_LENGTH);

  if (self->mode != CHESS_CHAT_OPEN || *clean == '\0')
    return FALSE;

  g_signal_emit (self, send_signal, 0, NULL, clean);
  return TRUE;
}

ChessChatMode
chess_chat_get_mode (ChessChat *self)
{
  return self->mode;
}

void
chess_chat_set_mode (ChessChat *self, ChessChatMode mode)
{
  if (self->mode == mode)
    return;

  self->mode = mode;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODE]);
}

gboolean
chess_chat_is_muted (ChessChat *self, const char *sender)
{
  return sender != NULL && g_hash_table_contains (self->muted, sender);
}

void
chess_chat_set_muted (ChessChat *self, const char *sender, gboolean muted)
{
  g_return_if_fail (sender != NULL);

  if (muted && !chess_chat_is_teacher (self, sender))
    g_hash_table_add (self->muted, g_strdup (sender));
  else
    g_hash_table_remove (self->muted, sender);

  for (guint i = self->lines->len; i-- > 0;)
    if (chess_chat_is_muted (self, chess_chat_line_get_sender (self->lines->pdata[i])))
      remove_line (self, i);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_MUTED]);
}

void
chess_chat_unmute_all (ChessChat *self)
{
  g_hash_table_remove_all (self->muted);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_MUTED]);
}

void
chess_chat_set_teacher (ChessChat *self, const char *sender)
{
  g_free (self->teacher);
  self->teacher = g_strdup (sender);
}

gboolean
chess_chat_is_teacher (ChessChat *self, const char *sender)
{
  return sender != NULL && g_strcmp0 (sender, self->teacher) == 0;
}

void
chess_chat_clear (ChessChat *self)
{
  for (guint i = self->lines->len; i-- > 0;)
    if (!chess_chat_is_teacher (self, chess_chat_line_get_sender (self->lines->pdata[i])))
      remove_line (self, i);
}
