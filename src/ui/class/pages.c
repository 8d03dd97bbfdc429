#include "ui/class/pages.h"

#include <glib/gi18n.h>

#include "ui/class/homework-page.h"
#include "ui/class/meeting-page.h"
#include "ui/class/pupils-page.h"
#include "ui/class/teach-page.h"
#include "ui/class/tournament-page.h"
#include "ui/nearby/room-toasts.h"

static void
claimed_cb (ChessMeeting *meeting, ChessPupil *pupil)
{
  /* Translators: %s is a pupil's name. "Pupils" is a page of the Class screen. */
  g_autofree char *text = g_strdup_printf (_ ("Is that %s, on another computer? Answer in Pupils."),
                                           chess_pupil_get_name (pupil));

  chess_room_toasts_show (text);
}

static void
announce_claims (ChessSchool *school, ChessMeeting *meeting)
{
  g_signal_connect (meeting, "claimed", G_CALLBACK (claimed_cb), NULL);
}

const ChessClassPage chess_class_pages[] = {
  { "pupils", N_ ("Pupils"), "ficheall-people-symbolic", chess_pupils_page_new, NULL,
    announce_claims },
  { "teach", N_ ("Teach"), "ficheall-teach-symbolic", chess_teach_page_new },
  { "tournament", N_ ("Tournament"), "ficheall-trophy-symbolic",
    chess_tournament_page_new_for_teacher, chess_tournament_page_new_for_pupil,
    chess_tournament_serve_teacher, chess_tournament_serve_pupil },
  { "homework", N_ ("Homework"), "ficheall-learn-symbolic", chess_homework_page_new, NULL,
    chess_homework_serve_teacher, chess_homework_serve_pupil },
  { "room", N_ ("Room"), "ficheall-nearby-symbolic", chess_meeting_page_new_for_teacher,
    chess_meeting_page_new_for_pupil },
  { NULL },
};

static void
meeting_added_cb (ChessSchool *school, ChessMeeting *meeting)
{
  for (const ChessClassPage *page = chess_class_pages; page->name != NULL; page++)
    if (page->serve_teacher != NULL)
      page->serve_teacher (school, meeting);
}

static void
enrolment_added_cb (ChessSchool *school, ChessEnrolment *enrolment)
{
  for (const ChessClassPage *page = chess_class_pages; page->name != NULL; page++)
    if (page->serve_pupil != NULL)
      page->serve_pupil (school, enrolment);
}

void
chess_class_pages_serve (ChessSchool *school)
{
  g_signal_connect (school, "meeting-added", G_CALLBACK (meeting_added_cb), NULL);
  g_signal_connect (school, "enrolment-added", G_CALLBACK (enrolment_added_cb), NULL);
}
