/* Ties the account to the Play page, the store, fair play, toasts and notifications. */

#include "ui/online/service.h"

#include <glib/gi18n.h>

#include "lichess/records.h"
#include "ui/online/game-panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fair-play.h"
#include "ui/widgets/remote.h"
#include "ui/widgets/session.h"
#include "words/names.h"

#define LICHESS_URL "https://lichess.org"
#define NOTIFICATION_ID "online"

/* How far back to look for games that ended while the app was closed. */

struct _ChessOnlineService
{
  GObject parent_instance;

  char *learner;
  ChessLichessAccount *account;
  ChessLichessLobby *lobby; /* weak, like the rest */
  GtkWidget *page;
  AdwToast *call;      /* tells of a challenge, until that is answered */
  GtkWindow *notified; /* the window that was behind when a notification went out */
};

G_DEFINE_FINAL_TYPE (ChessOnlineService, chess_online_service, G_TYPE_OBJECT)

static ChessOnlineService *instance;
static guint changed_signal;

static GtkWindow *
get_window (void)
{
  return gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
}

static AdwToast *
toast (const char *text, gboolean lead_to_page)
{
  AdwToast *shown = get_window () ? chess_show_toast (GTK_WIDGET (get_window ()), text) : NULL;

  if (shown != NULL && lead_to_page)
    {
      adw_toast_set_button_label (shown, _ ("Show"));
      /* The target goes first, or a toast that is already up warns of an action without one. */
      adw_toast_set_action_target (shown, "s", "online");
      adw_toast_set_action_name (shown, "win.lobby");
      adw_toast_set_timeout (shown, 20);
    }
  return shown;
}

static void
call_dismissed_cb (ChessOnlineService *self)
{
  g_clear_weak_pointer (&self->call);
}

static void
dismiss_call (ChessOnlineService *self)
{
  if (self->call != NULL)
    adw_toast_dismiss (self->call);
}

static gboolean
is_page_seen (ChessOnlineService *self)
{
  return self->page != NULL && gtk_widget_get_mapped (self->page);
}

static void
withdraw_notification (ChessOnlineService *self)
{
  if (self->notified == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->notified, self);
  g_clear_weak_pointer (&self->notified);
  g_application_withdraw_notification (g_application_get_default (), NOTIFICATION_ID);
}

static void
notify_if_behind (ChessOnlineService *self, const char *title, const char *body)
{
  GtkWindow *window = get_window ();
  g_autoptr (GNotification) notification = NULL;

  if (window == NULL || gtk_window_is_active (window))
    return;

  notification = g_notification_new (title);
  g_notification_set_body (notification, body);
  g_application_send_notification (g_application_get_default (), NOTIFICATION_ID, notification);
  if (g_set_weak_pointer (&self->notified, window))
    g_signal_connect_object (window, "notify::is-active", G_CALLBACK (withdraw_notification), self,
                             G_CONNECT_SWAPPED);
}

static void
changed_cb (ChessOnlineService *self)
{
  chess_fair_play_set_live (
      self->lobby != NULL &&
      chess_lichess_games_any_live (chess_lichess_lobby_get_games (self->lobby)));
  if (self->lobby == NULL || chess_lichess_lobby_get_challenges (self->lobby)->len == 0)
    dismiss_call (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
failed_cb (ChessOnlineService *self, const GError *error)
{
  toast (error->message, FALSE);
}

static void
challenged_cb (ChessOnlineService *self, const ChessLichessEntry *challenge)
{
  /* Translators: %s is a player's name */
  g_autofree char *text = g_strdup_printf (_ ("%s challenges you to a game."), challenge->name);
  g_autofree char *terms = chess_lichess_terms_describe (&challenge->terms);

  dismiss_call (self);
  if (!is_page_seen (self) && g_set_weak_pointer (&self->call, toast (text, TRUE)))
    {
      adw_toast_set_timeout (self->call, 0);
      g_signal_connect_object (self->call, "dismissed", G_CALLBACK (call_dismissed_cb), self,
                               G_CONNECT_SWAPPED);
    }
  notify_if_behind (self, text, terms);
}

static void
turned_down_cb (ChessOnlineService *self, const ChessLichessEntry *challenge, const GError *why)
{
  /* Translators: %s is a player's name */
  g_autofree char *news =
      g_strdup_printf (_ ("A challenge from %s was declined."), challenge->name);
  g_autofree char *text = g_strjoin (" ", news, why->message, NULL);

  toast (text, FALSE);
}

static void
show_match (ChessLichessMatch *match)
{
  chess_remote_show_game (chess_lichess_match_get_game (match), G_OBJECT (match),
                          chess_online_game_panel_new);
}

static void
users_turn_cb (ChessOnlineService *self, ChessLichessMatch *match)
{
  ChessGame *game = chess_lichess_match_get_game (match);
  const ChessHistory *history = chess_game_get_record (game)->history;
  int ply = chess_history_get_length (history) - 1;
  g_autofree char *move =
      ply >= 0 ? chess_describe_move (&chess_history_get_position (history, ply)->setup,
                                      chess_history_get_move (history, ply))
               : NULL;

  notify_if_behind (self, _ ("Your turn."), move);
  if (game != chess_session_get_game (chess_session_get ()) && !is_page_seen (self))
    toast (_ ("It is your turn in an online game."), TRUE);
}

static void
opened_cb (ChessOnlineService *self, ChessLichessMatch *match)
{
  ChessGame *game = chess_lichess_match_get_game (match);

  show_match (match);
  if (chess_game_get_turn (game) == chess_game_get_user_color (game))
    users_turn_cb (self, match);
}

static void
finished_cb (ChessOnlineService *self, ChessLichessMatch *match)
{
  ChessGame *game = chess_lichess_match_get_game (match);
  ChessGame *shown = chess_session_get_game (chess_session_get ());
  const ChessRecord *record = chess_game_get_record (game);

  /* An older copy on the board would be saved over this one. */
  if (shown != NULL && shown != game && g_str_equal (chess_game_get_record (shown)->id, record->id))
    show_match (match);
}

static void
stored_games_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) records =
      chess_library_list_unfinished_finish (CHESS_LIBRARY (library), result, NULL);

  if (records == NULL || instance == NULL || instance->lobby == NULL)
    return;

  for (guint i = 0; i < records->len; i++)
    {
      g_autofree char *id = chess_lichess_dup_game_id (records->pdata[i], instance->learner);

      if (id != NULL)
        chess_lichess_games_recall (chess_lichess_lobby_get_games (instance->lobby), id);
    }
}

static void
listen_to (ChessOnlineService *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
account_changed_cb (ChessOnlineService *self)
{
  ChessLichessLobby *lobby = chess_lichess_account_get_lobby (self->account);
  const GError *error = chess_lichess_account_get_error (self->account);

  if (g_set_weak_pointer (&self->lobby, lobby) && lobby != NULL)
    {
      ChessLichessGames *games = chess_lichess_lobby_get_games (lobby);

      listen_to (self, lobby, "changed", G_CALLBACK (changed_cb));
      listen_to (self, lobby, "failed", G_CALLBACK (failed_cb));
      listen_to (self, lobby, "challenged", G_CALLBACK (challenged_cb));
      listen_to (self, lobby, "turned-down", G_CALLBACK (turned_down_cb));
      listen_to (self, games, "changed", G_CALLBACK (changed_cb));
      listen_to (self, games, "failed", G_CALLBACK (failed_cb));
      listen_to (self, games, "opened", G_CALLBACK (opened_cb));
      listen_to (self, games, "users-turn", G_CALLBACK (users_turn_cb));
      listen_to (self, games, "finished", G_CALLBACK (finished_cb));
      chess_library_list_unfinished_async (chess_learner_get_library (chess_model_get_learner (
                                               chess_session_get_model (chess_session_get ()))),
                                           CHESS_ORIGIN_LICHESS, NULL, stored_games_cb, NULL);
    }
  if (error != NULL && !is_page_seen (self))
    toast (error->message, TRUE);
  changed_cb (self);
}

static void
chess_online_service_dispose (GObject *object)
{
  ChessOnlineService *self = CHESS_ONLINE_SERVICE (object);

  withdraw_notification (self);
  g_clear_weak_pointer (&self->page);
  g_clear_weak_pointer (&self->call);
  g_clear_weak_pointer (&self->lobby);
  g_clear_object (&self->account);
  g_clear_pointer (&self->learner, g_free);
  chess_fair_play_set_live (FALSE);

  G_OBJECT_CLASS (chess_online_service_parent_class)->dispose (object);
}

static void
chess_online_service_class_init (ChessOnlineServiceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_online_service_dispose;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_ONLINE_SERVICE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_online_service_init (ChessOnlineService *self)
{
  const char *url = g_getenv ("FICHEALL_LICHESS_URL");
  g_autoptr (ChessLichessApi) api =
      chess_lichess_api_new (url != NULL ? url : LICHESS_URL, CHESS_LICHESS_REAL_SECOND);

  self->learner = g_strdup (chess_session_get_learner_id (chess_session_get ()));
  self->account = chess_lichess_account_new (api, self->learner);
  listen_to (self, self->account, "changed", G_CALLBACK (account_changed_cb));
}

ChessOnlineService *
chess_online_service_get (void)
{
  if (instance == NULL)
    instance = g_object_new (CHESS_TYPE_ONLINE_SERVICE, NULL);
  return instance;
}

void
chess_online_service_stop (void)
{
  g_clear_object (&instance);
}

ChessLichessAccount *
chess_online_service_get_account (ChessOnlineService *self)
{
  return self->account;
}

void
chess_online_service_set_page (ChessOnlineService *self, GtkWidget *page)
{
  g_set_weak_pointer (&self->page, page);
}
