#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#include "config.h"

#define LETTERS_A_SECOND 6 /* as a child reads */
#define TOAST_TRIM 220     /* the width of a toast's margins and buttons */

/* What a dialog does when it is answered. The dialog owns it. */
typedef struct
{
  GWeakRef owner;
  GCallback callback;
} Reply;

static void
reply_free (gpointer data, GClosure *closure)
{
  Reply *reply = data;

  g_weak_ref_clear (&reply->owner);
  g_free (reply);
}

static void
connect_reply (gpointer dialog, GCallback handler, GtkWidget *owner, GCallback callback)
{
  Reply *reply = g_new0 (Reply, 1);

  g_weak_ref_init (&reply->owner, owner);
  reply->callback = callback;
  g_signal_connect_data (dialog, "response", handler, reply, reply_free, G_CONNECT_DEFAULT);
}

static GtkWindow *
get_window (GtkWidget *owner)
{
  return GTK_WINDOW (gtk_widget_get_root (owner));
}

static void
file_response_cb (GtkFileChooser *chooser, int response, Reply *reply)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&reply->owner);

  if (owner != NULL && response == GTK_RESPONSE_ACCEPT)
    {
      g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

      if (file != NULL)
        ((ChessFileFunc) reply->callback) (owner, file);
    }
  g_object_unref (chooser);
}

/* The chooser frees itself once answered. */
static GtkFileChooser *
file_chooser_new (GtkWidget *owner,
                  const char *title,
                  GtkFileChooserAction action,
                  ChessFileFunc chosen)
{
  const char *verb = action == GTK_FILE_CHOOSER_ACTION_OPEN ? _ ("_Open") : _ ("_Save");
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, get_window (owner), action, verb, _ ("_Cancel"));

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  connect_reply (chooser, G_CALLBACK (file_response_cb), owner, G_CALLBACK (chosen));
  return GTK_FILE_CHOOSER (chooser);
}

void
chess_choose_file_to_open (GtkWidget *owner,
                           const char *title,
                           const char *suffix,
                           ChessFileFunc chosen)
{
  GtkFileChooser *chooser = file_chooser_new (owner, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen);

  if (suffix != NULL)
    {
      g_autoptr (GtkFileFilter) matching = gtk_file_filter_new ();
      g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
      g_autofree char *pattern = g_strconcat ("*.", suffix, NULL);

      gtk_file_filter_set_name (matching, pattern);
      gtk_file_filter_add_suffix (matching, suffix);
      gtk_file_chooser_add_filter (chooser, matching);
      gtk_file_filter_set_name (all, _ ("All Files"));
      gtk_file_filter_add_pattern (all, "*");
      gtk_file_chooser_add_filter (chooser, all);
    }
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
chess_choose_file_to_save (GtkWidget *owner,
                           const char *title,
                           const char *suggested_name,
                           ChessFileFunc chosen)
{
  GtkFileChooser *chooser = file_chooser_new (owner, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
  g_autofree char *name = g_strdelimit (g_strdup (suggested_name), "/", '-');

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
chess_choose_folder (GtkWidget *owner, const char *title, ChessFileFunc chosen)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      file_chooser_new (owner, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, chosen)));
}

/* @discard, if not NULL, labels a third answer. */
static AdwMessageDialog *
question_new (GtkWidget *owner, const ChessQuestion *question, const char *discard)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (get_window (owner), question->heading, question->body));

  adw_message_dialog_add_response (dialog, "decline",
                                   question->decline ? question->decline : _ ("_Cancel"));
  if (discard != NULL)
    {
      adw_message_dialog_add_response (dialog, "discard", discard);
      adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    }
  adw_message_dialog_add_response (dialog, "accept", question->accept);
  adw_message_dialog_set_response_appearance (
      dialog, "accept", question->destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, question->destructive ? "decline" : "accept");
  adw_message_dialog_set_close_response (dialog, "decline");
  return dialog;
}

static void
question_response_cb (AdwMessageDialog *dialog, const char *response, Reply *reply)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&reply->owner);

  if (owner != NULL)
    ((ChessAnswerFunc) reply->callback) (owner, g_str_equal (response, "accept"));
}

void
chess_ask (GtkWidget *owner, const ChessQuestion *question, ChessAnswerFunc answered)
{
  AdwMessageDialog *dialog = question_new (owner, question, NULL);

  connect_reply (dialog, G_CALLBACK (question_response_cb), owner, G_CALLBACK (answered));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
discard_response_cb (AdwMessageDialog *dialog, const char *response, Reply *reply)
{
  if (!g_str_equal (response, "decline"))
    question_response_cb (dialog, response, reply);
}

void
chess_ask_or_discard (GtkWidget *owner,
                      const ChessQuestion *question,
                      const char *discard,
                      ChessAnswerFunc answered)
{
  AdwMessageDialog *dialog = question_new (owner, question, discard);

  connect_reply (dialog, G_CALLBACK (discard_response_cb), owner, G_CALLBACK (answered));
  gtk_window_present (GTK_WINDOW (dialog));
}

static char *
dup_entered_text (AdwMessageDialog *dialog)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));

  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

static void
text_changed_cb (AdwMessageDialog *dialog)
{
  g_autofree char *text = dup_entered_text (dialog);

  adw_message_dialog_set_response_enabled (dialog, "accept", *text != '\0');
}

static void
text_response_cb (AdwMessageDialog *dialog, const char *response, Reply *reply)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&reply->owner);
  g_autofree char *text = dup_entered_text (dialog);

  if (owner != NULL && g_str_equal (response, "accept") && *text != '\0')
    ((ChessTextFunc) reply->callback) (owner, text);
}

void
chess_ask_for_text (GtkWidget *owner,
                    const ChessQuestion *question,
                    const char *initial,
                    int max_length,
                    ChessTextFunc entered)
{
  AdwMessageDialog *dialog = question_new (owner, question, NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", initial ? initial : "", "max-length",
                                   max_length, "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  question->heading, -1);
  adw_message_dialog_set_extra_child (dialog, entry);
  g_signal_connect_object (entry, "changed", G_CALLBACK (text_changed_cb), dialog,
                           G_CONNECT_SWAPPED);
  text_changed_cb (dialog);
  connect_reply (dialog, G_CALLBACK (text_response_cb), owner, G_CALLBACK (entered));
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

static void
lines_response_cb (AdwMessageDialog *dialog, const char *response, Reply *reply)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&reply->owner);
  GtkWidget *view = gtk_scrolled_window_get_child (
      GTK_SCROLLED_WINDOW (adw_message_dialog_get_extra_child (dialog)));
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "text", &text, NULL);
  if (owner != NULL && g_str_equal (response, "accept") && *text != '\0')
    ((ChessTextFunc) reply->callback) (owner, text);
}

void
chess_ask_for_lines (GtkWidget *owner, const ChessQuestion *question, ChessTextFunc entered)
{
  AdwMessageDialog *dialog = question_new (owner, question, NULL);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "accepts-tab", FALSE, "top-margin", 6,
                                  "bottom-margin", 6, "left-margin", 8, "right-margin", 8, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  question->body, -1);
  adw_message_dialog_set_extra_child (dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view,
                                                            "has-frame", TRUE, "min-content-height",
                                                            160, NULL));
  connect_reply (dialog, G_CALLBACK (lines_response_cb), owner, G_CALLBACK (entered));
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (view);
}

static void
form_response_cb (AdwMessageDialog *dialog, const char *response, Reply *reply)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&reply->owner);

  if (owner != NULL && g_str_equal (response, "accept"))
    ((ChessFormFunc) reply->callback) (owner, adw_message_dialog_get_extra_child (dialog));
}

void
chess_ask_with_form (GtkWidget *owner,
                     const ChessQuestion *question,
                     GtkWidget *form,
                     ChessFormFunc accepted)
{
  AdwMessageDialog *dialog = question_new (owner, question, NULL);

  adw_message_dialog_set_extra_child (dialog, form);
  connect_reply (dialog, G_CALLBACK (form_response_cb), owner, G_CALLBACK (accepted));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
chess_show_error (GtkWidget *owner, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (get_window (owner), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

/* A toast is as tall as one line of its title, which would then push the buttons out of sight. */
static void
fit_toast_title (GtkWidget *label, GParamSpec *pspec, GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  gtk_widget_set_size_request (label, -1, -1);
  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, MAX (width, 360) - TOAST_TRIM, &height, NULL,
                      NULL, NULL);
  gtk_widget_set_size_request (label, -1, height);
}

/* A toast's timer starts as it is shown, and takes a new timeout only if it is shown again. */
static void
restart_toast (AdwToastOverlay *overlay, GParamSpec *timeout, AdwToast *toast)
{
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}

/* libadwaita 1.2 aborts if a toast is dismissed while the one that it displaced is still fading. So
 * that one goes without fading. */
static void
add_toast (GtkWidget *overlay, AdwToast *toast)
{
  GtkSettings *settings = gtk_widget_get_settings (overlay);
  gboolean would_fade =
      gtk_widget_get_first_child (overlay) != gtk_widget_get_last_child (overlay) &&
      adw_get_enable_animations (overlay);

  if (would_fade)
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  if (would_fade)
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}

AdwToast *
chess_show_toast (GtkWidget *owner, const char *text)
{
  GtkWidget *overlay =
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (get_window (owner)));
  AdwToast *toast = adw_toast_new ("");
  /* A toast's own title is markup, and is cut short where this one wraps. */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "xalign", 0.0, "margin-top", 6, "margin-bottom", 6, NULL);

  adw_toast_set_custom_title (toast, label);
  adw_toast_set_timeout (toast, 4 + g_utf8_strlen (text, -1) / LETTERS_A_SECOND);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  add_toast (overlay, toast);
  fit_toast_title (label, NULL, get_window (owner));
  g_signal_connect_object (get_window (owner), "notify::default-width",
                           G_CALLBACK (fit_toast_title), label, G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "notify::timeout", G_CALLBACK (restart_toast), overlay,
                           G_CONNECT_SWAPPED);
  return toast;
}

void
chess_show_saved (GtkWidget *window, const GError *error)
{
  if (!gtk_widget_get_mapped (window))
    return;

  if (error == NULL)
    chess_show_toast (window, _ ("Saved"));
  else
    chess_show_error (window, _ ("Not Saved"), error->message);
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;

  g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);
  chess_show_saved (window, error);
}

void
chess_save_bytes (GtkWidget *owner, GFile *file, GBytes *bytes)
{
  if (gtk_widget_get_root (owner) != NULL)
    g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                         saved_cb, g_object_ref (gtk_widget_get_root (owner)));
}

void
chess_copy_text (GtkWidget *owner, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (owner), text);
  chess_show_toast (owner, _ ("Copied"));
}

GtkWindow *
chess_show_preferences (GtkWidget *owner, AdwPreferencesPage *page)
{
  GtkWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", adw_preferences_page_get_title (page),
                    "transient-for", get_window (owner), "search-enabled", FALSE, NULL);

  gtk_window_set_default_size (
      window, MIN (gtk_widget_get_width (GTK_WIDGET (get_window (owner))), 640), 576);
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  gtk_window_present (window);
  return window;
}

void
chess_show_about (GtkWidget *owner, const char *debug_info)
{
  adw_show_about_window (
      get_window (owner), "application-name", "Ficheall", "application-icon", APP_ID, "version",
      PACKAGE_VERSION, "developer-name", _ ("Learn chess, from your first move to your first win"),
      "comments", _ ("The translations are model-translated. No native speaker has reviewed them."),
      "license-type", GTK_LICENSE_GPL_3_0, "debug-info", debug_info, "debug-info-filename",
      "ficheall.txt", NULL);
}
