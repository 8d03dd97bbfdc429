/* Follows the event stream, and answers challenges. */

#include "lichess/lobby.h"

#include "lichess/stream.h"

/* In seconds. Lichess allows thirty opens in ten minutes. */
#define LONGEST_WAIT 60

struct _ChessLichessLobby
{
  GObject parent_instance;

  ChessLichessApi *api;
  GCancellable *cancellable;
  char *user_id;
  gboolean age_known;

  ChessLichessStream *events;
  gboolean listening;
  GError *trouble;

  ChessLichessGames *games;
  ChessLichessSearch *search;
  GListStore *challenges;
  GHashTable *announced; /* ids, since each new stream replays the challenges */
  char *accepted;        /* the id of the challenge that the user last accepted */

  char *withdrawn; /* who was challenged by a search that was cancelled before it had an id */
  gint64 withdrawn_until;
};

G_DEFINE_FINAL_TYPE (ChessLichessLobby, chess_lichess_lobby, G_TYPE_OBJECT)

enum
{
  PROP_SEARCH = 1,
  PROP_TROUBLE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint challenged_signal, failed_signal;

static void
post_answer (ChessLichessLobby *self,
             const char *id,
             const char *verb,
             GAsyncReadyCallback callback,
             gpointer data)
{
  g_autofree char *path = g_strdup_printf ("/api/challenge/%s/%s", id, verb);

  chess_lichess_api_call_async (self->api, "POST", path, NULL, self->cancellable, callback, data);
}

/* One that the user gave. */
typedef struct
{
  ChessLichessLobby *lobby;
  char *id;
} Answer;

/* No event need follow, as when a rematch is declined. */
static void
answered_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  Answer *answer = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, &error);

  if (reply != NULL || chess_lichess_error_is (error, CHESS_LICHESS_ERROR_GONE))
    chess_lichess_entries_remove (answer->lobby->challenges, answer->id);
  if (reply == NULL && !chess_lichess_was_cancelled (error))
    g_signal_emit (answer->lobby, failed_signal, 0, error);
  g_free (answer->id);
  g_free (answer);
}

static void
answer (ChessLichessLobby *self, const char *id, const char *verb)
{
  post_answer (self, id, verb, answered_cb,
               g_memdup2 (&(Answer){ self, g_strdup (id) }, sizeof (Answer)));
}

static void
end_search (ChessLichessLobby *self)
{
  g_clear_object (&self->search);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEARCH]);
}

static void
search_failed_cb (ChessLichessLobby *self, const GError *error)
{
  end_search (self);
  g_signal_emit (self, failed_signal, 0, error);
}

static gboolean
is_searching (ChessLichessLobby *self, gboolean live)
{
  return self->search != NULL &&
         chess_lichess_terms_are_live (chess_lichess_search_get_terms (self->search)) == live;
}

static void
take_start (ChessLichessLobby *self, JsonNode *game)
{
  ChessLichessEntry *entry = chess_lichess_games_note_start (self->games, game);

  if (entry == NULL)
    return;

  if (chess_lichess_entry_is_live (entry) && is_searching (self, TRUE))
    end_search (self);
  chess_lichess_entries_remove (self->challenges, chess_lichess_entry_get_id (entry));
  if (chess_lichess_entry_is_playable (entry) &&
      (chess_lichess_entry_is_live (entry) ||
       g_strcmp0 (chess_lichess_entry_get_id (entry), self->accepted) == 0))
    chess_lichess_games_open (self->games, chess_lichess_entry_get_id (entry));
}

static gboolean
is_to (ChessLichessEntry *challenge, const char *name)
{
  return name != NULL && g_ascii_strcasecmp (chess_lichess_entry_get_name (challenge), name) == 0;
}

/* A live one is shown as the search, and is left alone if it was made elsewhere. */
static void
take_own_challenge (ChessLichessLobby *self, ChessLichessEntry *entry)
{
  gboolean fresh =
      g_hash_table_add (self->announced, g_strdup (chess_lichess_entry_get_id (entry)));
  gboolean unwanted =
      fresh && is_to (entry, self->withdrawn) && g_get_monotonic_time () < self->withdrawn_until;

  if (unwanted)
    {
      g_clear_pointer (&self->withdrawn, g_free);
      post_answer (self, chess_lichess_entry_get_id (entry), "cancel", NULL, NULL);
    }
  else if (fresh && is_searching (self, FALSE))
    end_search (self);
  else if (fresh && chess_lichess_entry_is_live (entry) && self->search != NULL &&
           is_to (entry, chess_lichess_search_get_name (self->search)))
    chess_lichess_search_set_id (self->search, chess_lichess_entry_get_id (entry));

  if (!chess_lichess_entry_is_live (entry) && !unwanted)
    chess_lichess_entries_put (self->challenges, entry);
}

static void
take_challenge (ChessLichessLobby *self, JsonNode *event)
{
  g_autoptr (ChessLichessEntry) entry =
      chess_lichess_entry_new_challenge (chess_field (event, "challenge"), self->user_id,
                                         chess_field_flag (event, "compat.board", TRUE));

  if (entry == NULL)
    return;

  if (!chess_lichess_entry_is_users_turn (entry))
    take_own_challenge (self, entry);
  else
    {
      chess_lichess_entries_put (self->challenges, entry);
      /* One that cannot be played here may be meant for the website. */
      if (chess_lichess_entry_is_playable (entry) &&
          g_hash_table_add (self->announced, g_strdup (chess_lichess_entry_get_id (entry))))
        g_signal_emit (self, challenged_signal, 0, entry);
    }
}

static void
take_decline (ChessLichessLobby *self, const char *id)
{
  ChessLichessEntry *entry = chess_lichess_entries_find (self->challenges, id);
  g_autoptr (GError) error = chess_lichess_error_new (CHESS_LICHESS_ERROR_DECLINED);

  if (entry != NULL && !chess_lichess_entry_is_users_turn (entry))
    g_signal_emit (self, failed_signal, 0, error);
  chess_lichess_entries_remove (self->challenges, id);
}

static void
event_cb (ChessLichessLobby *self, JsonNode *event)
{
  if (chess_field_is (event, "type", "gameStart"))
    take_start (self, chess_field (event, "game"));
  else if (chess_field_is (event, "type", "gameFinish"))
    chess_lichess_games_note_finish (self->games, chess_field (event, "game"));
  else if (chess_field_is (event, "type", "challenge"))
    take_challenge (self, event);
  else if (chess_field_is (event, "type", "challengeDeclined"))
    take_decline (self, chess_field_text (event, "challenge.id"));
  else if (chess_field_is (event, "type", "challengeCanceled"))
    chess_lichess_entries_remove (self->challenges, chess_field_text (event, "challenge.id"));
}

/* Only a plain "no" opens the chat. */
static void
kid_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  ChessLichessLobby *self = data;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, NULL);

  if (reply == NULL)
    return;

  self->age_known = TRUE;
  if (!chess_field_flag (reply, "kid", TRUE))
    chess_lichess_games_allow_chat (self->games);
}

static void
forget_challenges (ChessLichessLobby *self, gboolean incoming)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->challenges)); i-- > 0;)
    {
      g_autoptr (ChessLichessEntry) entry =
          g_list_model_get_item (G_LIST_MODEL (self->challenges), i);

      if (chess_lichess_entry_is_users_turn (entry) == incoming)
        g_list_store_remove (self->challenges, i);
    }
}

/* An older token may not read the list, and then those that are known stay. */
static void
own_challenges_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  ChessLichessLobby *self = data;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, NULL);
  JsonNode *sent = chess_field (reply, "out");

  if (sent != NULL)
    forget_challenges (self, FALSE);
  for (guint i = 0; i < chess_field_count (sent); i++)
    {
      g_autoptr (ChessLichessEntry) entry =
          chess_lichess_entry_new_challenge (chess_field_at (sent, i), self->user_id, TRUE);

      if (entry != NULL && !chess_lichess_entry_is_live (entry))
        chess_lichess_entries_put (self->challenges, entry);
    }
}

static void
pause_changed_cb (ChessLichessLobby *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEARCH]);
}

/* Takes @trouble. */
static void
set_trouble (ChessLichessLobby *self, GError *trouble)
{
  if (self->trouble == trouble)
    return;

  g_clear_error (&self->trouble);
  self->trouble = trouble;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TROUBLE]);
}

static void
opened_cb (ChessLichessLobby *self)
{
  self->listening = TRUE;
  set_trouble (self, NULL);
  /* The stream replays only the challenges that were sent to the user. */
  forget_challenges (self, TRUE);
  chess_lichess_api_call_async (self->api, "GET", "/api/challenge", NULL, self->cancellable,
                                own_challenges_cb, self);

  if (!self->age_known)
    chess_lichess_api_call_async (self->api, "GET", "/api/account/kid", NULL, self->cancellable,
                                  kid_cb, self);
  chess_lichess_games_refresh (self->games);
  if (self->search != NULL)
    chess_lichess_search_start (self->search);
}

static void
ended_cb (ChessLichessLobby *self, const GError *error)
{
  self->listening = FALSE;
  set_trouble (self, error != NULL ? g_error_copy (error)
                                   : chess_lichess_error_new (CHESS_LICHESS_ERROR_DROPPED));
}

static void
chess_lichess_lobby_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessLichessLobby *self = CHESS_LICHESS_LOBBY (object);

  switch (id)
    {
    case PROP_SEARCH:
      g_value_set_object (value, self->search);
      break;
    case PROP_TROUBLE:
      g_value_set_boxed (value, self->trouble);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_lichess_lobby_finalize (GObject *object)
{
  ChessLichessLobby *self = CHESS_LICHESS_LOBBY (object);

  chess_lichess_cancel (&self->cancellable);
  chess_lichess_stream_clear (&self->events);
  g_clear_object (&self->search);
  g_clear_error (&self->trouble);
  g_object_unref (self->games);
  g_object_unref (self->api);
  g_object_unref (self->challenges);
  g_hash_table_unref (self->announced);
  g_free (self->accepted);
  g_free (self->withdrawn);
  g_free (self->user_id);

  G_OBJECT_CLASS (chess_lichess_lobby_parent_class)->finalize (object);
}

static void
chess_lichess_lobby_class_init (ChessLichessLobbyClass *klass)
{
  GType type = CHESS_TYPE_LICHESS_LOBBY;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_lichess_lobby_get_property;
  object_class->finalize = chess_lichess_lobby_finalize;

  properties[PROP_SEARCH] =
      g_param_spec_object ("search", NULL, NULL, CHESS_TYPE_LICHESS_SEARCH, flags);
  properties[PROP_TROUBLE] = g_param_spec_boxed ("trouble", NULL, NULL, G_TYPE_ERROR, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  challenged_signal = g_signal_new ("challenged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, CHESS_TYPE_LICHESS_ENTRY);
  failed_signal = g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, G_TYPE_ERROR);
}

static void
chess_lichess_lobby_init (ChessLichessLobby *self)
{
  self->cancellable = g_cancellable_new ();
  self->challenges = g_list_store_new (CHESS_TYPE_LICHESS_ENTRY);
  self->announced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

ChessLichessLobby *
chess_lichess_lobby_new (ChessLichessApi *api, const char *user_id, ChessLichessGames *games)
{
  ChessLichessLobby *self = g_object_new (CHESS_TYPE_LICHESS_LOBBY, NULL);

  self->api = g_object_ref (api);
  self->user_id = g_strdup (user_id);
  self->games = games;
  self->events = chess_lichess_stream_new (api, "/api/stream/event", LONGEST_WAIT);
  g_signal_connect_object (api, "pause-changed", G_CALLBACK (pause_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->events, "opened", G_CALLBACK (opened_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->events, "line", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->events, "ended", G_CALLBACK (ended_cb), self, G_CONNECT_SWAPPED);
  return self;
}

ChessLichessGames *
chess_lichess_lobby_get_games (ChessLichessLobby *self)
{
  return self->games;
}

const GError *
chess_lichess_lobby_get_trouble (ChessLichessLobby *self)
{
  return self->trouble;
}

void
chess_lichess_lobby_search (ChessLichessLobby *self,
                            const char *name,
                            const ChessLichessTerms *terms)
{
  g_autoptr (GError) error = NULL;

  chess_lichess_lobby_cancel_search (self);
  /* A second challenge to one person could not be told from the first. */
  if (name != NULL && self->withdrawn != NULL && g_ascii_strcasecmp (name, self->withdrawn) == 0)
    g_clear_pointer (&self->withdrawn, g_free);
  self->search = chess_lichess_search_new (self->api, name, terms, &error);
  if (self->search == NULL)
    {
      g_signal_emit (self, failed_signal, 0, error);
      return;
    }

  g_signal_connect_swapped (self->search, "failed", G_CALLBACK (search_failed_cb), self);
  /* Only the event stream can tell of the game, so the search waits for it. */
  if (self->listening)
    chess_lichess_search_start (self->search);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEARCH]);
}

void
chess_lichess_lobby_cancel_search (ChessLichessLobby *self)
{
  if (self->search == NULL)
    return;

  /* Hanging up is enough for a seek, but a challenge would linger. */
  if (chess_lichess_search_get_id (self->search) != NULL)
    post_answer (self, chess_lichess_search_get_id (self->search), "cancel", NULL, NULL);
  else
    {
      g_free (self->withdrawn);
      self->withdrawn = g_strdup (chess_lichess_search_get_name (self->search));
      self->withdrawn_until =
          g_get_monotonic_time () +
          G_TIME_SPAN_MILLISECOND * chess_lichess_api_seconds (self->api, CHESS_LICHESS_PATIENCE);
    }
  end_search (self);
}

ChessLichessSearch *
chess_lichess_lobby_get_search (ChessLichessLobby *self)
{
  return self->search;
}

GListModel *
chess_lichess_lobby_get_challenges (ChessLichessLobby *self)
{
  return G_LIST_MODEL (self->challenges);
}

void
chess_lichess_lobby_accept (ChessLichessLobby *self, const char *id)
{
  chess_lichess_lobby_cancel_search (self);
  g_free (self->accepted);
  self->accepted = g_strdup (id);
  answer (self, id, "accept");
}

void
chess_lichess_lobby_dismiss (ChessLichessLobby *self, const char *id)
{
  ChessLichessEntry *entry = chess_lichess_entries_find (self->challenges, id);

  if (entry != NULL)
    answer (self, id, chess_lichess_entry_is_users_turn (entry) ? "decline" : "cancel");
}
