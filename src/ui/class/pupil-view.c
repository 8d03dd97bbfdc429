#include "ui/class/pupil-view.h"

#include <glib/gi18n.h>

#include "class/report.h"
#include "model/record-pgn.h"
#include "room/protocol.h"
#include "ui/progress/progress-view.h"
#include "ui/widgets/dialogs.h"
#include "words/dates.h"
#include "words/skills.h"

#define ROWS_AT_ONCE 30

struct _ChessPupilView
{
  GtkBox parent_instance;

  AdwViewStack *pages;
  AdwBin *progress;
  GtkWidget *filter;
  GtkLabel *skill;
  GtkListBox *attempts, *games;
  GtkWidget *more_attempts, *more_games;

  ChessClass *class;
  ChessPupil *pupil;

  /* Newest first. The pupil's work owns them, and never drops one. */
  GPtrArray *attempt_list, *game_list;
  guint n_attempt_rows, n_game_rows;
};

G_DEFINE_FINAL_TYPE (ChessPupilView, chess_pupil_view, GTK_TYPE_BOX)

static AdwActionRow *
create_row (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  return row;
}

static GtkWidget *
create_attempt_row (ChessPupilView *self, gconstpointer item)
{
  static const char *const icons[][2] = {
    [CHESS_ATTEMPT_SOLVED] = { "object-select-symbolic", "success" },
    [CHESS_ATTEMPT_HELPED] = { "ficheall-hint-symbolic", "warning" },
    [CHESS_ATTEMPT_FAILED] = { "window-close-symbolic", "error" },
    [CHESS_ATTEMPT_LEFT] = { "list-remove-symbolic", "dim-label" },
  };
  const ChessAttempt *attempt = item;
  g_autofree char *title = chess_report_name_attempt (attempt);
  g_autofree char *details = chess_report_describe_attempt (attempt);
  AdwActionRow *row = create_row (title, details);
  GtkWidget *icon = gtk_image_new_from_icon_name (icons[attempt->result][0]);

  gtk_widget_add_css_class (icon, icons[attempt->result][1]);
  adw_action_row_add_prefix (row, icon);
  return GTK_WIDGET (row);
}

static GtkWidget *
create_game_row (ChessPupilView *self, gconstpointer item)
{
  const ChessRecord *game = item;
  g_autofree char *title = chess_report_name_game (game, chess_pupil_get_name (self->pupil));
  g_autofree char *when = chess_name_time (game->started);
  AdwActionRow *row = create_row (title, when);

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  adw_action_row_add_suffix (row,
                             gtk_label_new (game->outcome.result == CHESS_RESULT_DRAW
                                                ? "½-½"
                                                : chess_result_to_string (game->outcome.result)));
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  return GTK_WIDGET (row);
}

static void
more_cb (ChessPupilView *self, GtkWidget *button)
{
  gboolean games = button == self->more_games;
  GPtrArray *items = games ? self->game_list : self->attempt_list;
  guint *shown = games ? &self->n_game_rows : &self->n_attempt_rows;

  for (guint end = MIN (*shown + ROWS_AT_ONCE, items->len); *shown < end; ++*shown)
    gtk_list_box_append (
        games ? self->games : self->attempts,
        (games ? create_game_row : create_attempt_row) (self, items->pdata[*shown]));
  gtk_widget_set_visible (button, *shown < items->len);
}

static void
game_activated_cb (ChessPupilView *self, GtkListBoxRow *row)
{
  g_autofree char *pgn = chess_record_write_pgn (
      self->game_list->pdata[gtk_list_box_row_get_index (row)], chess_pupil_get_name (self->pupil));

  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-text", "s", pgn);
}

/* Those of @skill, or with none all. */
static void
list_attempts (ChessPupilView *self, ChessSkill skill)
{
  const GPtrArray *attempts = chess_pupil_get_dossier (self->pupil).attempts;

  for (; self->n_attempt_rows > 0; self->n_attempt_rows--)
    gtk_list_box_remove (self->attempts,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->attempts, 0)));
  g_ptr_array_set_size (self->attempt_list, 0);
  for (guint i = attempts->len; i-- > 0;)
    if (skill == CHESS_SKILL_NONE ||
        chess_skill_set_has (chess_skill_set_parse (((ChessAttempt *) attempts->pdata[i])->skills),
                             skill))
      g_ptr_array_add (self->attempt_list, attempts->pdata[i]);
  gtk_label_set_label (self->skill, chess_name_skill (skill));
  gtk_widget_set_visible (self->filter, skill != CHESS_SKILL_NONE);
  more_cb (self, self->more_attempts);
}

static void
skill_chosen_cb (ChessPupilView *self, const char *skill)
{
  list_attempts (self, chess_skill_from_string (skill));
  adw_view_stack_set_visible_child_name (self->pages, "attempts");
}

static void
show_all_cb (ChessPupilView *self)
{
  list_attempts (self, CHESS_SKILL_NONE);
}

static void
append_button (GtkBox *box, const char *icon, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "action-name", action, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (box, button);
}

static void
show_progress (ChessPupilView *self)
{
  ChessDossier dossier = chess_pupil_get_dossier (self->pupil);
  GtkWidget *view = chess_progress_view_new (&dossier, chess_pupil_get_look (self->pupil),
                                             g_get_real_time () / G_USEC_PER_SEC);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  append_button (GTK_BOX (buttons), "document-edit-symbolic", _ ("Rename…"), "pupil.rename");
  append_button (GTK_BOX (buttons), "user-trash-symbolic", _ ("Remove…"), "pupil.remove");
  chess_progress_view_add_action (CHESS_PROGRESS_VIEW (view), buttons);
  g_signal_connect_object (view, "practise", G_CALLBACK (skill_chosen_cb), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->progress, view);
}

static void
renamed_cb (GtkWidget *widget, const char *name)
{
  ChessPupilView *self = CHESS_PUPIL_VIEW (widget);

  chess_class_rename_pupil (self->class, self->pupil, name);
  show_progress (self);
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessQuestion question = { _ ("Rename Pupil"), NULL, _ ("_Rename") };

  chess_ask_for_text (widget, &question, chess_pupil_get_name (CHESS_PUPIL_VIEW (widget)->pupil),
                      CHESS_ROOM_MAX_NAME, renamed_cb);
}

static void
remove_answered_cb (GtkWidget *widget, gboolean accepted)
{
  ChessPupilView *self = CHESS_PUPIL_VIEW (widget);

  if (!accepted)
    return;

  chess_class_remove_pupil (self->class, self->pupil);
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessQuestion question = {
    _ ("Remove This Pupil?"),
    _ ("All that you have of their work is deleted for good. They keep their own copy."),
    _ ("_Remove"), .destructive = TRUE
  };

  chess_ask (widget, &question, remove_answered_cb);
}

static void
chess_pupil_view_dispose (GObject *object)
{
  ChessPupilView *self = CHESS_PUPIL_VIEW (object);

  g_clear_pointer (&self->attempt_list, g_ptr_array_unref);
  g_clear_pointer (&self->game_list, g_ptr_array_unref);
  g_clear_object (&self->pupil);
  g_clear_object (&self->class);

  G_OBJECT_CLASS (chess_pupil_view_parent_class)->dispose (object);
}

static void
chess_pupil_view_class_init (ChessPupilViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_pupil_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "classview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/class/pupil-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPupilView, pages);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilView, progress);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilView, attempts);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilView, games);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilView, more_attempts);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilView, more_games);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilView, filter);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilView, skill);
  gtk_widget_class_bind_template_callback (widget_class, show_all_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_cb);
  gtk_widget_class_bind_template_callback (widget_class, game_activated_cb);
  gtk_widget_class_install_action (widget_class, "pupil.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "pupil.remove", NULL, remove_action);
}

static void
chess_pupil_view_init (ChessPupilView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->attempt_list = g_ptr_array_new ();
  self->game_list = g_ptr_array_new ();
}

GtkWidget *
chess_pupil_view_new (ChessClass *class, ChessPupil *pupil)
{
  ChessPupilView *self = g_object_new (CHESS_TYPE_PUPIL_VIEW, NULL);
  const GPtrArray *games = chess_work_get_games (chess_pupil_get_work (pupil));

  self->class = g_object_ref (class);
  self->pupil = g_object_ref (pupil);
  for (guint i = games->len; i-- > 0;)
    g_ptr_array_add (self->game_list, games->pdata[i]);
  more_cb (self, self->more_games);
  list_attempts (self, CHESS_SKILL_NONE);
  show_progress (self);
  return GTK_WIDGET (self);
}
