#include "ui/learn/path-reminder.h"

#include <glib/gi18n.h>

#include "model/stop-names.h"
#include "ui/widgets/dialogs.h"

/* Long enough to enjoy a win first. */
#define OFFER_SECONDS 20

struct _ChessPathReminder
{
  GObject parent_instance;

  GtkWidget *page;
  const ChessStop *opponent;
};

G_DEFINE_FINAL_TYPE (ChessPathReminder, chess_path_reminder, G_TYPE_OBJECT)

static gboolean
is_beaten (ChessPathReminder *self, ChessCourseProgress *progress)
{
  ChessTrack track = chess_course_progress_get_track (progress);

  return chess_stop_is_passed (self->opponent, &track);
}

static void
changed_cb (ChessPathReminder *self, ChessCourseProgress *progress)
{
  const ChessStop *next;
  g_autofree char *text = NULL;
  AdwToast *toast;

  if (!is_beaten (self, progress))
    return;

  g_signal_handlers_disconnect_by_func (progress, changed_cb, self);
  next = chess_course_progress_get_next (progress);
  if (next == NULL || gtk_widget_get_root (self->page) == NULL)
    return;

  /* Translators: %s is the name of a lesson. */
  text = g_strdup_printf (_ ("Next on your path: %s"), chess_name_stop (next));
  toast = chess_show_toast (self->page, text);
  adw_toast_set_timeout (toast, OFFER_SECONDS);
  adw_toast_set_button_label (toast, _ ("Continue"));
  adw_toast_set_action_name (toast, "win.learn");
}

static void
chess_path_reminder_class_init (ChessPathReminderClass *klass)
{
}

static void
chess_path_reminder_init (ChessPathReminder *self)
{
}

ChessPathReminder *
chess_path_reminder_new (GtkWidget *page, ChessCourseProgress *progress, const ChessStop *opponent)
{
  ChessPathReminder *self = g_object_new (CHESS_TYPE_PATH_REMINDER, NULL);

  self->page = page;
  self->opponent = opponent;
  if (!is_beaten (self, progress))
    g_signal_connect_object (progress, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}
