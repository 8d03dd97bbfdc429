/* Keeps the list of running games, and owns their matches. */

#include "lichess/games.h"

struct _ChessLichessGames
{
  GObject parent_instance;

  ChessLichessApi *api;
  GCancellable *cancellable;
  ChessLearner *learner;
  char *user_id;
  gboolean chat_allowed;

  GListStore *entries;
  GHashTable *stale;    /* ids of the entries not heard of since the event stream last opened */
  GHashTable *followed; /* by id */
  char *wanted;         /* the id of the game to show once it has begun */
};

typedef struct
{
  ChessLichessGames *games;
  ChessLichessMatch *match;
  ChessGame *game; /* NULL until it has begun */
} Followed;

G_DEFINE_FINAL_TYPE (ChessLichessGames, chess_lichess_games, G_TYPE_OBJECT)

static guint began_signal, opened_signal, users_turn_signal, finished_signal, failed_signal;

static void
followed_free (gpointer data)
{
  Followed *followed = data;

  g_signal_handlers_disconnect_by_data (followed->match, followed);
  chess_lichess_match_close (followed->match);
  g_clear_object (&followed->game);
  g_object_unref (followed->match);
  g_free (followed);
}

static gboolean
take_wish (ChessLichessGames *self, ChessLichessMatch *match)
{
  if (g_strcmp0 (self->wanted, chess_lichess_match_get_id (match)) != 0)
    return FALSE;

  g_clear_pointer (&self->wanted, g_free);
  return TRUE;
}

static void
match_changed_cb (ChessLichessMatch *match, Followed *followed)
{
  ChessLichessGames *self = followed->games;
  const char *id = chess_lichess_match_get_id (match);
  ChessLichessEntry *entry = chess_lichess_entries_find (self->entries, id);
  ChessGame *game = followed->game;

  if (game == NULL)
    return;

  if (chess_game_is_over (game))
    {
      g_signal_emit (self, finished_signal, 0, match);
      chess_lichess_entries_remove (self->entries, id);
      g_hash_table_remove (self->followed, id);
    }
  else if (entry != NULL && chess_lichess_entry_is_users_turn (entry) !=
                                (chess_game_get_turn (game) == chess_game_get_user_color (game)))
    {
      chess_lichess_entry_set_users_turn (entry, !chess_lichess_entry_is_users_turn (entry));
      if (chess_lichess_entry_is_users_turn (entry))
        g_signal_emit (self, users_turn_signal, 0, match);
    }
}

static void
match_began_cb (ChessLichessMatch *match, ChessGame *game, Followed *followed)
{
  followed->game = g_object_ref (game);
  g_signal_emit (followed->games, began_signal, 0, match);
  if (take_wish (followed->games, match))
    g_signal_emit (followed->games, opened_signal, 0, match);
  match_changed_cb (match, followed);
}

static void
match_lost_cb (ChessLichessMatch *match, const GError *error, Followed *followed)
{
  ChessLichessGames *self = followed->games;
  const char *id = chess_lichess_match_get_id (match);

  if (take_wish (self, match))
    g_signal_emit (self, failed_signal, 0, error);
  if (chess_lichess_error_is (error, CHESS_LICHESS_ERROR_GONE))
    chess_lichess_entries_remove (self->entries, id);
  g_hash_table_remove (self->followed, id);
}

static Followed *
follow (ChessLichessGames *self, const char *id)
{
  Followed *followed = g_hash_table_lookup (self->followed, id);

  if (followed != NULL)
    return followed;

  followed = g_new0 (Followed, 1);
  followed->games = self;
  followed->match = chess_lichess_match_new (self->api, id, self->user_id, self->learner);
  if (self->chat_allowed)
    chess_lichess_match_allow_chat (followed->match);
  g_signal_connect (followed->match, "began", G_CALLBACK (match_began_cb), followed);
  g_signal_connect (followed->match, "changed", G_CALLBACK (match_changed_cb), followed);
  g_signal_connect (followed->match, "lost", G_CALLBACK (match_lost_cb), followed);
  g_hash_table_insert (self->followed, g_strdup (id), followed);
  return followed;
}

static void
conclude (ChessLichessGames *self, ChessLichessEntry *entry, const char *status, const char *winner)
{
  if (chess_lichess_entry_is_playable (entry))
    chess_lichess_match_conclude (follow (self, chess_lichess_entry_get_id (entry))->match, status,
                                  winner);
  chess_lichess_entries_remove (self->entries, chess_lichess_entry_get_id (entry));
}

static void
playing_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  ChessLichessGames *self = data;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, NULL);
  JsonNode *playing = chess_field (reply, "nowPlaying");

  if (playing == NULL)
    return;

  for (guint i = 0; i < chess_field_count (playing); i++)
    g_hash_table_remove (self->stale, chess_field_text (chess_field_at (playing, i), "gameId"));

  /* Only the game's own stream may say how it ended, or that it has not. */
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->entries)); i-- > 0;)
    {
      g_autoptr (ChessLichessEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), i);

      if (!g_hash_table_remove (self->stale, chess_lichess_entry_get_id (entry)))
        continue;
      if (chess_lichess_entry_is_playable (entry))
        follow (self, chess_lichess_entry_get_id (entry));
      else
        conclude (self, entry, "", "");
    }
}

/* A deleted game is saved no more. Opening it again starts a new one in the library. */
static void
deleted_cb (ChessLichessGames *self, ChessGame *game)
{
  ChessAuthority *match = chess_game_get_authority (game);

  if (CHESS_IS_LICHESS_MATCH (match))
    g_hash_table_remove (self->followed, chess_lichess_match_get_id (CHESS_LICHESS_MATCH (match)));
}

static void
chess_lichess_games_finalize (GObject *object)
{
  ChessLichessGames *self = CHESS_LICHESS_GAMES (object);

  chess_lichess_cancel (&self->cancellable);
  g_hash_table_unref (self->followed);
  g_hash_table_unref (self->stale);
  g_object_unref (self->entries);
  g_object_unref (self->api);
  g_free (self->user_id);
  g_object_unref (self->learner);
  g_free (self->wanted);

  G_OBJECT_CLASS (chess_lichess_games_parent_class)->finalize (object);
}

static void
chess_lichess_games_class_init (ChessLichessGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_games_finalize;

  began_signal = g_signal_new ("began", CHESS_TYPE_LICHESS_GAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, CHESS_TYPE_LICHESS_MATCH);
  opened_signal = g_signal_new ("opened", CHESS_TYPE_LICHESS_GAMES, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, CHESS_TYPE_LICHESS_MATCH);
  users_turn_signal = g_signal_new ("users-turn", CHESS_TYPE_LICHESS_GAMES, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, CHESS_TYPE_LICHESS_MATCH);
  finished_signal = g_signal_new ("finished", CHESS_TYPE_LICHESS_GAMES, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, CHESS_TYPE_LICHESS_MATCH);
  failed_signal = g_signal_new ("failed", CHESS_TYPE_LICHESS_GAMES, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
chess_lichess_games_init (ChessLichessGames *self)
{
  self->cancellable = g_cancellable_new ();
  self->entries = g_list_store_new (CHESS_TYPE_LICHESS_ENTRY);
  self->stale = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->followed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, followed_free);
}

ChessLichessGames *
chess_lichess_games_new (ChessLichessApi *api,
                         const char *user_id,
                         ChessLearner *learner,
                         JsonNode *playing)
{
  ChessLichessGames *self = g_object_new (CHESS_TYPE_LICHESS_GAMES, NULL);
  JsonNode *list = chess_field (playing, "nowPlaying");

  self->api = g_object_ref (api);
  self->user_id = g_strdup (user_id);
  self->learner = g_object_ref (learner);
  g_signal_connect_object (chess_learner_get_library (learner), "deleted", G_CALLBACK (deleted_cb),
                           self, G_CONNECT_SWAPPED);
  for (guint i = 0; i < chess_field_count (list); i++)
    chess_lichess_games_note_start (self, chess_field_at (list, i));
  return self;
}

GListModel *
chess_lichess_games_get_entries (ChessLichessGames *self)
{
  return G_LIST_MODEL (self->entries);
}

gboolean
chess_lichess_games_any_live (ChessLichessGames *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->entries)); i++)
    {
      g_autoptr (ChessLichessEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), i);

      if (chess_lichess_entry_is_live (entry))
        return TRUE;
    }
  return FALSE;
}

gboolean
chess_lichess_games_any_ending (ChessLichessGames *self)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, self->followed);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    if (chess_lichess_entries_find (self->entries, id) == NULL)
      return TRUE;
  return FALSE;
}

void
chess_lichess_games_open (ChessLichessGames *self, const char *id)
{
  Followed *followed = follow (self, id);

  g_free (self->wanted);
  self->wanted = followed->game == NULL ? g_strdup (id) : NULL;
  if (followed->game != NULL)
    g_signal_emit (self, opened_signal, 0, followed->match);
}

void
chess_lichess_games_recall (ChessLichessGames *self, const char *id)
{
  if (chess_lichess_entries_find (self->entries, id) == NULL)
    follow (self, id);
}

void
chess_lichess_games_allow_chat (ChessLichessGames *self)
{
  GHashTableIter iter;
  gpointer followed;

  self->chat_allowed = TRUE;
  g_hash_table_iter_init (&iter, self->followed);
  while (g_hash_table_iter_next (&iter, NULL, &followed))
    chess_lichess_match_allow_chat (((Followed *) followed)->match);
}

ChessLichessEntry *
chess_lichess_games_note_start (ChessLichessGames *self, JsonNode *game)
{
  g_autoptr (ChessLichessEntry) entry = chess_lichess_entry_new_game (game);

  if (entry == NULL)
    return NULL;

  g_hash_table_remove (self->stale, chess_lichess_entry_get_id (entry));
  return chess_lichess_entries_put (self->entries, entry) ? entry : NULL;
}

void
chess_lichess_games_note_finish (ChessLichessGames *self, JsonNode *game)
{
  ChessLichessEntry *entry =
      chess_lichess_entries_find (self->entries, chess_field_text (game, "gameId"));

  if (entry != NULL)
    conclude (self, entry, chess_field_text (game, "status.name"),
              chess_field_text (game, "winner"));
}

void
chess_lichess_games_refresh (ChessLichessGames *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->entries)); i++)
    {
      g_autoptr (ChessLichessEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->entries), i);

      g_hash_table_add (self->stale, g_strdup (chess_lichess_entry_get_id (entry)));
    }
  if (g_hash_table_size (self->stale) > 0)
    chess_lichess_api_call_async (self->api, "GET", CHESS_LICHESS_PLAYING_PATH, NULL,
                                  self->cancellable, playing_cb, self);
}
