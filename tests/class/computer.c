#include "computer.h"

void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

GAsyncResult *
await (GAsyncResult **place)
{
  WAIT_FOR (*place != NULL);
  return *place;
}

Computer *
computer_new (const char *name)
{
  Computer *self = g_new0 (Computer, 1);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, "ficheall.db", NULL);
  g_autoptr (GAsyncResult) result = NULL;

  self->model = chess_model_new (path);
  chess_model_load_async (self->model, keep_result_cb, &result);
  chess_model_load_finish (self->model, await (&result));
  chess_learner_set_name (LEARNER (self), name);
  self->rooms = chess_room_manager_new (self->model);
  self->school = chess_school_new (self->model, self->rooms);
  chess_school_load (self->school);
  WAIT_FOR (chess_school_is_loaded (self->school));
  return self;
}

static void
wait_until_gone (const gpointer *weak)
{
  WAIT_FOR (*weak == NULL);
}

void
computer_free (Computer *self)
{
  gpointer school = self->school, session = SESSION (self);

  g_object_add_weak_pointer (school, &school);
  g_object_add_weak_pointer (session, &session);
  chess_room_manager_shut_down (self->rooms);
  chess_school_flush (self->school);
  g_object_unref (self->school);
  g_object_unref (self->rooms);
  wait_until_gone (&school);
  wait_until_gone (&session);
  chess_model_close (self->model);
  g_object_unref (self->model);
  g_free (self);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

ChessMeeting *
computer_teach (Computer *self)
{
  ChessMeeting *meeting = peek_item (chess_school_get_meetings (self->school), 0);

  if (meeting == NULL)
    meeting = chess_school_add_class (self->school, "Club");
  chess_meeting_open (meeting, SESSION (self));
  WAIT_FOR (CLIENT (self) != NULL && STATE (CLIENT (self)) == CHESS_ROOM_INSIDE);
  settle (CLIENT (self));
  return meeting;
}

ChessInvitation
computer_get_invitation (Computer *self)
{
  g_autofree char *text = chess_room_session_dup_invitation (SESSION (self));
  ChessInvitation invitation;

  g_assert_true (chess_invitation_parse (&invitation, text, NULL));
  return invitation;
}

void
computer_attempt (Computer *self, const char *skills, ChessAttemptResult result)
{
  g_autofree char *item = g_uuid_string_random ();

  chess_learner_record_attempt (LEARNER (self), &(ChessAttempt){ .kind = CHESS_ATTEMPT_PUZZLE,
                                                                 .item = item,
                                                                 .skills = skills,
                                                                 .wrong_moves = "e2e5",
                                                                 .result = result,
                                                                 .slips = 1,
                                                                 .rating = 800 });
}

char *
print_attempt (int number, const char *skills, const char *result, gint64 time)
{
  return g_strdup_printf (
      "attempt\t%08x-0000-4000-8000-000000000000\tpuzzle\t%08x\t%s\t%s\te2e4\t1\t0\t0\t0\t12000\t%" G_GINT64_FORMAT
      "\tmixed\t900\t0\t;",
      number, number, skills, result, time);
}
