#include "ui/class/meeting-page.h"

#include <glib/gi18n.h>

#include "ui/nearby/room-page.h"
#include "ui/widgets/dialogs.h"

struct _ChessMeetingPage
{
  AdwBin parent_instance;

  GtkLabel *trouble, *heading, *advice;
  AdwBin *room;
  GtkWidget *outside, *forget;
  GtkButton *enter;

  ChessSchool *school;
  ChessMeeting *meeting; /* one of these two is NULL */
  ChessEnrolment *enrolment;
  ChessRoomSession *session;
};

G_DEFINE_FINAL_TYPE (ChessMeetingPage, chess_meeting_page, ADW_TYPE_BIN)

static gboolean
check_outside (GtkWidget *from, ChessSchool *school)
{
  if (chess_room_session_can_enter (chess_school_get_session (school)))
    return TRUE;

  chess_show_toast (from, _ ("You are in another room. Leave it first."));
  return FALSE;
}

void
chess_open_meeting (GtkWidget *from, ChessSchool *school, ChessMeeting *meeting)
{
  if (check_outside (from, school))
    chess_meeting_open (meeting, chess_school_get_session (school));
}

gboolean
chess_rejoin_class (GtkWidget *from, ChessSchool *school, ChessEnrolment *enrolment)
{
  ChessRoomClient *client = chess_room_session_get_client (chess_school_get_session (school));

  if (client != NULL && chess_enrolment_is_for (enrolment, client))
    return TRUE;
  if (!check_outside (from, school))
    return FALSE;

  chess_enrolment_join (enrolment);
  return TRUE;
}

static void
enter_cb (ChessMeetingPage *self)
{
  if (self->meeting != NULL)
    chess_open_meeting (GTK_WIDGET (self), self->school, self->meeting);
  else
    chess_rejoin_class (GTK_WIDGET (self), self->school, self->enrolment);
}

static void
forget_answered_cb (GtkWidget *widget, gboolean accepted)
{
  ChessMeetingPage *self = CHESS_MEETING_PAGE (widget);

  if (!accepted)
    return;

  chess_school_forget_enrolment (self->school, self->enrolment);
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
forget_cb (ChessMeetingPage *self)
{
  ChessQuestion question = { _ ("Forget This Class?"),
                             _ ("Your own work stays. To come back, you will have to knock."),
                             _ ("_Forget"), .destructive = TRUE };

  chess_ask (GTK_WIDGET (self), &question, forget_answered_cb);
}

static void
trouble_changed_cb (ChessMeetingPage *self)
{
  g_autofree char *trouble = NULL;

  g_object_get (self->session, "trouble", &trouble, NULL);
  gtk_label_set_label (self->trouble, trouble);
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), trouble != NULL);
}

/* The room may be that of a teacher who has since handed this computer to another learner. */
static void
client_changed_cb (ChessMeetingPage *self)
{
  ChessRoomSession *session =
      self->meeting != NULL ? chess_meeting_get_session (self->meeting) : self->session;
  ChessRoomClient *client = session != NULL ? chess_room_session_get_client (session) : NULL;
  gboolean inside =
      client != NULL && (self->meeting != NULL || chess_enrolment_is_for (self->enrolment, client));

  adw_bin_set_child (self->room, inside ? chess_room_page_new (session) : NULL);
  if (inside && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (adw_bin_get_child (self->room));
  gtk_widget_set_visible (self->outside, !inside);
}

static void
chess_meeting_page_dispose (GObject *object)
{
  ChessMeetingPage *self = CHESS_MEETING_PAGE (object);

  g_clear_object (&self->meeting);
  g_clear_object (&self->enrolment);
  g_clear_object (&self->session);
  g_clear_object (&self->school);

  G_OBJECT_CLASS (chess_meeting_page_parent_class)->dispose (object);
}

static void
chess_meeting_page_class_init (ChessMeetingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_meeting_page_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/meeting-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessMeetingPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, ChessMeetingPage, heading);
  gtk_widget_class_bind_template_child (widget_class, ChessMeetingPage, advice);
  gtk_widget_class_bind_template_child (widget_class, ChessMeetingPage, room);
  gtk_widget_class_bind_template_child (widget_class, ChessMeetingPage, outside);
  gtk_widget_class_bind_template_child (widget_class, ChessMeetingPage, forget);
  gtk_widget_class_bind_template_child (widget_class, ChessMeetingPage, enter);
  gtk_widget_class_bind_template_callback (widget_class, enter_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget_cb);
}

static void
chess_meeting_page_init (ChessMeetingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static ChessMeetingPage *
create (ChessSchool *school, ChessMeeting *meeting, ChessEnrolment *enrolment)
{
  ChessMeetingPage *self = g_object_new (CHESS_TYPE_MEETING_PAGE, NULL);

  self->school = g_object_ref (school);
  self->session = g_object_ref (chess_school_get_session (school));
  g_set_object (&self->meeting, meeting);
  g_set_object (&self->enrolment, enrolment);
  gtk_widget_set_visible (self->forget, enrolment != NULL);
  g_signal_connect_object (self->session, "notify::client", G_CALLBACK (client_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::trouble", G_CALLBACK (trouble_changed_cb), self,
                           G_CONNECT_SWAPPED);
  client_changed_cb (self);
  trouble_changed_cb (self);
  return self;
}

GtkWidget *
chess_meeting_page_new_for_teacher (ChessSchool *school, ChessMeeting *meeting)
{
  ChessMeetingPage *self = create (school, meeting, NULL);

  gtk_label_set_label (self->heading, _ ("The Room Is Closed"));
  gtk_label_set_label (
      self->advice,
      _ ("While it is open, pupils on this network can join and play, and their progress reaches you."));
  gtk_button_set_label (self->enter, _ ("Open the Room"));
  g_signal_connect_object (meeting, "notify::open", G_CALLBACK (client_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_meeting_page_new_for_pupil (ChessSchool *school, ChessEnrolment *enrolment)
{
  ChessMeetingPage *self = create (school, NULL, enrolment);

  g_object_bind_property (enrolment, "name", self->heading, "label", G_BINDING_SYNC_CREATE);
  gtk_label_set_label (
      self->advice,
      _ ("While you are in this room, the teacher can see your progress, your games and your chat."));
  gtk_button_set_label (self->enter, _ ("Rejoin"));
  return GTK_WIDGET (self);
}
