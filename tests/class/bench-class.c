/* bench-class PUPILS ATTEMPTS: that many pupils, with that many attempts each, join a class on
 * loopback at once; then they meet again, with ten more each. The pupils are a process of their
 * own.
 */

#include <stdlib.h>
#include <time.h>

#include "../home.h"
#include "class/report.h"
#include "class/upload.h"
#include "computer.h"

#define NEW_ATTEMPTS 10

typedef struct
{
  ChessRoomClient *client;
  GPtrArray *entries;
  ChessUpload *upload;
  guint n_batches;
} Pupil;

/* The longest gap between beats, by the clock and in this thread's own processor time. */
static struct
{
  clockid_t clock;
  double last, longest;
} stalls[] = { { CLOCK_MONOTONIC }, { CLOCK_THREAD_CPUTIME_ID } };

static void
state_cb (Pupil *pupil)
{
  if (STATE (pupil->client) != CHESS_ROOM_INSIDE)
    return;

  g_assert_null (pupil->upload);
  pupil->upload =
      chess_upload_new (pupil->client, chess_room_client_get_token (pupil->client), "en");
  chess_upload_set_entries (pupil->upload, pupil->entries);
}

static void
stored_cb (Pupil *pupil)
{
  pupil->n_batches++;
}

/* Prints the count of batches sent once the room has closed. */
static void
attend (const char *text, int n_pupils, int n_attempts)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  g_autofree Pupil *pupils = g_new0 (Pupil, n_pupils);
  ChessInvitation invitation;
  guint sent = 0;

  g_assert_true (chess_invitation_parse (&invitation, text, NULL));
  for (int i = 0; i < n_attempts; i++)
    g_ptr_array_add (entries,
                     print_attempt (i, chess_skill_to_string (1 + i % (CHESS_N_SKILLS - 1)),
                                    i % 4 ? "solved" : "failed", 1700000000 + 60L * i));
  for (int i = 0; i < n_pupils; i++)
    {
      g_autofree char *token = g_strdup_printf ("%032d", i);

      pupils[i] = (Pupil){ chess_room_client_new (&invitation, "Pupil", token, NULL), entries };
      g_signal_connect_swapped (pupils[i].client, "notify::state", G_CALLBACK (state_cb),
                                &pupils[i]);
      g_signal_connect_swapped (pupils[i].client, "received::stored", G_CALLBACK (stored_cb),
                                &pupils[i]);
    }
  for (int i = 0; i < n_pupils; i++)
    {
      while (STATE (pupils[i].client) != CHESS_ROOM_ENDED)
        g_main_context_iteration (NULL, TRUE);
      sent += pupils[i].n_batches;
      g_object_unref (pupils[i].upload);
      g_object_unref (pupils[i].client);
    }
  g_print ("%u", sent);
}

static gboolean
beat_cb (gpointer first)
{
  for (gsize i = 0; i < G_N_ELEMENTS (stalls); i++)
    {
      struct timespec time;
      double now;

      clock_gettime (stalls[i].clock, &time);
      now = (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
      stalls[i].longest = first != NULL ? 0 : MAX (stalls[i].longest, now - stalls[i].last);
      stalls[i].last = now;
    }
  return G_SOURCE_CONTINUE;
}

static void
fill_row_cb (ChessPupil *pupil)
{
  chess_report_of (pupil);
}

static void
arrived_cb (ChessMeeting *meeting, ChessPupil *pupil)
{
  g_signal_connect (pupil, "work-changed", G_CALLBACK (fill_row_cb), NULL);
}

static gboolean
is_whole (ChessClass *class, guint n_pupils, guint n_attempts)
{
  for (guint i = 0; i < n_pupils; i++)
    if (PUPIL (class, i) == NULL || N_ATTEMPTS (PUPIL (class, i)) < n_attempts)
      return FALSE;
  return TRUE;
}

/* Returns how many batches were sent. */
static guint
meet (const char *program, const char *pupils, guint n_attempts)
{
  g_autoptr (Computer) teacher = computer_new ("Teacher");
  ChessMeeting *meeting = computer_teach (teacher);
  g_autofree char *invitation = chess_room_session_dup_invitation (SESSION (teacher));
  g_autofree char *attempts = g_strdup_printf ("%u", n_attempts);
  g_autofree char *sent = NULL;
  g_autoptr (GSubprocess) child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program,
                                                    pupils, attempts, invitation, NULL);
  gint64 start = g_get_monotonic_time ();
  guint beat_id = g_timeout_add (1, beat_cb, NULL);
  double work;

  beat_cb (GINT_TO_POINTER (TRUE));
  work = stalls[1].last;
  g_signal_connect (meeting, "arrived", G_CALLBACK (arrived_cb), NULL);
  while (!is_whole (chess_meeting_get_class (meeting), strtoul (pupils, NULL, 10), n_attempts))
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (beat_id);
  g_print (
      "%s pupils with %u attempts: in the table after %.2f s (%.2f s of work), longest stall %.0f ms (%.0f ms of work)",
      pupils, n_attempts, (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC,
      (stalls[1].last - work) / 1000, stalls[0].longest, stalls[1].longest);

  chess_room_session_leave (SESSION (teacher));
  g_assert_true (g_subprocess_communicate_utf8 (child, NULL, NULL, &sent, NULL, NULL));
  g_print (", %s batches sent\n", sent);
  return strtoul (sent, NULL, 10);
}

int
main (int argc, char **argv)
{
  guint n_pupils, n_attempts;

  g_assert_cmpint (argc, >=, 3);
  n_pupils = strtoul (argv[1], NULL, 10);
  n_attempts = strtoul (argv[2], NULL, 10);
  if (argc == 4)
    {
      attend (argv[3], n_pupils, n_attempts);
      return 0;
    }

  g_setenv ("FICHEALL_ROOM_ADDRESS", "127.0.0.1", TRUE);
  home_init ();
  meet (argv[0], argv[1], n_attempts);
  return meet (argv[0], argv[1], n_attempts + NEW_ATTEMPTS) != n_pupils;
}
