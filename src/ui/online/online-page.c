/* Shows the account's stage, and once it is signed in, its lobby. */

#include "ui/online/online-page.h"

#include <glib/gi18n.h>

#include "ui/online/entry-row.h"
#include "ui/online/search-form.h"
#include "ui/widgets/dialogs.h"

struct _ChessOnlinePage
{
  AdwBin parent_instance;

  GtkLabel *search_title;
  GtkLabel *search_terms;
  GtkListBox *challenges;
  GtkListBox *games;
  GtkStack *search_stack;

  ChessLichessAccount *account;
};

G_DEFINE_FINAL_TYPE (ChessOnlinePage, chess_online_page, ADW_TYPE_BIN)

enum
{
  PROP_ACCOUNT = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static ChessLichessAccount *
get_account (GtkWidget *page)
{
  return CHESS_ONLINE_PAGE (page)->account;
}

/* The actions that need it are enabled only while there is one. */
static ChessLichessLobby *
get_lobby (GtkWidget *page)
{
  return chess_lichess_account_get_lobby (get_account (page));
}

static gboolean
is_given (ChessOnlinePage *self, const char *text)
{
  return text != NULL;
}

/* The stack's pages are named after the stages. */
static char *
name_stage (ChessOnlinePage *self, ChessLichessStage stage)
{
  return g_strdup (
      g_enum_get_value (g_type_class_peek (CHESS_TYPE_LICHESS_STAGE), stage)->value_nick);
}

/* Shows the list's group, heading and all, only while it has rows. */
static void
bind_list (GtkListBox *list, GListModel *entries, GtkListBoxCreateWidgetFunc create_row)
{
  gtk_list_box_bind_model (list, entries, create_row, NULL, NULL);
  if (entries != NULL)
    g_object_bind_property (entries, "n-items",
                            gtk_widget_get_ancestor (GTK_WIDGET (list), ADW_TYPE_PREFERENCES_GROUP),
                            "visible", G_BINDING_SYNC_CREATE);
}

static void
search_changed_cb (ChessOnlinePage *self)
{
  ChessLichessLobby *lobby = get_lobby (GTK_WIDGET (self));
  ChessLichessSearch *search = lobby != NULL ? chess_lichess_lobby_get_search (lobby) : NULL;
  g_autofree char *terms = NULL;
  g_autofree char *title = NULL;
  const char *name;

  gtk_stack_set_visible_child_name (self->search_stack, search != NULL ? "waiting" : "form");
  if (search == NULL)
    return;

  name = chess_lichess_search_get_name (search);
  terms = chess_lichess_terms_describe (chess_lichess_search_get_terms (search));
  /* Translators: %s is a player's name */
  title = name != NULL ? g_strdup_printf (_ ("Waiting for %s…"), name)
                       : g_strdup (_ ("Looking for an opponent…"));
  gtk_label_set_text (
      self->search_title,
      chess_lichess_search_is_held (search)
          ? _ ("Lichess has asked for a pause. The search will start in about a minute.")
          : title);
  gtk_label_set_text (self->search_terms, terms);
}

static void
lobby_changed_cb (ChessOnlinePage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  ChessLichessLobby *lobby = get_lobby (page);
  ChessLichessGames *games = chess_lichess_account_get_games (self->account);

  bind_list (self->challenges, lobby != NULL ? chess_lichess_lobby_get_challenges (lobby) : NULL,
             chess_online_entry_row_new_challenge);
  bind_list (self->games, games != NULL ? chess_lichess_games_get_entries (games) : NULL,
             chess_online_entry_row_new_game);
  if (lobby != NULL)
    g_signal_connect_object (lobby, "notify::search", G_CALLBACK (search_changed_cb), self,
                             G_CONNECT_SWAPPED);
  search_changed_cb (self);

  gtk_widget_action_set_enabled (page, "online.open", lobby != NULL);
  gtk_widget_action_set_enabled (page, "online.accept", lobby != NULL);
  gtk_widget_action_set_enabled (page, "online.dismiss", lobby != NULL);
  gtk_widget_action_set_enabled (page, "online.cancel-search", lobby != NULL);
}

/* Signing out would lose the game on time, and lift the ban on help while it runs. */
static void
live_changed_cb (ChessOnlinePage *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "online.sign-out",
                                 !chess_lichess_account_is_live (self->account));
}

static void
submitted_cb (GtkWidget *page, const char *name, const ChessLichessTerms *terms)
{
  if (get_lobby (page) != NULL)
    chess_lichess_lobby_search (get_lobby (page), name, terms);
}

static void
launched_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;

  if (!g_app_info_launch_default_for_uri_finish (result, NULL) && gtk_widget_get_mapped (page))
    chess_show_toast (page, _ ("No browser could be opened. Copy the link into one."));
}

static void
sign_in_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  const char *url = chess_lichess_account_sign_in (get_account (page));
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (page));

  if (url != NULL)
    g_app_info_launch_default_for_uri_async (url, G_APP_LAUNCH_CONTEXT (context), NULL, launched_cb,
                                             g_object_ref (page));
}

static void
copy_link_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  const char *url = chess_lichess_account_sign_in (get_account (page));

  if (url != NULL)
    chess_copy_text (page, url);
}

static void
sign_out_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  chess_lichess_account_sign_out (get_account (page));
}

static void
retry_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  chess_lichess_account_retry (get_account (page));
}

static void
open_action (GtkWidget *page, const char *name, GVariant *id)
{
  chess_lichess_games_open (chess_lichess_account_get_games (get_account (page)),
                            g_variant_get_string (id, NULL));
}

static void
accept_action (GtkWidget *page, const char *name, GVariant *id)
{
  chess_lichess_lobby_accept (get_lobby (page), g_variant_get_string (id, NULL));
}

static void
dismiss_action (GtkWidget *page, const char *name, GVariant *id)
{
  chess_lichess_lobby_dismiss (get_lobby (page), g_variant_get_string (id, NULL));
}

static void
cancel_search_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  chess_lichess_lobby_cancel_search (get_lobby (page));
}

static void
chess_online_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessOnlinePage *self = CHESS_ONLINE_PAGE (object);

  switch (id)
    {
    case PROP_ACCOUNT:
      g_value_set_object (value, self->account);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_online_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessOnlinePage *self = CHESS_ONLINE_PAGE (object);

  switch (id)
    {
    case PROP_ACCOUNT:
      self->account = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_online_page_constructed (GObject *object)
{
  ChessOnlinePage *self = CHESS_ONLINE_PAGE (object);

  G_OBJECT_CLASS (chess_online_page_parent_class)->constructed (object);

  g_signal_connect_object (self->account, "notify::lobby", G_CALLBACK (lobby_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->account, "notify::live", G_CALLBACK (live_changed_cb), self,
                           G_CONNECT_SWAPPED);
  lobby_changed_cb (self);
  live_changed_cb (self);
}

static void
chess_online_page_dispose (GObject *object)
{
  G_OBJECT_CLASS (chess_online_page_parent_class)->dispose (object);

  g_clear_object (&CHESS_ONLINE_PAGE (object)->account);
}

static void
chess_online_page_class_init (ChessOnlinePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_online_page_get_property;
  object_class->set_property = chess_online_page_set_property;
  object_class->constructed = chess_online_page_constructed;
  object_class->dispose = chess_online_page_dispose;

  properties[PROP_ACCOUNT] =
      g_param_spec_object ("account", NULL, NULL, CHESS_TYPE_LICHESS_ACCOUNT,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "online.sign-in", NULL, sign_in_action);
  gtk_widget_class_install_action (widget_class, "online.copy-link", NULL, copy_link_action);
  gtk_widget_class_install_action (widget_class, "online.sign-out", NULL, sign_out_action);
  gtk_widget_class_install_action (widget_class, "online.retry", NULL, retry_action);
  gtk_widget_class_install_action (widget_class, "online.open", "s", open_action);
  gtk_widget_class_install_action (widget_class, "online.accept", "s", accept_action);
  gtk_widget_class_install_action (widget_class, "online.dismiss", "s", dismiss_action);
  gtk_widget_class_install_action (widget_class, "online.cancel-search", NULL,
                                   cancel_search_action);

  g_type_ensure (CHESS_TYPE_ONLINE_SEARCH_FORM);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/online/online-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, search_title);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, search_terms);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, challenges);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, games);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, search_stack);
  gtk_widget_class_bind_template_callback (widget_class, is_given);
  gtk_widget_class_bind_template_callback (widget_class, name_stage);
  gtk_widget_class_bind_template_callback (widget_class, submitted_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
}

static void
chess_online_page_init (ChessOnlinePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_online_page_new (ChessLichessAccount *account)
{
  return g_object_new (CHESS_TYPE_ONLINE_PAGE, "account", account, NULL);
}
