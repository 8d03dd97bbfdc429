#include "lichess/client.h"

#include "lichess/records.h"

struct _ChessLichessClient
{
  GObject parent_instance;

  ChessModel *model;
  ChessLearner *learner;
  ChessLichessAccount *account;
  GCancellable *cancellable;

  guint hang_up_id;
  gboolean reconnecting; /* the game in play waits for the sign-in */
};

G_DEFINE_FINAL_TYPE (ChessLichessClient, chess_lichess_client, G_TYPE_OBJECT)

/* Lichess's id for the game in play, if that is an unfinished one of ours with no connection. */
static char *
dup_waiting_id (ChessLichessClient *self)
{
  ChessGame *game = chess_model_get_game (self->model);

  if (game == NULL || chess_game_is_over (game) || chess_game_get_authority (game) != NULL)
    return NULL;
  return chess_lichess_dup_game_id (chess_game_get_record (game)->id,
                                    chess_learner_get_id (self->learner));
}

static void
connect_game_in_play (ChessLichessClient *self)
{
  ChessLichessGames *games = chess_lichess_account_get_games (self->account);
  g_autofree char *id = dup_waiting_id (self);

  if (games != NULL && id != NULL)
    chess_lichess_games_open (games, id);
}

static void
opened_cb (ChessLichessClient *self, ChessLichessMatch *match)
{
  chess_model_set_game (self->model, chess_lichess_match_get_game (match));
}

/* The game on the board may have ended while nobody was connected, and that is news to show. */
static void
began_cb (ChessLichessClient *self, ChessLichessMatch *match)
{
  ChessGame *game = chess_lichess_match_get_game (match);

  if (game == chess_model_get_game (self->model) && chess_game_is_over (game))
    chess_model_set_game (self->model, game);
}

static void
unfinished_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessLichessClient) self = NULL;
  g_autoptr (GPtrArray) ids =
      chess_library_list_unfinished_finish (CHESS_LIBRARY (library), result, NULL);
  ChessLichessGames *games;

  if (ids == NULL)
    return;

  self = g_object_ref (data);
  games = chess_lichess_account_get_games (self->account);
  for (guint i = 0; games != NULL && i < ids->len; i++)
    {
      g_autofree char *id =
          chess_lichess_dup_game_id (ids->pdata[i], chess_learner_get_id (self->learner));

      if (id != NULL)
        chess_lichess_games_recall (games, id);
    }
}

static void
hang_up_cb (gpointer data)
{
  ChessLichessClient *self = data;
  ChessLichessGames *games = chess_lichess_account_get_games (self->account);

  self->hang_up_id = 0;
  if (chess_learner_is_current (self->learner) || chess_lichess_account_is_live (self->account) ||
      (games != NULL && chess_lichess_games_any_ending (games)))
    return;

  chess_lichess_account_disconnect (self->account);
}

/* Later, because the lobby that would go may be the one that is calling. */
static void
hang_up_if_away (ChessLichessClient *self)
{
  if (!chess_learner_is_current (self->learner) && self->hang_up_id == 0)
    self->hang_up_id = g_idle_add_once (hang_up_cb, self);
}

static void
lobby_changed_cb (ChessLichessClient *self)
{
  static const char *const news[] = { "began", "users-turn", "finished" };
  ChessLichessGames *games = chess_lichess_account_get_games (self->account);

  if (games == NULL)
    return;

  g_signal_connect_object (games, "opened", G_CALLBACK (opened_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (games, "began", G_CALLBACK (began_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  for (gsize i = 0; i < G_N_ELEMENTS (news); i++)
    g_signal_connect_object (games, news[i], G_CALLBACK (chess_model_reload_fair_play), self->model,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (games, "finished", G_CALLBACK (hang_up_if_away), self,
                           G_CONNECT_SWAPPED);
  chess_library_list_unfinished_async (chess_learner_get_library (self->learner),
                                       CHESS_ORIGIN_LICHESS, self->cancellable, unfinished_cb,
                                       self);
  if (self->reconnecting)
    connect_game_in_play (self);
  self->reconnecting = FALSE;
}

static void
live_changed_cb (ChessLichessClient *self)
{
  chess_coach_set_banned (chess_model_get_coach (self->model), self,
                          chess_lichess_account_is_live (self->account));
  hang_up_if_away (self);
}

static void
current_changed_cb (ChessLichessClient *self)
{
  ChessLichessLobby *lobby = chess_lichess_account_get_lobby (self->account);

  if (chess_learner_is_current (self->learner))
    chess_lichess_client_reconnect (self);
  else if (lobby != NULL)
    chess_lichess_lobby_cancel_search (lobby);
  hang_up_if_away (self);
}

static void
chess_lichess_client_dispose (GObject *object)
{
  ChessLichessClient *self = CHESS_LICHESS_CLIENT (object);

  chess_lichess_cancel (&self->cancellable);
  g_clear_handle_id (&self->hang_up_id, g_source_remove);
  if (self->account != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->account, self);
      g_signal_handlers_disconnect_by_data (self->learner, self);
      g_signal_handlers_disconnect_by_data (self->model, self);
      chess_coach_set_banned (chess_model_get_coach (self->model), self, FALSE);
    }
  g_clear_object (&self->account);
  g_clear_object (&self->learner);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_lichess_client_parent_class)->dispose (object);
}

static void
chess_lichess_client_class_init (ChessLichessClientClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_lichess_client_dispose;
}

static void
chess_lichess_client_init (ChessLichessClient *self)
{
  self->cancellable = g_cancellable_new ();
}

ChessLichessClient *
chess_lichess_client_new (ChessModel *model, ChessLichessApi *api)
{
  ChessLichessClient *self = g_object_new (CHESS_TYPE_LICHESS_CLIENT, NULL);

  self->model = g_object_ref (model);
  self->learner = g_object_ref (chess_model_get_learner (model));
  self->account = chess_lichess_account_new (api, self->learner);

  g_signal_connect_swapped (model, "notify::game", G_CALLBACK (connect_game_in_play), self);
  g_signal_connect_swapped (self->learner, "notify::current", G_CALLBACK (current_changed_cb),
                            self);
  g_signal_connect_swapped (self->account, "notify::stage", G_CALLBACK (hang_up_if_away), self);
  g_signal_connect_swapped (self->account, "notify::lobby", G_CALLBACK (lobby_changed_cb), self);
  g_signal_connect_swapped (self->account, "notify::live", G_CALLBACK (live_changed_cb), self);
  return self;
}

ChessLearner *
chess_lichess_client_get_learner (ChessLichessClient *self)
{
  return self->learner;
}

ChessLichessAccount *
chess_lichess_client_get_account (ChessLichessClient *self)
{
  return self->account;
}

void
chess_lichess_client_reconnect (ChessLichessClient *self)
{
  self->reconnecting = chess_lichess_account_get_lobby (self->account) == NULL;
  chess_lichess_account_retry (self->account);
  connect_game_in_play (self);
}
