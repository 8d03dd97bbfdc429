/* Homework: from the teacher's desk to a pupil's Today, and its results back. */

#include "../home.h"
#include "class/homework-desk.h"
#include "class/homework-inbox.h"
#include "class/homework-protocol.h"
#include "computer.h"
#include "model/homework.h"
#include "model/plan.h"

#define MATE                                                                                       \
  "[lesson a]\ntitle: A; b\n[move m]\ntext: ទៅ\\n\nwhite: Kg1 Ra1\nblack: Kg8 f7-h7\ngoal: mate\n"
#define ID "11111111-1111-4111-8111-111111111111"
#define HEAD "[homework]\nversion=1\n[" ID "]\n"

#define ENROLMENT(computer)                                                                        \
  ((ChessEnrolment *) peek_item (chess_school_get_enrolments ((computer)->school), 0))
#define HELD(computer)                                                                             \
  chess_homework_get_assignments (chess_homework_get_for_learner (LEARNER (computer)))

static ChessAssignment *
create_assignment (void)
{
  ChessAssignment *assignment = chess_assignment_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (MATE, strlen (MATE));
  g_autoptr (ChessLessonFile) file = chess_lesson_file_new ("Mates.lesson", bytes, TRUE);

  chess_assignment_add_task (assignment, chess_homework_task_new_for_file (file));
  chess_assignment_add_task (assignment, chess_homework_task_new_for_puzzles (CHESS_SKILL_FORK, 1));
  return assignment;
}

static void
enrolment_added_cb (ChessSchool *school, ChessEnrolment *enrolment)
{
  chess_homework_inbox_serve (enrolment);
}

static Computer *
admit (Computer *teacher, const char *name)
{
  ChessInvitation place = computer_get_invitation (teacher);
  Computer *pupil = computer_new (name);

  g_signal_connect (pupil->school, "enrolment-added", G_CALLBACK (enrolment_added_cb), NULL);
  chess_room_session_join (SESSION (pupil), &place);
  WAIT_FOR (ENROLMENT (pupil) != NULL && get_boolean (ENROLMENT (pupil), "present"));
  return pupil;
}

static void
test_round_trip (void)
{
  Computer *teacher = computer_new ("Teacher");
  ChessMeeting *meeting = computer_teach (teacher);
  ChessHomeworkDesk *desk = chess_homework_desk_get_for_meeting (meeting);
  Computer *aoife = admit (teacher, "Aoife");
  g_autofree char *id =
      g_strdup (chess_pupil_get_id (PUPIL (chess_meeting_get_class (meeting), 0)));
  g_autoptr (ChessAssignment) hers = create_assignment (), everyones = chess_assignment_new ();
  g_autoptr (ChessAssignment) anothers = create_assignment ();
  g_autoptr (ChessPlan) plan = NULL;
  ChessAssignment *kept;
  ChessPupil *pupil;

  chess_assignment_add_pupil (anothers, "sok");
  chess_assignment_add_pupil (hers, id);
  chess_assignment_add_task (everyones, chess_homework_task_new_for_lesson ("rook"));
  g_assert_true (chess_homework_desk_add (desk, anothers, NULL));
  g_assert_true (chess_homework_desk_add (desk, hers, NULL));
  g_assert_true (chess_homework_desk_add (desk, everyones, NULL));
  WAIT_FOR (HELD (aoife)->len == 2 && chess_assignment_get_received (everyones, id) != 0);
  g_assert_true (chess_assignment_is_for (HELD (aoife)->pdata[0], "none of the others is named"));
  g_assert_null (chess_assignments_find (HELD (aoife), chess_assignment_get_id (anothers)));

  chess_room_session_leave (SESSION (teacher));
  WAIT_FOR (CLIENT (aoife) == NULL);
  computer_free (teacher);

  chess_learner_record_attempt (LEARNER (aoife),
                                &(ChessAttempt){ .item = "Mates.lesson:a/m", .stars = 3 });
  chess_learner_record_attempt (LEARNER (aoife),
                                &(ChessAttempt){ .kind = CHESS_ATTEMPT_PUZZLE,
                                                 .item = "p",
                                                 .skills = "fork",
                                                 .mode = CHESS_ATTEMPT_MODE_THEME });
  WAIT_FOR (chess_attempt_log_is_loaded (chess_learner_get_log (LEARNER (aoife))));
  plan = chess_plan_new_for_learner (LEARNER (aoife));
  g_assert_cmpstr (chess_task_get_kind_id (chess_plan_get_task (plan, 0)), ==, "lesson");
  g_assert_cmpstr (chess_task_get_id (chess_plan_get_task (plan, 0)), ==, "Mates.lesson");
  g_assert_cmpint (chess_plan_find_next (plan), ==, 2);
  for (guint i = 0; i < plan->tasks->len; i++)
    g_assert_cmpint (g_str_equal (chess_task_get_id (chess_plan_get_task (plan, i)), "rook"), ==,
                     i == 2);

  teacher = computer_new ("Teacher");
  desk = chess_homework_desk_get_for_meeting (computer_teach (teacher));
  pupil = chess_class_find_pupil (chess_homework_desk_get_class (desk), id);
  WAIT_FOR ((kept = peek_item (chess_homework_desk_get_assignments (desk), 1)) != NULL);
  g_assert_false (
      chess_assignment_is_finished (kept, id, chess_pupil_get_dossier (pupil).attempts));
  chess_enrolment_join (ENROLMENT (aoife));
  WAIT_FOR (chess_assignment_is_finished (kept, id, chess_pupil_get_dossier (pupil).attempts));

  chess_homework_desk_remove (desk, kept);
  WAIT_FOR (HELD (aoife)->len == 1);
  computer_free (aoife);
  computer_free (teacher);
  home_remove ();
}

/* Work from before it came does not count, and what was finished yesterday leaves Today. */
static void
test_times (void)
{
  static const gint64 day = 86400, received = 1800000000;
  g_autoptr (GPtrArray) all =
      chess_assignments_parse (HEAD "task-1=puzzles;pin;2\nreceived-self=1800000000");
  ChessAttempt pin = { .kind = CHESS_ATTEMPT_PUZZLE,
                       .skills = "pin",
                       .mode = CHESS_ATTEMPT_MODE_THEME };
  ChessAttempt tries[] = { pin, pin, pin, pin };
  g_autoptr (GPtrArray) attempts = g_ptr_array_new ();
  g_autoptr (GArray) today = NULL, tomorrow = NULL;
  ChessHomeworkResult result;

  for (int i = 0; i < 4; i++)
    {
      tries[i].item = (const char *[]){ "old", "a", "a", "b" }[i];
      tries[i].time = received + i - 1;
      tries[i].result = i == 1 ? CHESS_ATTEMPT_FAILED : CHESS_ATTEMPT_SOLVED;
      tries[i].slips = i == 1;
      g_ptr_array_add (attempts, &tries[i]);
    }

  result = chess_homework_task_mark (chess_assignment_get_tasks (all->pdata[0])->pdata[0], attempts,
                                     received, G_MAXINT64);
  g_assert_cmpint (result.solved, ==, 2);
  g_assert_cmpint (result.unaided, ==, 1);
  today = chess_plan_list_homework (all, attempts, received + 3);
  tomorrow = chess_plan_list_homework (all, attempts, received + 2 * day);
  g_assert_cmpuint (today->len, ==, 1);
  g_assert_cmpuint (tomorrow->len, ==, 0);
}

static void
test_faulty_tasks (void)
{
  static const char *const tasks[] = {
    "lesson;no-such-lesson",
    "puzzles;fork;0",
    "puzzles;fork;31",
    "puzzles;magic;3",
    "file;a.lesson;not a lesson",
    "file;../a;[lesson a]\\ntitle: A\\n[stars s]\\ntext: Go.\\nwhite: Ra1\\nstars: a5",
    "",
  };
  g_autoptr (GPtrArray) sound = chess_assignments_parse (
      HEAD "task-1=file;a;[lesson a]\\ntitle: A\\n[stars s]\\ntext: Go.\\nwhite: Ra1\\nstars: a5");

  g_assert_cmpuint (sound->len, ==, 1);
  g_assert_null (chess_assignments_parse ("[homework]\nversion=2\n"));
  for (gsize i = 0; i < G_N_ELEMENTS (tasks); i++)
    {
      g_autofree char *text = g_strconcat (HEAD "task-1=", tasks[i], NULL);
      g_autoptr (GPtrArray) all = chess_assignments_parse (text);

      g_assert_cmpuint (all->len, ==, 0);
    }
}

static void
receive (const GString *text, const GPtrArray *set)
{
  g_autoptr (ChessPacket) packet = chess_packet_parse (text->str, text->len);
  const ChessHomeworkPacket *homework = CHESS_PACKET_AS (ChessHomeworkPacket, packet);
  const ChessHomeworkHeldPacket *held = CHESS_PACKET_AS (ChessHomeworkHeldPacket, packet);
  g_autoptr (GPtrArray) all = homework != NULL ? chess_assignments_parse (homework->text) : NULL;
  g_autofree char *kept = all != NULL ? chess_assignments_print (all, FALSE) : NULL;
  g_autoptr (GPtrArray) again = kept != NULL ? chess_assignments_parse (kept) : NULL;

  if (held != NULL)
    chess_homework_apply_receipt (set, "stranger", held->lines);
  if (all != NULL)
    g_assert_true (again != NULL && again->len == all->len);
}

/* Whatever is taken can be kept and read again, and nobody signs for another's homework. */
static void
test_fuzz (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) set = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *text = NULL, *lines = NULL;

  g_ptr_array_add (set, create_assignment ());
  chess_assignment_add_pupil (set->pdata[0], "aoife");
  chess_assignment_set_received (set->pdata[0], CHESS_ASSIGNMENT_HOLDER, 12345);
  text = chess_assignments_print (set, FALSE);
  lines = chess_homework_print_receipt (set);

  for (int run = 0; run < (g_test_thorough () ? 500000 : 5000); run++)
    {
      g_autofree char *seed = chess_packet_print (
          run % 4 != 0 ? CHESS_PACKET (ChessHomeworkPacket, .text = text)
                       : CHESS_PACKET (ChessHomeworkHeldPacket, .lines = lines));
      g_autoptr (GString) mutant = g_string_new (seed);

      for (int i = g_rand_int_range (rand, 1, 4); i > 0; i--)
        {
          int at = g_rand_int_range (rand, 0, (int) mutant->len);
          const char *piece = seed + g_rand_int_range (rand, 0, (int) strlen (seed) - 8);

          if (g_rand_boolean (rand))
            g_string_insert_len (mutant, at, piece, g_rand_int_range (rand, 1, 9));
          else
            mutant->str[at] = (char) g_rand_int_range (rand, 1, 128);
        }
      receive (mutant, set);
    }

  g_assert_cmpint (chess_assignment_get_received (set->pdata[0], "stranger"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_setenv ("FICHEALL_ROOM_ADDRESS", "127.0.0.1", TRUE);
  home_init ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/homework/round-trip", test_round_trip);
  g_test_add_func ("/homework/times", test_times);
  g_test_add_func ("/homework/faulty-tasks", test_faulty_tasks);
  g_test_add_func ("/homework/fuzz", test_fuzz);
  return g_test_run ();
}
