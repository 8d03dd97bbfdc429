#include "ui/online/notifier.h"

#include <glib/gi18n.h>

#include "ui/online/game-panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/remote.h"
#include "words/names.h"

#define NOTIFICATION_ID "online"

struct _ChessOnlineNotifier
{
  GObject parent_instance;

  ChessModel *model;
  ChessLearner *learner;
  ChessLichessAccount *account;

  GtkWidget *page;           /* weak, like the rest */
  AdwToast *challenge_toast; /* until the challenge is answered */
  GtkWindow *notified;       /* the window that was behind when a notification went out */
};

G_DEFINE_FINAL_TYPE (ChessOnlineNotifier, chess_online_notifier, G_TYPE_OBJECT)

/* NULL while someone else is learning, who is told nothing. */
static GtkWindow *
get_window (ChessOnlineNotifier *self)
{
  if (!chess_learner_is_current (self->learner))
    return NULL;
  return gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
}

static AdwToast *
toast (ChessOnlineNotifier *self, const char *text, gboolean lead_to_page)
{
  GtkWindow *window = get_window (self);
  AdwToast *shown = window != NULL ? chess_show_toast (GTK_WIDGET (window), text) : NULL;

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
challenge_dismissed_cb (ChessOnlineNotifier *self)
{
  g_clear_weak_pointer (&self->challenge_toast);
}

static void
dismiss_challenge (ChessOnlineNotifier *self)
{
  if (self->challenge_toast != NULL)
    adw_toast_dismiss (self->challenge_toast);
}

static gboolean
is_page_seen (ChessOnlineNotifier *self)
{
  return self->page != NULL && gtk_widget_get_mapped (self->page);
}

static void
withdraw_notification (ChessOnlineNotifier *self)
{
  if (self->notified == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->notified, self);
  g_clear_weak_pointer (&self->notified);
  g_application_withdraw_notification (g_application_get_default (), NOTIFICATION_ID);
}

/* A dialog of ours counts, though it takes the focus from the window. */
static gboolean
is_in_front (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data))
      return TRUE;
  return FALSE;
}

static void
notify_if_behind (ChessOnlineNotifier *self, const char *title, const char *body)
{
  GtkWindow *window = get_window (self);
  g_autoptr (GNotification) notification = NULL;

  if (window == NULL || is_in_front ())
    return;

  notification = g_notification_new (title);
  if (body != NULL)
    g_notification_set_body (notification, body);
  g_application_send_notification (g_application_get_default (), NOTIFICATION_ID, notification);
  if (g_set_weak_pointer (&self->notified, window))
    g_signal_connect_object (window, "notify::is-active", G_CALLBACK (withdraw_notification), self,
                             G_CONNECT_SWAPPED);
}

static void
challenges_changed_cb (
    ChessOnlineNotifier *self, guint position, guint removed, guint added, GListModel *challenges)
{
  if (g_list_model_get_n_items (challenges) == 0)
    dismiss_challenge (self);
}

static void
failed_cb (ChessOnlineNotifier *self, const GError *error)
{
  toast (self, error->message, FALSE);
}

static void
challenged_cb (ChessOnlineNotifier *self, ChessLichessEntry *challenge)
{
  /* Translators: %s is a player's name */
  g_autofree char *text = g_strdup_printf (_ ("%s challenges you to a game."),
                                           chess_lichess_entry_get_name (challenge));
  g_autofree char *terms = chess_lichess_terms_describe (chess_lichess_entry_get_terms (challenge));

  dismiss_challenge (self);
  if (!is_page_seen (self) && g_set_weak_pointer (&self->challenge_toast, toast (self, text, TRUE)))
    {
      adw_toast_set_timeout (self->challenge_toast, 0);
      g_signal_connect_object (self->challenge_toast, "dismissed",
                               G_CALLBACK (challenge_dismissed_cb), self, G_CONNECT_SWAPPED);
    }
  notify_if_behind (self, text, terms);
}

static void
began_cb (ChessOnlineNotifier *self, ChessLichessMatch *match)
{
  chess_remote_set_panel (chess_lichess_match_get_game (match), G_OBJECT (match),
                          chess_online_game_panel_new);
}

static void
users_turn_cb (ChessOnlineNotifier *self, ChessLichessMatch *match)
{
  ChessGame *game = chess_lichess_match_get_game (match);
  const ChessHistory *history = chess_game_get_record (game)->history;
  int ply = chess_history_get_length (history) - 1;
  g_autofree char *move =
      ply >= 0 ? chess_describe_move (&chess_history_get_position (history, ply)->setup,
                                      chess_history_get_move (history, ply))
               : NULL;

  notify_if_behind (self, _ ("Your turn."), move);
  if (game != chess_model_get_game (self->model) && !is_page_seen (self))
    toast (self, _ ("It is your turn in an online game."), TRUE);
}

static void
opened_cb (ChessOnlineNotifier *self, ChessLichessMatch *match)
{
  ChessGame *game = chess_lichess_match_get_game (match);

  if (chess_game_get_turn (game) == chess_game_get_user_color (game))
    users_turn_cb (self, match);
}

static void
listen_to (ChessOnlineNotifier *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
lobby_changed_cb (ChessOnlineNotifier *self)
{
  ChessLichessLobby *lobby = chess_lichess_account_get_lobby (self->account);
  ChessLichessGames *games = chess_lichess_account_get_games (self->account);

  dismiss_challenge (self);
  if (lobby == NULL)
    return;

  listen_to (self, lobby, "failed", G_CALLBACK (failed_cb));
  listen_to (self, lobby, "challenged", G_CALLBACK (challenged_cb));
  listen_to (self, chess_lichess_lobby_get_challenges (lobby), "items-changed",
             G_CALLBACK (challenges_changed_cb));
  listen_to (self, games, "failed", G_CALLBACK (failed_cb));
  listen_to (self, games, "began", G_CALLBACK (began_cb));
  listen_to (self, games, "opened", G_CALLBACK (opened_cb));
  listen_to (self, games, "users-turn", G_CALLBACK (users_turn_cb));
}

static void
error_changed_cb (ChessOnlineNotifier *self)
{
  const GError *error = chess_lichess_account_get_error (self->account);

  if (error != NULL && !is_page_seen (self))
    toast (self, error->message, TRUE);
}

static void
chess_online_notifier_dispose (GObject *object)
{
  ChessOnlineNotifier *self = CHESS_ONLINE_NOTIFIER (object);

  withdraw_notification (self);
  g_clear_weak_pointer (&self->page);
  g_clear_weak_pointer (&self->challenge_toast);
  g_clear_object (&self->account);
  g_clear_object (&self->learner);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_online_notifier_parent_class)->dispose (object);
}

static void
chess_online_notifier_class_init (ChessOnlineNotifierClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_online_notifier_dispose;
}

static void
chess_online_notifier_init (ChessOnlineNotifier *self)
{
}

ChessOnlineNotifier *
chess_online_notifier_new (ChessModel *model, ChessLichessClient *client)
{
  ChessOnlineNotifier *self = g_object_new (CHESS_TYPE_ONLINE_NOTIFIER, NULL);

  self->model = g_object_ref (model);
  self->learner = g_object_ref (chess_lichess_client_get_learner (client));
  self->account = g_object_ref (chess_lichess_client_get_account (client));
  listen_to (self, self->account, "notify::lobby", G_CALLBACK (lobby_changed_cb));
  listen_to (self, self->account, "notify::error", G_CALLBACK (error_changed_cb));
  listen_to (self, model, "notify::learner", G_CALLBACK (dismiss_challenge));
  return self;
}

void
chess_online_notifier_set_page (ChessOnlineNotifier *self, GtkWidget *page)
{
  g_set_weak_pointer (&self->page, page);
}
