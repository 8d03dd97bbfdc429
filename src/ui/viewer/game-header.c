/* The bar above a game: its players, its tags, and the ways to copy and save it. */

#include "ui/viewer/game-header.h"

#include <glib/gi18n.h>

#include "pgn/names.h"
#include "pgn/writer.h"
#include "ui/viewer/drafts.h"
#include "ui/viewer/recent-button.h"
#include "ui/viewer/tag-editor.h"
#include "ui/viewer/template.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/shortcut.h"

#define MAX_TAGS_SHOWN 100
#define MAX_TAG_CHARS 300
#define MAX_NAME_CHARS 50

struct _ChessGameHeader
{
  AdwBin parent_instance;

  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *tags;
  GtkPopover *details;
  GtkWidget *save_button;

  ChessPgnDocument *document;
  const char *waiting_action;
};

G_DEFINE_FINAL_TYPE (ChessGameHeader, chess_game_header, ADW_TYPE_BIN)

static char *
dup_tag (ChessGameHeader *self, const char *name, int max_chars)
{
  const char *value =
      chess_pgn_game_get_known_tag (chess_pgn_document_get_game (self->document), name);

  return value != NULL ? g_utf8_substring (value, 0, MIN (g_utf8_strlen (value, -1), max_chars))
                       : NULL;
}

static void
show_title (ChessGameHeader *self)
{
  g_autofree char *white = dup_tag (self, "White", MAX_NAME_CHARS);
  g_autofree char *black = dup_tag (self, "Black", MAX_NAME_CHARS);
  g_autofree char *event = dup_tag (self, "Event", MAX_TAG_CHARS);
  g_autofree char *tag = dup_tag (self, "Date", MAX_NAME_CHARS);
  g_autofree char *date = chess_pgn_name_date (tag);
  g_autofree char *players = chess_pgn_name_players (white, black);
  g_autofree char *occasion = chess_pgn_name_occasion (players != NULL ? event : NULL, date);

  gtk_label_set_text (self->title, players != NULL ? players : event != NULL ? event : _ ("Game"));
  gtk_label_set_text (self->subtitle, occasion);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), *occasion != '\0');
}

static void
show_tags (ChessGameHeader *self)
{
  g_autoptr (GString) markup = g_string_new (NULL);
  guint n_tags;
  const ChessPgnTag *tags =
      chess_pgn_game_get_tags (chess_pgn_document_get_game (self->document), &n_tags);

  for (guint i = 0; i < MIN (n_tags, MAX_TAGS_SHOWN); i++)
    {
      g_autofree char *value = g_utf8_substring (
          tags[i].value, 0, MIN (g_utf8_strlen (tags[i].value, -1), MAX_TAG_CHARS));
      g_autofree char *line = g_markup_printf_escaped ("<b>%s</b>  %s\n", tags[i].name, value);

      g_string_append (markup, line);
    }
  gtk_label_set_markup (self->tags, g_strchomp (markup->str));
}

static void
game_changed_cb (ChessGameHeader *self)
{
  show_title (self);
  show_tags (self);
}

static void
document_changed_cb (ChessGameHeader *self)
{
  gboolean modified = chess_pgn_document_is_modified (self->document);
  gboolean idle = !chess_pgn_document_is_saving (self->document);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.save", idle && modified);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.save-as", idle);
}

static void
save_as_answered_cb (GtkWidget *widget, gboolean accepted)
{
  if (accepted)
    gtk_widget_activate_action (widget, "game.save-as", NULL);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ChessGameHeader) self = user_data;
  GtkWidget *widget = GTK_WIDGET (self);
  const char *action = g_steal_pointer (&self->waiting_action);
  g_autoptr (GError) error = NULL;

  if (gtk_widget_get_root (widget) == NULL)
    return;
  if (!chess_pgn_document_save_finish (CHESS_PGN_DOCUMENT (source), result, &error))
    {
      chess_ask (widget, &(ChessQuestion){ _ ("Not Saved"), error->message, _ ("Save _As…") },
                 save_as_answered_cb);
      return;
    }

  chess_note_recent_file (chess_pgn_document_get_file (self->document), TRUE);
  if (action != NULL)
    chess_game_header_leave (self, action);
  else
    chess_show_toast (widget, _ ("Saved"));
}

static void
save_to (GtkWidget *widget, GFile *file)
{
  ChessGameHeader *self = CHESS_GAME_HEADER (widget);

  if (gtk_widget_get_root (widget) != NULL && !chess_pgn_document_is_saving (self->document))
    chess_pgn_document_save_async (self->document, file, saved_cb, g_object_ref (self));
}

static void
save_as_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *suggestion =
      g_strconcat (gtk_label_get_text (CHESS_GAME_HEADER (widget)->title), ".pgn", NULL);

  chess_choose_file_to_save (widget, _ ("Save the Game"), suggestion, save_to);
}

static void
save_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GFile *file = chess_pgn_document_get_file (CHESS_GAME_HEADER (widget)->document);

  if (file != NULL)
    save_to (widget, file);
  else
    save_as_action (widget, name, parameter);
}

static void
copy_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *text =
      chess_pgn_write (chess_pgn_document_get_game (CHESS_GAME_HEADER (widget)->document));

  chess_copy_text (widget, text);
}

static void
edit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_popover_popdown (CHESS_GAME_HEADER (widget)->details);
  chess_edit_tags (widget, CHESS_GAME_HEADER (widget)->document);
}

static void
discard_cb (gpointer data)
{
  g_autoptr (ChessGameHeader) self = data;
  const char *action = g_steal_pointer (&self->waiting_action);

  if (action == NULL || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  chess_pgn_document_forget_changes (self->document);
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

/* The action may close the window, which must outlast the dialog that is calling us. */
static void
discard_answered_cb (GtkWidget *widget, gboolean accepted)
{
  if (accepted)
    g_idle_add_once (discard_cb, g_object_ref (widget));
  else
    CHESS_GAME_HEADER (widget)->waiting_action = NULL;
}

void
chess_game_header_leave (ChessGameHeader *self, const char *action)
{
  ChessQuestion question = { .heading = _ ("Discard Your Changes?"),
                             .body = _ ("The moves and comments that you added are not saved."),
                             .accept = _ ("_Discard"),
                             .destructive = TRUE };

  if (chess_pgn_document_is_saving (self->document))
    self->waiting_action = action;
  else if (chess_pgn_document_is_modified (self->document))
    {
      self->waiting_action = action;
      chess_ask (GTK_WIDGET (self), &question, discard_answered_cb);
    }
  else
    gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

static gboolean
close_request_cb (ChessGameHeader *self)
{
  if (!chess_pgn_document_is_modified (self->document) &&
      !chess_pgn_document_is_saving (self->document))
    return FALSE;
  chess_game_header_leave (self, "window.close");
  return TRUE;
}

static void
keep_draft (ChessGameHeader *self)
{
  chess_viewer_keep_draft (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), self->document);
}

static void
draft_failed_cb (GtkWidget *self)
{
  if (gtk_widget_get_root (self) != NULL)
    chess_show_toast (self, _ ("A spare copy of your changes could not be kept. Save them soon."));
}

static void
chess_game_header_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (chess_game_header_parent_class)->root (widget);

  g_signal_connect_swapped (gtk_widget_get_root (widget), "close-request",
                            G_CALLBACK (close_request_cb), widget);
  if (g_application_get_default () != NULL)
    g_signal_connect_swapped (g_application_get_default (), "shutdown", G_CALLBACK (keep_draft),
                              widget);
}

static void
chess_game_header_unroot (GtkWidget *widget)
{
  keep_draft (CHESS_GAME_HEADER (widget));
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  if (g_application_get_default () != NULL)
    g_signal_handlers_disconnect_by_data (g_application_get_default (), widget);

  GTK_WIDGET_CLASS (chess_game_header_parent_class)->unroot (widget);
}

static void
chess_game_header_dispose (GObject *object)
{
  g_clear_object (&CHESS_GAME_HEADER (object)->document);

  G_OBJECT_CLASS (chess_game_header_parent_class)->dispose (object);
}

static void
chess_game_header_class_init (ChessGameHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_game_header_dispose;
  widget_class->root = chess_game_header_root;
  widget_class->unroot = chess_game_header_unroot;

  gtk_widget_class_install_action (widget_class, "game.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "game.edit", NULL, edit_action);
  gtk_widget_class_install_action (widget_class, "game.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "game.save-as", NULL, save_as_action);

  chess_viewer_class_set_template (widget_class, "game-header");
  gtk_widget_class_bind_template_child (widget_class, ChessGameHeader, title);
  gtk_widget_class_bind_template_child (widget_class, ChessGameHeader, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ChessGameHeader, tags);
  gtk_widget_class_bind_template_child (widget_class, ChessGameHeader, details);
  gtk_widget_class_bind_template_child (widget_class, ChessGameHeader, save_button);
  gtk_widget_class_bind_template_child (widget_class, ChessGameHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ChessGameHeader, menu);
}

static void
chess_game_header_init (ChessGameHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_set_menu_lazily (self->menu_button, self->menu);
  chess_add_shortcut (GTK_WIDGET (self), GDK_KEY_s, GDK_CONTROL_MASK, "game.save");
}

void
chess_game_header_set_document (ChessGameHeader *self, ChessPgnDocument *document)
{
  g_return_if_fail (self->document == NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "draft-failed", G_CALLBACK (draft_failed_cb), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (document, "modified", self->save_button, "visible",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (document, "changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  game_changed_cb (self);
  document_changed_cb (self);
}
