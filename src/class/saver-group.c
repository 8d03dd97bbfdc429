#include "class/saver-group.h"

#include "base/folders.h"

struct _ChessSaverGroup
{
  GObject parent_instance;

  char *folder;
  GPtrArray *savers; /* fixed once it is closed, when a worker reads it */
  gboolean closed;
  gboolean removing; /* atomic */
};

G_DEFINE_FINAL_TYPE (ChessSaverGroup, chess_saver_group, G_TYPE_OBJECT)

static void
chess_saver_group_finalize (GObject *object)
{
  ChessSaverGroup *self = CHESS_SAVER_GROUP (object);

  g_ptr_array_unref (self->savers);
  g_free (self->folder);

  G_OBJECT_CLASS (chess_saver_group_parent_class)->finalize (object);
}

static void
chess_saver_group_class_init (ChessSaverGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_saver_group_finalize;
}

static void
chess_saver_group_init (ChessSaverGroup *self)
{
  self->savers = g_ptr_array_new_with_free_func (g_object_unref);
}

ChessSaverGroup *
chess_saver_group_new (const char *folder)
{
  ChessSaverGroup *self = g_object_new (CHESS_TYPE_SAVER_GROUP, NULL);

  self->folder = g_strdup (folder);
  return self;
}

void
chess_saver_group_add (ChessSaverGroup *self, ChessSaver *saver)
{
  if (self->closed)
    chess_saver_close (saver);
  else
    g_ptr_array_add (self->savers, g_object_ref (saver));
}

static void
remove_worker (GTask *task, gpointer self, gpointer unused, GCancellable *cancellable)
{
  chess_saver_group_flush (self);
  g_task_return_boolean (task, TRUE);
}

void
chess_saver_group_remove_async (ChessSaverGroup *self,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  self->closed = TRUE;
  for (guint i = 0; i < self->savers->len; i++)
    chess_saver_close (self->savers->pdata[i]);
  g_atomic_int_set (&self->removing, TRUE);
  g_task_set_source_tag (task, chess_saver_group_remove_async);
  g_task_run_in_thread (task, remove_worker);
}

gboolean
chess_saver_group_is_closed (ChessSaverGroup *self)
{
  return self->closed;
}

void
chess_saver_group_flush (ChessSaverGroup *self)
{
  for (guint i = 0; i < self->savers->len; i++)
    chess_saver_flush (self->savers->pdata[i]);
  if (g_atomic_int_get (&self->removing))
    chess_remove_tree (self->folder);
  g_atomic_int_set (&self->removing, FALSE);
}
