#include "ui/class/class-view.h"

#include <glib/gi18n.h>

#include "ui/class/pages.h"
#include "ui/class/tournament-page.h"

/* Kept on the meeting or the enrolment, so that coming back from a game shows the same page. */
#define PAGE_KEY "chess-class-page"

struct _ChessClassView
{
  GtkBox parent_instance;

  AdwViewStack *pages;

  ChessSchool *school;
  GObject *subject; /* a ChessMeeting or a ChessEnrolment */
  int n_rounds;     /* that a pupil has been shown */
};

G_DEFINE_FINAL_TYPE (ChessClassView, chess_class_view, GTK_TYPE_BOX)

static void
page_changed_cb (ChessClassView *self)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_visible_child (self->pages));
  const ChessClassPage *page =
      holder != NULL ? g_object_get_data (G_OBJECT (holder), PAGE_KEY) : NULL;

  if (page == NULL || self->subject == NULL)
    return;

  g_object_set_data (self->subject, PAGE_KEY, (gpointer) page->name);
  if (adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (
        holder, CHESS_IS_MEETING (self->subject)
                    ? page->create_for_teacher (self->school, CHESS_MEETING (self->subject))
                    : page->create_for_pupil (self->school, CHESS_ENROLMENT (self->subject)));
}

static void
page_action (GtkWidget *widget, const char *action, GVariant *name)
{
  adw_view_stack_set_visible_child_name (CHESS_CLASS_VIEW (widget)->pages,
                                         g_variant_get_string (name, NULL));
}

/* A pupil must learn where to sit as each round starts. */
static void
bulletin_changed_cb (ChessClassView *self, ChessBulletin *bulletin)
{
  g_autofree char *headline = chess_bulletin_dup_headline (bulletin);

  if (self->subject != NULL && headline != NULL &&
      chess_bulletin_count_rounds (bulletin) > self->n_rounds)
    adw_view_stack_set_visible_child_name (self->pages, "tournament");
  self->n_rounds = chess_bulletin_count_rounds (bulletin);
}

static void
chess_class_view_dispose (GObject *object)
{
  ChessClassView *self = CHESS_CLASS_VIEW (object);

  g_clear_object (&self->subject);
  g_clear_object (&self->school);

  G_OBJECT_CLASS (chess_class_view_parent_class)->dispose (object);
}

static void
chess_class_view_class_init (ChessClassViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_class_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "classview");
  gtk_widget_class_install_action (widget_class, "class.page", "s", page_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/class/class-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessClassView, pages);
  gtk_widget_class_bind_template_callback (widget_class, page_changed_cb);
}

static void
chess_class_view_init (ChessClassView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create (ChessSchool *school, gpointer subject)
{
  ChessClassView *self = g_object_new (CHESS_TYPE_CLASS_VIEW, NULL);
  const char *last = g_object_get_data (subject, PAGE_KEY);

  for (const ChessClassPage *page = chess_class_pages; page->name != NULL; page++)
    if (CHESS_IS_MEETING (subject) ? page->create_for_teacher != NULL
                                   : page->create_for_pupil != NULL)
      {
        GtkWidget *holder = adw_bin_new ();

        g_object_set_data (G_OBJECT (holder), PAGE_KEY, (gpointer) page);
        adw_view_stack_add_titled_with_icon (self->pages, holder, page->name, _ (page->title),
                                             page->icon_name);
      }
  if (last == NULL && CHESS_IS_ENROLMENT (subject))
    last = "room";
  if (last != NULL)
    adw_view_stack_set_visible_child_name (self->pages, last);

  self->school = g_object_ref (school);
  self->subject = g_object_ref (subject);
  page_changed_cb (self);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_class_view_new_for_teacher (ChessSchool *school, ChessMeeting *meeting)
{
  return create (school, meeting);
}

GtkWidget *
chess_class_view_new_for_pupil (ChessSchool *school, ChessEnrolment *enrolment)
{
  GtkWidget *self = create (school, enrolment);
  ChessBulletin *bulletin = chess_tournament_get_bulletin (enrolment);

  CHESS_CLASS_VIEW (self)->n_rounds = chess_bulletin_count_rounds (bulletin);
  g_signal_connect_object (bulletin, "changed", G_CALLBACK (bulletin_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
