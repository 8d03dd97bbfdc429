/* bench-show PUPILS: a teacher shows moves to that many pupils on loopback. The pupils are one
 * other process, which reads the same clock. A delay runs from the teacher's move to a pupil's
 * client having read it. */

#include <stdlib.h>

#include "../home.h"
#include "class/teach-lectern.h"
#include "class/upload.h"
#include "computer.h"

#define N_MOVES 50
#define PAUSE 200 /* milliseconds between moves */

static GArray *arrivals; /* of gint64, two for each: the move's number and the time */

static void
shown_cb (ChessRoomClient *client)
{
  const ChessSlide *slide = chess_room_client_get_slide (client);
  gint64 arrival[2] = { 0, g_get_monotonic_time () };

  if (slide == NULL || slide->last_move == CHESS_NO_MOVE)
    return;

  arrival[0] = 2 * slide->setup.move_number + slide->setup.turn - 3;
  g_array_append_vals (arrivals, arrival, 2);
}

/* Prints the arrivals once the room has closed. */
static void
attend (const char *text, int n_pupils)
{
  g_autoptr (GPtrArray) clients = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) uploads = g_ptr_array_new_with_free_func (g_object_unref);
  ChessInvitation invitation;

  arrivals = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_assert_true (chess_invitation_parse (&invitation, text, NULL));
  for (int i = 0; i < n_pupils; i++)
    {
      ChessRoomClient *client = visit (&invitation, "Pupil", NULL);

      g_signal_connect (client, "shown", G_CALLBACK (shown_cb), NULL);
      g_ptr_array_add (clients, client);
      g_ptr_array_add (uploads,
                       chess_upload_new (client, chess_room_client_get_token (client), "en"));
    }
  for (int i = 0; i < n_pupils; i++)
    while (STATE (clients->pdata[i]) != CHESS_ROOM_ENDED)
      g_main_context_iteration (NULL, TRUE);
  for (guint i = 0; i < arrivals->len; i++)
    g_print ("%s%" G_GINT64_FORMAT, i > 0 ? " " : "", g_array_index (arrivals, gint64, i));
  g_array_unref (arrivals);
}

static void
wake_cb (gpointer awake)
{
  *(gboolean *) awake = TRUE;
}

static void
pause_for (guint milliseconds)
{
  gboolean awake = FALSE;

  g_timeout_add_once (milliseconds, wake_cb, &awake);
  while (!awake)
    g_main_context_iteration (NULL, TRUE);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns whether every move reached everyone. */
static gboolean
report (const char *output, const gint64 *sent, guint n_pupils)
{
  g_auto (GStrv) words = g_strsplit (output, " ", -1);
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));

  for (char **word = words; *word != NULL; word += 2)
    {
      double delay =
          (double) (strtoll (word[1], NULL, 10) - sent[strtol (word[0], NULL, 10)]) / 1000;

      g_array_append_val (delays, delay);
    }
  g_assert_cmpuint (delays->len, >, 0);
  g_array_sort (delays, compare);
  g_print ("%u pupils: %u of %u delivered, median %.1f ms, 99%% within %.1f ms\n", n_pupils,
           delays->len, n_pupils * N_MOVES, g_array_index (delays, double, delays->len / 2),
           g_array_index (delays, double, delays->len * 99 / 100));
  return delays->len == n_pupils * N_MOVES;
}

static gboolean
teach (const char *program, const char *pupils)
{
  g_autoptr (Computer) teacher = computer_new ("Teacher");
  ChessClass *class = chess_meeting_get_class (computer_teach (teacher));
  ChessLectern *lectern = chess_lectern_of (SESSION (teacher), teacher->model);
  g_autofree char *invitation = chess_room_session_dup_invitation (SESSION (teacher));
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, pupils, invitation, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *output = NULL;
  gint64 sent[N_MOVES];

  while (N_PUPILS (class) < strtoul (pupils, NULL, 10))
    pause_for (PAUSE);
  chess_lectern_show_start (lectern);
  pause_for (10 * PAUSE);
  for (int i = 0; i < N_MOVES; i++)
    {
      ChessMoveList list;

      chess_setup_list_moves (&chess_lectern_get_slide (lectern)->setup, &list);
      sent[i] = g_get_monotonic_time ();
      chess_lectern_play (lectern, list.moves[g_rand_int_range (random, 0, list.count)]);
      pause_for (PAUSE);
    }

  chess_room_session_leave (SESSION (teacher));
  g_assert_true (g_subprocess_communicate_utf8 (child, NULL, NULL, &output, NULL, NULL));
  return report (output, sent, N_PUPILS (class));
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, >=, 2);
  if (argc == 3)
    {
      attend (argv[2], (int) strtol (argv[1], NULL, 10));
      return 0;
    }

  g_setenv ("FICHEALL_ROOM_ADDRESS", "127.0.0.1", TRUE);
  home_init ();
  return !teach (argv[0], argv[1]);
}
