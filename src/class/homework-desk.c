#include "class/homework-desk.h"

#include <glib/gi18n.h>

#include "class/homework-protocol.h"
#include "model/homework.h"
#include "room/saver.h"

#define MEETING_KEY "chess-homework-desk"

struct _ChessHomeworkDesk
{
  GObject parent_instance;

  ChessMeeting *meeting; /* weak */
  ChessClass *class;
  ChessSaver *saver;
  GListStore *assignments;

  gboolean loaded, damaged;
  gboolean in_use; /* until then, pupils are left with what they have */
};

G_DEFINE_FINAL_TYPE (ChessHomeworkDesk, chess_homework_desk, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (ChessHomeworkDesk *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Oldest first. With no @pupil, everyone's. */
static GPtrArray *
list_assignments (ChessHomeworkDesk *self, ChessPupil *pupil)
{
  GListModel *model = G_LIST_MODEL (self->assignments);
  GPtrArray *list = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = g_list_model_get_n_items (model); i > 0; i--)
    {
      g_autoptr (ChessAssignment) assignment = g_list_model_get_item (model, i - 1);

      if (pupil == NULL || chess_assignment_is_for (assignment, chess_pupil_get_id (pupil)))
        g_ptr_array_add (list, g_steal_pointer (&assignment));
    }

  return list;
}

static void
save (ChessHomeworkDesk *self)
{
  g_autoptr (GPtrArray) all = list_assignments (self, NULL);

  if (self->loaded && self->in_use)
    chess_saver_write (self->saver, chess_assignments_print (all, FALSE));
  emit_changed (self);
}

static void
hand_out (ChessHomeworkDesk *self, ChessPupil *pupil)
{
  g_autoptr (GPtrArray) theirs = NULL;
  g_autofree char *text = NULL;

  if (!self->loaded || !self->in_use || self->meeting == NULL)
    return;

  theirs = list_assignments (self, pupil);
  text = chess_assignments_print (theirs, TRUE);
  chess_meeting_send (self->meeting, pupil, CHESS_PACKET (ChessHomeworkPacket, .text = text));
}

static void
hand_out_to_all (ChessHomeworkDesk *self)
{
  GListModel *pupils = chess_class_get_pupils (self->class);

  for (guint i = 0; i < g_list_model_get_n_items (pupils); i++)
    {
      g_autoptr (ChessPupil) pupil = g_list_model_get_item (pupils, i);

      if (chess_pupil_is_present (pupil))
        hand_out (self, pupil);
    }
}

static void
loaded_cb (GObject *saver, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessHomeworkDesk) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = chess_saver_load_finish (CHESS_SAVER (saver), result, &error);
  g_autoptr (GPtrArray) stored = text != NULL ? chess_assignments_parse (text) : NULL;
  guint n_new = g_list_model_get_n_items (G_LIST_MODEL (self->assignments));

  self->loaded = TRUE;
  self->in_use |= stored != NULL;
  self->damaged = error != NULL || (text != NULL && stored == NULL);
  if (self->damaged)
    chess_saver_set_aside (self->saver);

  for (guint i = 0; stored != NULL && i < stored->len; i++)
    g_list_store_insert (self->assignments, n_new, stored->pdata[i]);
  if (n_new > 0)
    save (self);

  emit_changed (self);
  hand_out_to_all (self);
}

static void
held_cb (ChessHomeworkDesk *self, ChessPupil *pupil, const ChessHomeworkHeldPacket *packet)
{
  g_autoptr (GPtrArray) all = list_assignments (self, NULL);

  if (chess_homework_apply_receipt (all, chess_pupil_get_id (pupil), packet->lines))
    save (self);
}

static void
pupil_removed_cb (ChessHomeworkDesk *self, ChessPupil *pupil)
{
  g_autoptr (GPtrArray) all = list_assignments (self, NULL);

  for (guint i = 0; i < all->len; i++)
    chess_assignment_forget_pupil (all->pdata[i], chess_pupil_get_id (pupil));
  save (self);
}

static void
pupils_changed_cb (ChessHomeworkDesk *self, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (ChessPupil) pupil =
          g_list_model_get_item (chess_class_get_pupils (self->class), i);

      /* Sorting adds the same pupils again. */
      g_signal_handlers_disconnect_by_func (pupil, emit_changed, self);
      g_signal_connect_object (pupil, "work-changed", G_CALLBACK (emit_changed), self,
                               G_CONNECT_SWAPPED);
    }

  emit_changed (self);
}

static void
chess_homework_desk_finalize (GObject *object)
{
  ChessHomeworkDesk *self = CHESS_HOMEWORK_DESK (object);

  g_clear_weak_pointer (&self->meeting);
  g_object_unref (self->class);
  g_object_unref (self->saver);
  g_object_unref (self->assignments);

  G_OBJECT_CLASS (chess_homework_desk_parent_class)->finalize (object);
}

static void
chess_homework_desk_class_init (ChessHomeworkDeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_homework_desk_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_HOMEWORK_DESK, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_homework_desk_init (ChessHomeworkDesk *self)
{
  self->assignments = g_list_store_new (CHESS_TYPE_ASSIGNMENT);
}

static void
follow (gpointer subject, const char *signal, GCallback handler, gpointer follower)
{
  g_signal_connect_object (subject, signal, handler, follower, G_CONNECT_SWAPPED);
}

ChessHomeworkDesk *
chess_homework_desk_get_for_meeting (ChessMeeting *meeting)
{
  ChessHomeworkDesk *self = g_object_get_data (G_OBJECT (meeting), MEETING_KEY);
  ChessClass *class = chess_meeting_get_class (meeting);
  GListModel *pupils = chess_class_get_pupils (class);
  g_autofree char *path = NULL;

  if (self != NULL)
    return self;

  self = g_object_new (CHESS_TYPE_HOMEWORK_DESK, NULL);
  path = g_build_filename (chess_class_get_folder (class), CHESS_HOMEWORK_FILE, NULL);
  g_set_weak_pointer (&self->meeting, meeting);
  self->class = g_object_ref (class);
  self->saver = chess_saver_new (path);
  chess_saver_group_add (chess_class_get_savers (class), self->saver);
  g_object_set_data_full (G_OBJECT (meeting), MEETING_KEY, self, g_object_unref);

  follow (meeting, "arrived", G_CALLBACK (hand_out), self);
  follow (meeting, "received::homework-held", G_CALLBACK (held_cb), self);
  follow (class, "pupil-removed", G_CALLBACK (pupil_removed_cb), self);
  follow (pupils, "items-changed", G_CALLBACK (pupils_changed_cb), self);
  follow (self->saver, "finished", G_CALLBACK (emit_changed), self);

  pupils_changed_cb (self, 0, 0, g_list_model_get_n_items (pupils));
  chess_saver_load_async (self->saver, NULL, loaded_cb, g_object_ref (self));
  return self;
}

ChessClass *
chess_homework_desk_get_class (ChessHomeworkDesk *self)
{
  return self->class;
}

GListModel *
chess_homework_desk_get_assignments (ChessHomeworkDesk *self)
{
  return G_LIST_MODEL (self->assignments);
}

const char *
chess_homework_desk_get_trouble (ChessHomeworkDesk *self)
{
  if (chess_saver_get_errno (self->saver) != 0)
    return _ ("The homework could not be saved. Check that the disk is not full.");

  return self->damaged && !self->in_use
             ? _ ("The list of homework could not be read. Please set it again.")
             : NULL;
}

gboolean
chess_homework_desk_add (ChessHomeworkDesk *self, ChessAssignment *assignment, GError **error)
{
  g_autoptr (GPtrArray) all = list_assignments (self, NULL);
  g_autofree char *text = NULL;

  g_ptr_array_add (all, g_object_ref (assignment));
  text = chess_assignments_print (all, TRUE);
  if (chess_assignment_get_tasks (assignment)->len > CHESS_ASSIGNMENT_MAX_TASKS ||
      all->len > CHESS_HOMEWORK_MAX_ASSIGNMENTS || strlen (text) > CHESS_HOMEWORK_MAX_BYTES)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
          _ ("That is too much homework. Choose less, or remove some that is old."));
      return FALSE;
    }

  self->in_use = TRUE;
  g_list_store_insert (self->assignments, 0, assignment);
  save (self);
  hand_out_to_all (self);
  return TRUE;
}

void
chess_homework_desk_remove (ChessHomeworkDesk *self, ChessAssignment *assignment)
{
  guint position;

  if (!g_list_store_find (self->assignments, assignment, &position))
    return;

  g_list_store_remove (self->assignments, position);
  save (self);
  hand_out_to_all (self);
}

GPtrArray *
chess_homework_desk_list_pupils (ChessHomeworkDesk *self, ChessAssignment *assignment)
{
  GListModel *pupils = chess_class_get_pupils (self->class);
  GPtrArray *list = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (pupils); i++)
    {
      g_autoptr (ChessPupil) pupil = g_list_model_get_item (pupils, i);

      if (chess_assignment_is_for (assignment, chess_pupil_get_id (pupil)))
        g_ptr_array_add (list, g_steal_pointer (&pupil));
    }

  return list;
}
