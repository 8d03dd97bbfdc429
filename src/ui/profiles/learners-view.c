#include "ui/profiles/learners-view.h"

#include <glib/gi18n.h>

#include "store/learner-file.h"
#include "ui/profiles/learner-import.h"
#include "ui/profiles/learner-row.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/paging.h"

struct _ChessLearnersView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkSliceListModel *shown;

  ChessModel *model;
};

G_DEFINE_FINAL_TYPE (ChessLearnersView, chess_learners_view, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
};

static GtkWidget *
create_row (gpointer learner, gpointer model)
{
  return chess_learner_row_new (model, learner);
}

static void
row_activated_cb (ChessLearnersView *self, ChessLearnerRow *row)
{
  ChessLearner *learner = chess_learner_row_get_learner (row);

  if (chess_learner_is_current (learner))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
  else
    chess_model_switch_learner (self->model, learner);
}

static void
named_cb (GtkWidget *widget, const char *name)
{
  chess_model_add_learner (CHESS_LEARNERS_VIEW (widget)->model, name);
}

static void
add_cb (GtkWidget *self)
{
  ChessQuestion question = { .heading = _ ("Learner’s Name"), .accept = _ ("_Save") };

  chess_ask_for_text (self, &question, NULL, CHESS_LEARNER_MAX_NAME, named_cb);
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  chess_import_learner (widget, CHESS_LEARNERS_VIEW (widget)->model, file);
}

static void
import_cb (GtkWidget *self)
{
  chess_choose_file_to_open (self, _ ("Add from a File…"), CHESS_LEARNER_FILE_SUFFIX,
                             file_chosen_cb);
}

/* The arrow keys and End go only to rows that exist, and need not scroll to reach the last. */
static void
move_cursor_cb (GtkSliceListModel *shown)
{
  gtk_slice_list_model_set_size (shown, G_MAXINT);
}

static void
chess_learners_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_LEARNERS_VIEW (object)->model = g_value_dup_object (value);
}

static void
chess_learners_view_constructed (GObject *object)
{
  ChessLearnersView *self = CHESS_LEARNERS_VIEW (object);

  G_OBJECT_CLASS (chess_learners_view_parent_class)->constructed (object);

  gtk_slice_list_model_set_model (self->shown, chess_model_get_learners (self->model));
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->shown), create_row, self->model, NULL);
  chess_model_refresh (self->model);
}

static void
chess_learners_view_dispose (GObject *object)
{
  ChessLearnersView *self = CHESS_LEARNERS_VIEW (object);

  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_learners_view_parent_class)->dispose (object);
}

static void
chess_learners_view_class_init (ChessLearnersViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = chess_learners_view_set_property;
  object_class->constructed = chess_learners_view_constructed;
  object_class->dispose = chess_learners_view_dispose;

  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, CHESS_TYPE_MODEL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/profiles/learners-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessLearnersView, scroller);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnersView, list);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnersView, shown);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, import_cb);
}

static void
chess_learners_view_init (ChessLearnersView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_grow_on_scroll (self->shown, self->scroller);
  g_signal_connect_object (self->list, "move-cursor", G_CALLBACK (move_cursor_cb), self->shown,
                           G_CONNECT_SWAPPED);
}
