#include "ui/learn/path-view.h"

#include "model/path.h"
#include "ui/learn/chapter-view.h"
#include "ui/today/today-card.h"
#include "ui/widgets/focus.h"

/* Those that are there for the first frame. The rest follow, one at a time. */
#define FIRST_CHAPTERS 2

struct _ChessPathView
{
  AdwBin parent_instance;

  GtkViewport *viewport;
  AdwBin *top, *extra;
  GtkWidget *here_button, *practice_button, *placement_button;
  GtkBox *chapters;

  ChessCourseProgress *progress;
  GListModel *path;
  guint n_chapters; /* that have a view */
  guint add_id;
};

G_DEFINE_FINAL_TYPE (ChessPathView, chess_path_view, ADW_TYPE_BIN)

enum
{
  PROP_PROGRESS = 1,
};

/* Also whenever it comes into view, since practice falls due as time passes. */
static void
update (ChessPathView *self)
{
  g_autoptr (GPtrArray) due =
      chess_course_progress_list_due (self->progress, g_get_real_time () / G_USEC_PER_SEC);
  GtkWidget *today = adw_bin_get_child (self->top);
  gboolean offered = FALSE;

  if (today != NULL)
    g_object_get (today, "offers-practice", &offered, NULL);
  gtk_widget_set_visible (self->practice_button, due->len > 0 && !offered);
  gtk_widget_set_visible (self->here_button,
                          chess_course_progress_get_next (self->progress) != NULL);
}

static gboolean
has_text (ChessPathView *self, const char *text)
{
  return text != NULL;
}

/* A list box would keep the arrow keys from the stops. The chapters never change. */
static void
add_chapters (ChessPathView *self, guint count)
{
  for (; self->n_chapters < MIN (count, g_list_model_get_n_items (self->path)); self->n_chapters++)
    {
      g_autoptr (ChessChapterItem) chapter = g_list_model_get_item (self->path, self->n_chapters);

      gtk_box_append (self->chapters, chess_chapter_view_new (chapter));
    }
}

static gboolean
add_chapter_cb (gpointer data)
{
  ChessPathView *self = data;

  add_chapters (self, self->n_chapters + 1);
  if (self->n_chapters < g_list_model_get_n_items (self->path))
    return G_SOURCE_CONTINUE;

  self->add_id = 0;
  return G_SOURCE_REMOVE;
}

static GtkWidget *
unfold_current (ChessPathView *self)
{
  const ChessStop *next = chess_course_progress_get_next (self->progress);
  GtkWidget *chapter = gtk_widget_get_first_child (GTK_WIDGET (self->chapters));

  if (next == NULL)
    return NULL;
  add_chapters (self, next->chapter + FIRST_CHAPTERS);
  for (guint i = 0; i < next->chapter; i++)
    chapter = gtk_widget_get_next_sibling (chapter);
  return chess_chapter_view_reveal_current (CHESS_CHAPTER_VIEW (chapter));
}

static gboolean
chess_path_view_grab_focus (GtkWidget *widget)
{
  ChessPathView *self = CHESS_PATH_VIEW (widget);
  GtkWidget *first = adw_bin_get_child (self->top);
  gboolean focused;

  if (first == NULL)
    {
      first = unfold_current (self);
      return (first != NULL && gtk_widget_grab_focus (first)) ||
             gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
    }

  /* Today is shown from its heading, wherever in it the focus lands. */
  gtk_viewport_set_scroll_to_focus (self->viewport, FALSE);
  focused = gtk_widget_grab_focus (first) || gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
  gtk_viewport_set_scroll_to_focus (self->viewport, TRUE);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)), 0);
  return focused;
}

/* Runs after the frame's layout and before its painting, so the path is never seen to jump. */
static void
scroll_cb (ChessPathView *self, GdkFrameClock *clock)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport));
  GtkWidget *stop = unfold_current (self);
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func (clock, scroll_cb, self);
  if (stop != NULL &&
      gtk_widget_compute_bounds (stop, gtk_viewport_get_child (self->viewport), &bounds))
    gtk_adjustment_set_value (
        adjustment,
        bounds.origin.y + (bounds.size.height - gtk_adjustment_get_page_size (adjustment)) / 2);
}

static void
chess_path_view_constructed (GObject *object)
{
  ChessPathView *self = CHESS_PATH_VIEW (object);

  G_OBJECT_CLASS (chess_path_view_parent_class)->constructed (object);

  if (chess_course_progress_get_course (self->progress) == chess_course_get_default ())
    {
      GtkWidget *today = chess_today_card_new (chess_course_progress_get_learner (self->progress));

      adw_bin_set_child (self->top, today);
      g_signal_connect_object (today, "notify::offers-practice", G_CALLBACK (update), self,
                               G_CONNECT_SWAPPED);
    }

  self->path = G_LIST_MODEL (chess_path_new (self->progress));
  add_chapters (self, FIRST_CHAPTERS);
  self->add_id = g_idle_add (add_chapter_cb, self);
  gtk_widget_set_visible (self->placement_button,
                          chess_course_progress_get_course (self->progress)->placement != NULL);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}

static void
chess_path_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_PATH_VIEW (object)->progress);
}

static void
chess_path_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_PATH_VIEW (object)->progress = g_value_dup_object (value);
}

static void
chess_path_view_dispose (GObject *object)
{
  g_clear_handle_id (&CHESS_PATH_VIEW (object)->add_id, g_source_remove);

  G_OBJECT_CLASS (chess_path_view_parent_class)->dispose (object);
}

static void
chess_path_view_finalize (GObject *object)
{
  g_object_unref (CHESS_PATH_VIEW (object)->path);
  g_object_unref (CHESS_PATH_VIEW (object)->progress);

  G_OBJECT_CLASS (chess_path_view_parent_class)->finalize (object);
}

static void
chess_path_view_class_init (ChessPathViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = chess_path_view_constructed;
  object_class->get_property = chess_path_view_get_property;
  object_class->set_property = chess_path_view_set_property;
  object_class->dispose = chess_path_view_dispose;
  object_class->finalize = chess_path_view_finalize;
  widget_class->grab_focus = chess_path_view_grab_focus;
  widget_class->focus = chess_focus_children;

  g_object_class_install_property (
      object_class, PROP_PROGRESS,
      g_param_spec_object ("progress", NULL, NULL, CHESS_TYPE_COURSE_PROGRESS,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "pathview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/learn/path-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, viewport);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, top);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, extra);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, here_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, practice_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, placement_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, chapters);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, chess_path_view_reveal_current);
}

static void
chess_path_view_init (ChessPathView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_path_view_new (ChessCourseProgress *progress)
{
  return g_object_new (CHESS_TYPE_PATH_VIEW, "progress", progress, NULL);
}

void
chess_path_view_reveal_current (ChessPathView *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));
  GtkWidget *stop = unfold_current (self);

  if (stop == NULL)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self));
      return;
    }

  /* The viewport would scroll to where the stop was before this frame's layout. */
  gtk_viewport_set_scroll_to_focus (self->viewport, FALSE);
  gtk_widget_grab_focus (stop);
  gtk_viewport_set_scroll_to_focus (self->viewport, TRUE);

  if (clock == NULL)
    return;
  g_signal_connect_object (clock, "layout", G_CALLBACK (scroll_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

void
chess_path_view_set_extra (ChessPathView *self, GtkWidget *widget)
{
  adw_bin_set_child (self->extra, widget);
  g_object_bind_property (widget, "visible", self->extra, "visible", G_BINDING_SYNC_CREATE);
}
