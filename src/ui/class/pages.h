/* The pages of a class, in order, and what works behind each. */

#pragma once

#include <gtk/gtk.h>

#include "class/school.h"

G_BEGIN_DECLS

/* Any of the functions may be NULL. */
typedef struct
{
  const char *name;
  const char *title; /* not yet translated */
  const char *icon_name;

  GtkWidget *(*create_for_teacher) (ChessSchool *school, ChessMeeting *meeting);
  GtkWidget *(*create_for_pupil) (ChessSchool *school, ChessEnrolment *enrolment);

  /* Called once for each class, to start what must go on while no page is shown. */
  void (*serve_teacher) (ChessSchool *school, ChessMeeting *meeting);
  void (*serve_pupil) (ChessSchool *school, ChessEnrolment *enrolment);
} ChessClassPage;

/* Ends with { NULL }. */
extern const ChessClassPage chess_class_pages[];

void chess_class_pages_serve (ChessSchool *school);

G_END_DECLS
