#include "class/homework-inbox.h"

#include "class/homework-protocol.h"
#include "model/homework.h"
#include "room/saver.h"

#define ENROLMENT_KEY "chess-homework-inbox"

typedef struct
{
  ChessEnrolment *enrolment; /* owns the inbox */
  ChessSaver *saver;
  GCancellable *cancellable;
  GPtrArray *arrived; /* of ChessAssignment, while the earlier ones are read */
  char *receipt;      /* for what was written last */
} Inbox;

static void
read_back_cb (GObject *saver, GAsyncResult *result, gpointer data)
{
  g_autofree char *text = chess_saver_load_finish (CHESS_SAVER (saver), result, NULL);
  Inbox *self = data;

  /* There is no text once it is cancelled, either. */
  if (text == NULL || chess_saver_get_errno (self->saver) != 0)
    return;

  chess_homework_reload (chess_enrolment_get_learner (self->enrolment));
  chess_enrolment_send (self->enrolment,
                        CHESS_PACKET (ChessHomeworkHeldPacket, .lines = self->receipt));
}

static void
loaded_cb (GObject *saver, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = chess_saver_load_finish (CHESS_SAVER (saver), result, &error);
  g_autoptr (GPtrArray) earlier = text != NULL ? chess_assignments_parse (text) : NULL;
  g_autoptr (GPtrArray) arrived = NULL;
  Inbox *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  arrived = g_steal_pointer (&self->arrived);
  for (guint i = 0; i < arrived->len; i++)
    {
      const char *id = chess_assignment_get_id (arrived->pdata[i]);
      ChessAssignment *known = earlier != NULL ? chess_assignments_find (earlier, id) : NULL;

      chess_assignment_set_received (
          arrived->pdata[i], CHESS_ASSIGNMENT_HOLDER,
          known != NULL ? chess_assignment_get_received (known, CHESS_ASSIGNMENT_HOLDER)
                        : g_get_real_time () / G_USEC_PER_SEC);
    }

  g_free (self->receipt);
  self->receipt = chess_homework_print_receipt (arrived);
  chess_saver_write (self->saver, chess_assignments_print (arrived, FALSE));
  chess_saver_load_async (self->saver, self->cancellable, read_back_cb, self);
}

static void
received_cb (Inbox *self, const ChessHomeworkPacket *packet)
{
  GPtrArray *arrived = strlen (packet->text) <= CHESS_HOMEWORK_MAX_BYTES
                           ? chess_assignments_parse (packet->text)
                           : NULL;

  if (arrived == NULL)
    {
      g_debug ("The teacher's homework cannot be read");
      return;
    }

  if (self->arrived != NULL)
    g_ptr_array_unref (self->arrived);
  else
    chess_saver_load_async (self->saver, self->cancellable, loaded_cb, self);
  self->arrived = arrived;
}

static void
inbox_free (gpointer data)
{
  Inbox *self = data;

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_object_unref (self->saver);
  g_clear_pointer (&self->arrived, g_ptr_array_unref);
  g_free (self->receipt);
  g_free (self);
}

void
chess_homework_inbox_serve (ChessEnrolment *enrolment)
{
  g_autofree char *path =
      g_build_filename (chess_enrolment_get_folder (enrolment), CHESS_HOMEWORK_FILE, NULL);
  Inbox *self = g_new0 (Inbox, 1);

  self->enrolment = enrolment;
  self->saver = chess_saver_new (path);
  chess_saver_group_add (chess_enrolment_get_savers (enrolment), self->saver);
  self->cancellable = g_cancellable_new ();
  g_object_set_data_full (G_OBJECT (enrolment), ENROLMENT_KEY, self, inbox_free);
  g_signal_connect_swapped (enrolment, "received::homework", G_CALLBACK (received_cb), self);
}
