/* From no token, through the browser and the keyring, to a lobby. */

#include "config.h"

#include "lichess/account.h"

#include <libsecret/secret.h>

#include "lichess/oauth.h"

struct _ChessLichessAccount
{
  GObject parent_instance;

  ChessLichessApi *api;
  ChessLearner *learner;
  GCancellable *cancellable; /* of all that belongs to one sign-in */

  ChessLichessStage stage;
  GError *error;
  char *browser_url;
  gboolean temporary;
  char *user_id, *name;
  ChessLichessLobby *lobby;
  gboolean live;
};

G_DEFINE_FINAL_TYPE (ChessLichessAccount, chess_lichess_account, G_TYPE_OBJECT)

enum
{
  PROP_STAGE = 1,
  PROP_ERROR,
  PROP_PROBLEM,
  PROP_NAME,
  PROP_LOBBY,
  PROP_TEMPORARY,
  PROP_LIVE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ENUM_TYPE (ChessLichessStage,
                    chess_lichess_stage,
                    G_DEFINE_ENUM_VALUE (CHESS_LICHESS_CONNECTING, "connecting"),
                    G_DEFINE_ENUM_VALUE (CHESS_LICHESS_SIGNED_OUT, "signed-out"),
                    G_DEFINE_ENUM_VALUE (CHESS_LICHESS_IN_BROWSER, "in-browser"),
                    G_DEFINE_ENUM_VALUE (CHESS_LICHESS_UNREACHABLE, "unreachable"),
                    G_DEFINE_ENUM_VALUE (CHESS_LICHESS_SIGNED_IN, "signed-in"))

/* The server is part of the key, so a token is never offered to another. */
static const SecretSchema token_schema = {
  .name = APP_ID ".Lichess",
  .attributes = { { "server", SECRET_SCHEMA_ATTRIBUTE_STRING },
                  { "learner", SECRET_SCHEMA_ATTRIBUTE_STRING } },
};

#define TOKEN_KEY(self)                                                                            \
  "server", chess_lichess_api_get_url ((self)->api), "learner",                                    \
      chess_learner_get_id ((self)->learner), NULL

static const char *
get_problem (ChessLichessAccount *self)
{
  const GError *error =
      self->lobby != NULL ? chess_lichess_lobby_get_trouble (self->lobby) : self->error;

  return error != NULL ? error->message : NULL;
}

static void
notify_problem (ChessLichessAccount *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

static void
update_live (ChessLichessAccount *self)
{
  gboolean live = self->lobby != NULL &&
                  chess_lichess_games_any_live (chess_lichess_lobby_get_games (self->lobby));

  if (self->live == live)
    return;

  self->live = live;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LIVE]);
}

/* Takes @lobby. */
static void
set_lobby (ChessLichessAccount *self, ChessLichessLobby *lobby)
{
  g_autoptr (ChessLichessLobby) previous = self->lobby;

  self->lobby = lobby;
  if (lobby == previous)
    return;

  if (lobby != NULL)
    {
      g_signal_connect_object (lobby, "notify::trouble", G_CALLBACK (notify_problem), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (
          chess_lichess_games_get_entries (chess_lichess_lobby_get_games (lobby)), "items-changed",
          G_CALLBACK (update_live), self, G_CONNECT_SWAPPED);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOBBY]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
  update_live (self);
}

static void
set_temporary (ChessLichessAccount *self, gboolean temporary)
{
  if (self->temporary == temporary)
    return;

  self->temporary = temporary;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEMPORARY]);
}

/* Takes @error. */
static void
enter (ChessLichessAccount *self, ChessLichessStage stage, GError *error)
{
  g_autoptr (GError) previous = self->error;
  gboolean moved = self->stage != stage;

  self->stage = stage;
  self->error = error;
  if (moved)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STAGE]);
  if (error != previous)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ERROR]);
  notify_problem (self);
}

static void
start_over (ChessLichessAccount *self)
{
  chess_lichess_cancel (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  set_lobby (self, NULL);
  g_clear_pointer (&self->browser_url, g_free);
  g_clear_pointer (&self->user_id, g_free);
  g_clear_pointer (&self->name, g_free);
}

static void
forget_token (ChessLichessAccount *self)
{
  set_temporary (self, FALSE);
  chess_lichess_api_set_token (self->api, NULL);
  secret_password_clear (&token_schema, NULL, NULL, NULL, TOKEN_KEY (self));
}

static void
expired_cb (ChessLichessAccount *self)
{
  start_over (self);
  forget_token (self);
  enter (self, CHESS_LICHESS_SIGNED_OUT, chess_lichess_error_new (CHESS_LICHESS_ERROR_EXPIRED));
}

/* NULL if the account is gone, or has been told what went wrong. */
static JsonNode *
finish_step (ChessLichessAccount *self, GAsyncResult *result, const char *needed)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, &error);

  if (chess_field (reply, needed) != NULL)
    return g_steal_pointer (&reply);
  if (!chess_lichess_was_cancelled (error))
    enter (self, CHESS_LICHESS_UNREACHABLE,
           error != NULL ? g_steal_pointer (&error)
                         : chess_lichess_error_new (CHESS_LICHESS_ERROR_BAD_REPLY));
  return NULL;
}

static void
playing_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  ChessLichessAccount *self = data;
  g_autoptr (JsonNode) reply = finish_step (self, result, "nowPlaying");

  if (reply == NULL)
    return;

  set_lobby (self, chess_lichess_lobby_new (
                       self->api, self->user_id,
                       chess_lichess_games_new (self->api, self->user_id, self->learner, reply)));
  enter (self, CHESS_LICHESS_SIGNED_IN, NULL);
}

static void
profile_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  ChessLichessAccount *self = data;
  g_autoptr (JsonNode) reply = finish_step (self, result, "id");

  if (reply == NULL)
    return;

  g_free (self->user_id);
  g_free (self->name);
  self->user_id = g_strdup (chess_field_text (reply, "id"));
  self->name = chess_lichess_dup_name (reply, "username");
  chess_lichess_api_call_async (self->api, "GET", CHESS_LICHESS_PLAYING_PATH, NULL,
                                self->cancellable, playing_cb, self);
}

static void
connect_to_server (ChessLichessAccount *self)
{
  chess_lichess_api_call_async (self->api, "GET", "/api/account", NULL, self->cancellable,
                                profile_cb, self);
  enter (self, CHESS_LICHESS_CONNECTING, NULL);
}

/* libsecret does not always report a cancellation, so its calls run inside a task that does. */
static void
keyring_stored_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_boolean (task, secret_password_store_finish (result, NULL));
}

static void
keyring_read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_pointer (task, secret_password_lookup_finish (result, NULL),
                         (GDestroyNotify) secret_password_free);
}

static void
stored_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessLichessAccount *self = data;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error) || error != NULL)
    return;

  set_temporary (self, TRUE);
}

static void
looked_up_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessLichessAccount *self = data;
  g_autoptr (GError) error = NULL;
  char *token = g_task_propagate_pointer (G_TASK (result), &error);

  if (error != NULL)
    return;

  if (chess_lichess_api_set_token (self->api, token))
    connect_to_server (self);
  else
    enter (self, CHESS_LICHESS_SIGNED_OUT, NULL);
  secret_password_free (token);
}

static void
authorized_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  ChessLichessAccount *self = data;
  g_autoptr (GError) error = NULL;
  char *token = chess_lichess_authorize_finish (result, &error);

  if (chess_lichess_was_cancelled (error))
    return;

  if (chess_lichess_api_set_token (self->api, token))
    {
      secret_password_store (&token_schema, SECRET_COLLECTION_DEFAULT, "Ficheall: Lichess", token,
                             NULL, keyring_stored_cb,
                             g_task_new (NULL, self->cancellable, stored_cb, self),
                             TOKEN_KEY (self));
      connect_to_server (self);
    }
  else
    enter (self, CHESS_LICHESS_SIGNED_OUT,
           error != NULL ? g_steal_pointer (&error)
                         : chess_lichess_error_new (CHESS_LICHESS_ERROR_BAD_REPLY));
  secret_password_free (token);
}

static void
revoked_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessLichessAccount) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, &error);

  if (reply == NULL && !chess_lichess_error_is (error, CHESS_LICHESS_ERROR_EXPIRED) &&
      self->stage == CHESS_LICHESS_SIGNED_OUT)
    enter (self, self->stage, chess_lichess_error_new (CHESS_LICHESS_ERROR_NOT_REVOKED));
}

static void
chess_lichess_account_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessLichessAccount *self = CHESS_LICHESS_ACCOUNT (object);

  switch (id)
    {
    case PROP_STAGE:
      g_value_set_enum (value, self->stage);
      break;
    case PROP_ERROR:
      g_value_set_boxed (value, self->error);
      break;
    case PROP_PROBLEM:
      g_value_set_string (value, get_problem (self));
      break;
    case PROP_NAME:
      g_value_set_string (value, chess_lichess_account_get_name (self));
      break;
    case PROP_LOBBY:
      g_value_set_object (value, self->lobby);
      break;
    case PROP_TEMPORARY:
      g_value_set_boolean (value, self->temporary);
      break;
    case PROP_LIVE:
      g_value_set_boolean (value, self->live);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_lichess_account_finalize (GObject *object)
{
  ChessLichessAccount *self = CHESS_LICHESS_ACCOUNT (object);

  chess_lichess_cancel (&self->cancellable);
  g_clear_object (&self->lobby);
  g_free (self->browser_url);
  g_free (self->user_id);
  g_free (self->name);
  g_object_unref (self->api);
  g_clear_error (&self->error);
  g_object_unref (self->learner);

  G_OBJECT_CLASS (chess_lichess_account_parent_class)->finalize (object);
}

static void
chess_lichess_account_class_init (ChessLichessAccountClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_lichess_account_get_property;
  object_class->finalize = chess_lichess_account_finalize;

  properties[PROP_STAGE] = g_param_spec_enum ("stage", NULL, NULL, CHESS_TYPE_LICHESS_STAGE,
                                              CHESS_LICHESS_CONNECTING, flags);
  properties[PROP_ERROR] = g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, flags);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  properties[PROP_LOBBY] =
      g_param_spec_object ("lobby", NULL, NULL, CHESS_TYPE_LICHESS_LOBBY, flags);
  properties[PROP_TEMPORARY] = g_param_spec_boolean ("temporary", NULL, NULL, FALSE, flags);
  properties[PROP_LIVE] = g_param_spec_boolean ("live", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_lichess_account_init (ChessLichessAccount *self)
{
  self->cancellable = g_cancellable_new ();
}

ChessLichessAccount *
chess_lichess_account_new (ChessLichessApi *api, ChessLearner *learner)
{
  ChessLichessAccount *self = g_object_new (CHESS_TYPE_LICHESS_ACCOUNT, NULL);

  self->api = g_object_ref (api);
  self->learner = g_object_ref (learner);
  g_signal_connect_object (api, "expired", G_CALLBACK (expired_cb), self, G_CONNECT_SWAPPED);

  if (chess_lichess_api_get_url (api) == NULL)
    enter (self, CHESS_LICHESS_SIGNED_OUT,
           chess_lichess_error_new (CHESS_LICHESS_ERROR_BAD_ADDRESS));
  else
    secret_password_lookup (&token_schema, NULL, keyring_read_cb,
                            g_task_new (NULL, self->cancellable, looked_up_cb, self),
                            TOKEN_KEY (self));
  return self;
}

ChessLichessStage
chess_lichess_account_get_stage (ChessLichessAccount *self)
{
  return self->stage;
}

const GError *
chess_lichess_account_get_error (ChessLichessAccount *self)
{
  return self->error;
}

const char *
chess_lichess_account_get_name (ChessLichessAccount *self)
{
  return self->lobby != NULL ? self->name : NULL;
}

ChessLichessLobby *
chess_lichess_account_get_lobby (ChessLichessAccount *self)
{
  return self->lobby;
}

ChessLichessGames *
chess_lichess_account_get_games (ChessLichessAccount *self)
{
  return self->lobby != NULL ? chess_lichess_lobby_get_games (self->lobby) : NULL;
}

gboolean
chess_lichess_account_is_live (ChessLichessAccount *self)
{
  return self->live;
}

gboolean
chess_lichess_account_is_temporary (ChessLichessAccount *self)
{
  return self->temporary;
}

const char *
chess_lichess_account_sign_in (ChessLichessAccount *self)
{
  if (self->stage == CHESS_LICHESS_SIGNED_OUT)
    {
      start_over (self);
      self->browser_url =
          chess_lichess_authorize_async (self->api, self->cancellable, authorized_cb, self);
      enter (self, CHESS_LICHESS_IN_BROWSER, NULL);
    }
  return self->stage == CHESS_LICHESS_IN_BROWSER ? self->browser_url : NULL;
}

void
chess_lichess_account_disconnect (ChessLichessAccount *self)
{
  gboolean has_token = chess_lichess_api_has_token (self->api);

  if (!has_token && self->stage != CHESS_LICHESS_IN_BROWSER)
    return;

  start_over (self);
  enter (self, has_token ? CHESS_LICHESS_UNREACHABLE : CHESS_LICHESS_SIGNED_OUT, NULL);
}

void
chess_lichess_account_retry (ChessLichessAccount *self)
{
  if (self->stage == CHESS_LICHESS_UNREACHABLE)
    connect_to_server (self);
}

void
chess_lichess_account_sign_out (ChessLichessAccount *self)
{
  start_over (self);
  if (chess_lichess_api_has_token (self->api))
    {
      chess_lichess_api_call_async (self->api, "DELETE", "/api/token", NULL, NULL, revoked_cb,
                                    g_object_ref (self));
      forget_token (self);
    }
  enter (self, CHESS_LICHESS_SIGNED_OUT, NULL);
}
