/* Sends and receives a game's chat lines. */

#include "lichess/conversation.h"

#include <libsoup/soup.h>

#include "chat/phrases.h"

/* Lichess counts in UTF-16 units. */
#define MAX_UNITS 140

struct _ChessLichessConversation
{
  GObject parent_instance;

  ChessLichessApi *api;
  GCancellable *cancellable;
  char *path;
  char *user_id;
  ChessChat *chat;
  GHashTable *heard; /* how often each line has been added, since lines have no ids */
};

G_DEFINE_FINAL_TYPE (ChessLichessConversation, chess_lichess_conversation, G_TYPE_OBJECT)

static guint failed_signal;

static guint
count_line (GHashTable *counts, const char *name, const char *text, guint more)
{
  gpointer key = GUINT_TO_POINTER (g_str_hash (name) * 31 + g_str_hash (text));
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + more;

  g_hash_table_insert (counts, key, GUINT_TO_POINTER (count));
  return count;
}

static void
add_line (ChessLichessConversation *self, const char *name, const char *text)
{
  g_autofree char *sender = g_ascii_strdown (name, -1);

  count_line (self->heard, name, text, 1);
  chess_chat_add (self->chat, g_str_equal (sender, self->user_id) ? NULL : sender, name,
                  chess_phrase_find (text), text);
}

static void
history_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  ChessLichessConversation *self = data;
  g_autoptr (JsonNode) lines = chess_lichess_api_call_finish (result, NULL);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < chess_field_count (lines); i++)
    {
      const char *name = chess_field_text (chess_field_at (lines, i), "user");
      const char *text = chess_field_text (chess_field_at (lines, i), "text");

      if (count_line (listed, name, text, 1) > count_line (self->heard, name, text, 0))
        add_line (self, name, text);
    }
}

static void
sent_cb (GObject *api, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, &error);

  if (reply == NULL && !chess_lichess_was_cancelled (error))
    g_signal_emit (self, failed_signal, 0, error);
}

/* Where the first piece of @text that fits in a line ends: after a space, if there is one. */
static const char *
find_break (const char *text)
{
  const char *after_space = NULL;

  for (int units = 0; *text != '\0'; text = g_utf8_next_char (text))
    {
      units += g_utf8_get_char (text) > 0xffff ? 2 : 1;
      if (units > MAX_UNITS)
        return after_space != NULL ? after_space : text;
      if (*text == ' ')
        after_space = text + 1;
    }
  return text;
}

/* The line appears when the server echoes it, so one that was dropped as spam never does. */
static void
send_cb (ChessLichessConversation *self, const char *phrase, const char *text)
{
  const char *rest = phrase != NULL ? chess_phrase_get_english (phrase) : text;

  while (*rest != '\0')
    {
      const char *end = find_break (rest);
      g_autofree char *piece = g_strndup (rest, end - rest);
      g_autofree char *form = soup_form_encode ("room", "player", "text", g_strchomp (piece), NULL);

      chess_lichess_api_call_async (self->api, "POST", self->path, form, self->cancellable, sent_cb,
                                    self);
      rest = end;
    }
}

static void
chess_lichess_conversation_finalize (GObject *object)
{
  ChessLichessConversation *self = CHESS_LICHESS_CONVERSATION (object);

  chess_lichess_cancel (&self->cancellable);
  g_hash_table_unref (self->heard);
  g_object_unref (self->chat);
  g_object_unref (self->api);
  g_free (self->path);
  g_free (self->user_id);

  G_OBJECT_CLASS (chess_lichess_conversation_parent_class)->finalize (object);
}

static void
chess_lichess_conversation_class_init (ChessLichessConversationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_conversation_finalize;

  failed_signal = g_signal_new ("failed", CHESS_TYPE_LICHESS_CONVERSATION, G_SIGNAL_RUN_LAST, 0,
                                NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
chess_lichess_conversation_init (ChessLichessConversation *self)
{
  self->cancellable = g_cancellable_new ();
  self->heard = g_hash_table_new (NULL, NULL);
  self->chat = chess_chat_new ();
  g_signal_connect_object (self->chat, "send", G_CALLBACK (send_cb), self, G_CONNECT_SWAPPED);
}

ChessLichessConversation *
chess_lichess_conversation_new (ChessLichessApi *api, const char *game_id, const char *user_id)
{
  ChessLichessConversation *self = g_object_new (CHESS_TYPE_LICHESS_CONVERSATION, NULL);

  self->api = g_object_ref (api);
  self->path = g_strdup_printf ("/api/board/game/%s/chat", game_id);
  self->user_id = g_strdup (user_id);
  return self;
}

ChessChat *
chess_lichess_conversation_get_chat (ChessLichessConversation *self)
{
  return self->chat;
}

void
chess_lichess_conversation_hear (ChessLichessConversation *self, JsonNode *message)
{
  if (chess_field_is (message, "room", "player"))
    add_line (self, chess_field_text (message, "username"), chess_field_text (message, "text"));
}

void
chess_lichess_conversation_catch_up (ChessLichessConversation *self)
{
  chess_lichess_api_call_async (self->api, "GET", self->path, NULL, self->cancellable, history_cb,
                                self);
}
