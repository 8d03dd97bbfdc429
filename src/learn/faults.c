#include "learn/faults.h"

#include "learn/course.h"

#define MAX_FAULTS 8

gboolean
chess_faults_add (ChessFaults *self, GError *fault)
{
  gboolean is_limit = fault->code == CHESS_COURSE_ERROR_TOO_LARGE;

  if (self->error == NULL)
    self->error = g_steal_pointer (&fault);
  else if (strstr (self->error->message, fault->message) == NULL)
    {
      g_autofree char *earlier = self->error->message;

      self->error->message = g_strconcat (earlier, "\n", fault->message, NULL);
    }
  g_clear_error (&fault);
  return ++self->count < MAX_FAULTS && !is_limit;
}

gboolean
chess_faults_finish (ChessFaults *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}
