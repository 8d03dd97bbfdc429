#include "room/saver.h"

#include <errno.h>
#include <glib/gstdio.h>

struct _ChessSaver
{
  char *path;
  GThreadPool *worker;
  int waiting; /* atomic: the writes that have not begun */
  int failure; /* atomic */
};

static int
write_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  if (*text == '\0')
    return g_remove (path) == 0 || errno == ENOENT ? 0 : errno;
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return errno;
  if (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    return 0;
  return error->code == G_FILE_ERROR_NOSPC   ? ENOSPC
         : error->code == G_FILE_ERROR_ACCES ? EACCES
                                             : EIO;
}

/* The saver itself stands for the job of setting the file aside. */
static void
work (gpointer job, gpointer data)
{
  ChessSaver *self = data;
  g_autofree char *text = job != self ? job : NULL;

  if (text == NULL)
    {
      g_autofree char *old = g_strconcat (self->path, ".old", NULL);

      g_atomic_int_set (&self->failure, g_rename (self->path, old) == 0 ? 0 : errno);
    }
  else if (g_atomic_int_dec_and_test (&self->waiting))
    g_atomic_int_set (&self->failure, write_file (self->path, text));
}

ChessSaver *
chess_saver_new (const char *path)
{
  ChessSaver *self = g_new0 (ChessSaver, 1);

  self->path = g_strdup (path);
  self->worker = g_thread_pool_new (work, self, 1, FALSE, NULL);
  return self;
}

void
chess_saver_free (ChessSaver *self)
{
  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_free (self->path);
  g_free (self);
}

void
chess_saver_write (ChessSaver *self, char *text)
{
  g_atomic_int_inc (&self->waiting);
  g_thread_pool_push (self->worker, text, NULL);
}

void
chess_saver_set_aside (ChessSaver *self)
{
  g_thread_pool_push (self->worker, self, NULL);
}

int
chess_saver_get_errno (ChessSaver *self)
{
  return g_atomic_int_get (&self->failure);
}
