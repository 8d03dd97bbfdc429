#include "class/homework-protocol.h"

#include "model/assignment.h"

#define CAPABILITY "homework"
#define MAX_TIME ((gint64) 1 << 40)

CHESS_DEFINE_PACKET (ChessHomeworkPacket,
                     "homework",
                     CAPABILITY,
                     CHESS_FIELD (ChessHomeworkPacket, "text", text))

CHESS_DEFINE_PACKET (ChessHomeworkHeldPacket,
                     "homework-held",
                     CAPABILITY,
                     CHESS_FIELD (ChessHomeworkHeldPacket, "lines", lines))

char *
chess_homework_print_receipt (const GPtrArray *assignments)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < assignments->len; i++)
    g_string_append_printf (
        lines, "%s %" G_GINT64_FORMAT "\n", chess_assignment_get_id (assignments->pdata[i]),
        chess_assignment_get_received (assignments->pdata[i], CHESS_ASSIGNMENT_HOLDER));
  return g_string_free (lines, FALSE);
}

gboolean
chess_homework_apply_receipt (const GPtrArray *assignments, const char *pupil, const char *lines)
{
  g_auto (GStrv) list = g_strsplit (lines, "\n", CHESS_HOMEWORK_MAX_ASSIGNMENTS + 1);
  gboolean changed = FALSE;

  for (char **line = list; *line != NULL; line++)
    {
      g_auto (GStrv) words = g_strsplit (*line, " ", 2);
      ChessAssignment *assignment =
          g_strv_length (words) == 2 ? chess_assignments_find (assignments, words[0]) : NULL;
      gint64 time;

      /* The first time stands, so that work is not lost when a pupil changes computers. */
      if (assignment != NULL && chess_assignment_is_for (assignment, pupil) &&
          chess_assignment_get_received (assignment, pupil) == 0 &&
          g_ascii_string_to_signed (words[1], 10, 1, MAX_TIME, &time, NULL))
        {
          chess_assignment_set_received (assignment, pupil, time);
          changed = TRUE;
        }
    }

  return changed;
}
