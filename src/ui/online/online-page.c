/* Shows the account's stage, and once it is signed in, its lobby. */

#include "ui/online/online-page.h"

#include <glib/gi18n.h>

#include "ui/online/entry-row.h"
#include "ui/online/search-form.h"
#include "ui/online/service.h"
#include "ui/widgets/dialogs.h"

struct _ChessOnlinePage
{
  AdwBin parent_instance;

  GtkLabel *trouble;
  GtkStack *stack;
  GtkLabel *search_title;
  GtkLabel *search_terms;
  GtkListBox *challenges;
  GtkListBox *games;
  GtkStack *search_stack;
  AdwAvatar *avatar;
  GtkLabel *name;
  GtkWidget *temporary;
  GtkWidget *ban;
};

G_DEFINE_FINAL_TYPE (ChessOnlinePage, chess_online_page, ADW_TYPE_BIN)

static ChessLichessAccount *
get_account (void)
{
  return chess_online_service_get_account (chess_online_service_get ());
}

/* Hides the list's group, heading and all, when it is empty. */
static void
fill_list (GtkListBox *list, GPtrArray *entries, GtkWidget *(*create) (const ChessLichessEntry *) )
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (guint i = 0; i < entries->len; i++)
    gtk_list_box_append (list, create (entries->pdata[i]));
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (list), ADW_TYPE_PREFERENCES_GROUP),
                          entries->len > 0);
}

static void
show_search (ChessOnlinePage *self, ChessLichessSearch *search)
{
  const char *name = chess_lichess_search_get_name (search);
  g_autofree char *terms = chess_lichess_terms_describe (chess_lichess_search_get_terms (search));
  /* Translators: %s is a player's name */
  g_autofree char *title = name != NULL ? g_strdup_printf (_ ("Waiting for %s…"), name)
                                        : g_strdup (_ ("Looking for an opponent…"));

  gtk_label_set_text (self->search_title, title);
  gtk_label_set_text (self->search_terms, terms);
}

static void
show_lobby (ChessOnlinePage *self, ChessLichessAccount *account, ChessLichessLobby *lobby)
{
  ChessLichessSearch *search = chess_lichess_lobby_get_search (lobby);
  ChessLichessGames *games = chess_lichess_lobby_get_games (lobby);

  adw_avatar_set_text (self->avatar, chess_lichess_account_get_name (account));
  gtk_label_set_text (self->name, chess_lichess_account_get_name (account));
  gtk_widget_set_visible (self->temporary, chess_lichess_account_is_temporary (account));
  fill_list (self->challenges, chess_lichess_lobby_get_challenges (lobby),
             chess_online_entry_row_new_challenge);
  fill_list (self->games, chess_lichess_games_get_entries (games), chess_online_entry_row_new_game);
  if (search != NULL)
    show_search (self, search);
  gtk_stack_set_visible_child_name (self->search_stack, search != NULL ? "waiting" : "form");

  gtk_widget_set_visible (self->ban, chess_lichess_games_any_live (games));
  /* Signing out would lose the game on time, and lift the ban on help while it runs. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "online.sign-out",
                                 !chess_lichess_games_any_live (games));
}

static void
update (ChessOnlinePage *self)
{
  static const char *const screens[] = {
    [CHESS_LICHESS_CONNECTING] = "connecting", [CHESS_LICHESS_SIGNED_OUT] = "signed-out",
    [CHESS_LICHESS_IN_BROWSER] = "in-browser", [CHESS_LICHESS_UNREACHABLE] = "unreachable",
    [CHESS_LICHESS_SIGNED_IN] = "signed-in",
  };
  ChessLichessAccount *account = get_account ();
  ChessLichessLobby *lobby = chess_lichess_account_get_lobby (account);
  const GError *error = lobby != NULL ? chess_lichess_lobby_get_trouble (lobby)
                                      : chess_lichess_account_get_error (account);

  gtk_label_set_text (self->trouble, error != NULL ? error->message : "");
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (self->trouble), ADW_TYPE_CLAMP),
                          error != NULL);
  if (lobby != NULL)
    show_lobby (self, account, lobby);
  else
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "online.sign-out", TRUE);
  gtk_stack_set_visible_child_name (self->stack,
                                    screens[chess_lichess_account_get_stage (account)]);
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
  const char *url = chess_lichess_account_sign_in (get_account ());
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (page));

  if (url != NULL)
    g_app_info_launch_default_for_uri_async (url, G_APP_LAUNCH_CONTEXT (context), NULL, launched_cb,
                                             g_object_ref (page));
}

static void
copy_link_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  const char *url = chess_lichess_account_sign_in (get_account ());

  if (url != NULL)
    chess_copy_text (page, url);
}

static void
sign_out_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  chess_lichess_account_sign_out (get_account ());
}

static void
retry_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  chess_lichess_account_retry (get_account ());
}

static void
lobby_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  ChessLichessLobby *lobby = chess_lichess_account_get_lobby (get_account ());
  /* The row that holds the parameter may go while this runs. */
  g_autofree char *id = parameter != NULL ? g_variant_dup_string (parameter, NULL) : NULL;

  if (lobby == NULL)
    return;

  if (g_str_equal (name, "online.open"))
    chess_lichess_games_open (chess_lichess_lobby_get_games (lobby), id);
  else if (g_str_equal (name, "online.accept"))
    chess_lichess_lobby_accept (lobby, id);
  else if (g_str_equal (name, "online.dismiss"))
    chess_lichess_lobby_dismiss (lobby, id);
  else
    chess_lichess_lobby_cancel_search (lobby);
}

static void
chess_online_page_class_init (ChessOnlinePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "online.sign-in", NULL, sign_in_action);
  gtk_widget_class_install_action (widget_class, "online.copy-link", NULL, copy_link_action);
  gtk_widget_class_install_action (widget_class, "online.sign-out", NULL, sign_out_action);
  gtk_widget_class_install_action (widget_class, "online.retry", NULL, retry_action);
  gtk_widget_class_install_action (widget_class, "online.open", "s", lobby_action);
  gtk_widget_class_install_action (widget_class, "online.accept", "s", lobby_action);
  gtk_widget_class_install_action (widget_class, "online.dismiss", "s", lobby_action);
  gtk_widget_class_install_action (widget_class, "online.cancel-search", NULL, lobby_action);

  g_type_ensure (CHESS_TYPE_ONLINE_SEARCH_FORM);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/online/online-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, trouble);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, stack);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, search_title);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, search_terms);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, challenges);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, games);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, search_stack);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, avatar);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, name);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, temporary);
  gtk_widget_class_bind_template_child (widget_class, ChessOnlinePage, ban);
}

static void
chess_online_page_init (ChessOnlinePage *self)
{
  ChessOnlineService *service = chess_online_service_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  chess_online_service_set_page (service, GTK_WIDGET (self));
  g_signal_connect_object (service, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

GtkWidget *
chess_online_page_new (void)
{
  return g_object_new (CHESS_TYPE_ONLINE_PAGE, NULL);
}
