/* From no token, through the browser and the keyring, to a lobby. */

#include "config.h"

#include "lichess/account.h"

#include <libsecret/secret.h>

#include "lichess/oauth.h"

struct _ChessLichessAccount
{
  GObject parent_instance;

  ChessLichessApi *api;
  char *learner;
  GCancellable *cancellable; /* of all that belongs to one sign-in */

  ChessLichessStage stage;
  GError *error;
  char *browser_url;
  gboolean temporary;
  char *user_id, *name;
  ChessLichessLobby *lobby;
};

G_DEFINE_FINAL_TYPE (ChessLichessAccount, chess_lichess_account, G_TYPE_OBJECT)

static guint changed_signal;

/* The server is part of the key, so a token is never offered to another. */
static const SecretSchema token_schema = {
  .name = APP_ID ".Lichess",
  .attributes = { { "server", SECRET_SCHEMA_ATTRIBUTE_STRING },
                  { "learner", SECRET_SCHEMA_ATTRIBUTE_STRING } },
};

#define TOKEN_KEY(self)                                                                            \
  "server", chess_lichess_api_get_url ((self)->api), "learner", (self)->learner, NULL

/* Takes @error. */
static void
enter (ChessLichessAccount *self, ChessLichessStage stage, GError *error)
{
  self->stage = stage;
  g_clear_error (&self->error);
  self->error = error;
  g_signal_emit (self, changed_signal, 0);
}

static void
start_over (ChessLichessAccount *self)
{
  chess_lichess_cancel (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->temporary = FALSE;
  g_clear_object (&self->lobby);
  g_clear_pointer (&self->browser_url, g_free);
  g_clear_pointer (&self->user_id, g_free);
  g_clear_pointer (&self->name, g_free);
}

static void
forget_token (ChessLichessAccount *self)
{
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

  self->lobby = chess_lichess_lobby_new (
      self->api, self->user_id,
      chess_lichess_games_new (self->api, self->user_id, self->learner, reply));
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

  self->temporary = TRUE;
  g_signal_emit (self, changed_signal, 0);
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
chess_lichess_account_finalize (GObject *object)
{
  ChessLichessAccount *self = CHESS_LICHESS_ACCOUNT (object);

  start_over (self);
  g_object_unref (self->cancellable);
  g_object_unref (self->api);
  g_clear_error (&self->error);
  g_free (self->learner);

  G_OBJECT_CLASS (chess_lichess_account_parent_class)->finalize (object);
}

static void
chess_lichess_account_class_init (ChessLichessAccountClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_account_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_LICHESS_ACCOUNT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_lichess_account_init (ChessLichessAccount *self)
{
  self->cancellable = g_cancellable_new ();
}

ChessLichessAccount *
chess_lichess_account_new (ChessLichessApi *api, const char *learner)
{
  ChessLichessAccount *self = g_object_new (CHESS_TYPE_LICHESS_ACCOUNT, NULL);

  self->api = g_object_ref (api);
  self->learner = g_strdup (learner);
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
