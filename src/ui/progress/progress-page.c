#include "ui/progress/progress-page.h"

#include <glib/gi18n.h>

#include "model/attempt-log.h"
#include "ui/progress/progress-view.h"

struct _ChessProgressPage
{
  AdwBin parent_instance;

  AdwClamp *holder;

  ChessModel *model;
  ChessLearner *learner;
};

G_DEFINE_FINAL_TYPE (ChessProgressPage, chess_progress_page, ADW_TYPE_BIN)

static void
practise_cb (GtkWidget *view, const char *skill)
{
  gtk_widget_activate_action (view, "win.practise-skill", "s", skill);
}

static void
show_progress (ChessProgressPage *self)
{
  ChessLook look = chess_look_among (chess_model_get_learners (self->model), self->learner);
  ChessDossier dossier = chess_dossier_of (self->learner);
  GtkWidget *view, *button;

  if (!chess_attempt_log_is_loaded (chess_learner_get_log (self->learner)))
    return;

  view = chess_progress_view_new (&dossier, look, g_get_real_time () / G_USEC_PER_SEC);
  button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Change Learner"), "action-name",
                         "win.learners", "halign", GTK_ALIGN_START, NULL);
  chess_progress_view_add_action (CHESS_PROGRESS_VIEW (view), button);
  g_signal_connect (view, "practise", G_CALLBACK (practise_cb), NULL);
  adw_clamp_set_child (self->holder, view);
}

static void
chess_progress_page_dispose (GObject *object)
{
  ChessProgressPage *self = CHESS_PROGRESS_PAGE (object);

  g_clear_object (&self->learner);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_progress_page_parent_class)->dispose (object);
}

static void
chess_progress_page_class_init (ChessProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_progress_page_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/progress/progress-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessProgressPage, holder);
}

static void
chess_progress_page_init (ChessProgressPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_progress_page_new (ChessModel *model)
{
  ChessProgressPage *self = g_object_new (CHESS_TYPE_PROGRESS_PAGE, NULL);

  self->model = g_object_ref (model);
  self->learner = g_object_ref (chess_model_get_learner (model));
  g_signal_connect_object (chess_learner_get_log (self->learner), "notify::loaded",
                           G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->learner, "notify::name", G_CALLBACK (show_progress), self,
                           G_CONNECT_SWAPPED);
  show_progress (self);
  return GTK_WIDGET (self);
}
