/* Lays out a course's path: which stop goes where, and what has been taught by then. */

#include "learn/path-reader.h"

#include "learn/stop-reader.h"

static gboolean
fail_unknown (GError **error, int line, const char *kind, const char *id)
{
  g_autofree char *heading = g_strdup_printf ("[%s %s]", kind, id);

  return chess_reader_fail_missing (error, line, heading);
}

static ChessStop *
find_stop (const ChessCourse *course, const char *id, int line, GError **error)
{
  const ChessStop *stop = chess_course_find_stop (course, id);

  if (!stop)
    fail_unknown (error, line, "lesson", id);
  return (ChessStop *) stop;
}

static ChessCourseChapter *
find_chapter (const ChessCourse *course, const ChessSection *section, GError **error)
{
  for (guint i = 0; i < course->chapters->len; i++)
    {
      ChessCourseChapter *chapter = course->chapters->pdata[i];

      if (g_str_equal (chapter->id, section->id))
        return chapter;
    }
  fail_unknown (error, section->line, "chapter", section->id);
  return NULL;
}

/* @placed holds the stops that have been named so far. */
static gboolean
move_stops (ChessCourse *course,
            ChessCourseChapter *chapter,
            const ChessField *field,
            GHashTable *placed,
            GError **error)
{
  g_auto (GStrv) ids = field ? chess_field_split (field) : NULL;

  for (int i = 0; ids && ids[i]; i++)
    {
      ChessStop *stop = find_stop (course, ids[i], field->line, error);

      if (!stop)
        return FALSE;
      if (!g_hash_table_add (placed, stop))
        return chess_reader_fail_twice (error, field->line, ids[i]);

      for (guint j = 0; j < course->chapters->len; j++)
        g_ptr_array_remove (((ChessCourseChapter *) course->chapters->pdata[j])->stops, stop);
      g_ptr_array_add (chapter->stops, stop);
    }
  return TRUE;
}

static gboolean
read_skips (const ChessCourse *course,
            ChessCourseChapter *chapter,
            const ChessField *field,
            GError **error)
{
  if (!field)
    return TRUE;
  if (chapter->skips)
    return chess_reader_fail_twice (error, field->line, field->key);

  chapter->skips = chess_field_split (field);
  for (char **id = chapter->skips; *id; id++)
    if (!find_stop (course, *id, field->line, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_section (const ChessSection *section, ChessCourse *course, GHashTable *placed, GError **error)
{
  if (g_str_equal (section->kind, "picture"))
    {
      ChessStop *stop = find_stop (course, section->id, section->line, error);

      return stop && chess_read_picture (section, stop, error);
    }
  if (g_str_equal (section->kind, "path"))
    {
      ChessCourseChapter *chapter = find_chapter (course, section, error);

      return chapter && chess_section_check_keys (section, "stops skips", error) &&
             move_stops (course, chapter, chess_section_find (section, "stops"), placed, error) &&
             read_skips (course, chapter, chess_section_find (section, "skips"), error);
    }
  return TRUE;
}

/* Writes the course's own lists afresh from its chapters, which hold the same stops. */
static void
follow_chapters (ChessCourse *course)
{
  guint n_stops = 0, n_lessons = 0;
  ChessSkillSet taught = 0;

  for (guint i = course->chapters->len; i-- > 0;)
    if (((ChessCourseChapter *) course->chapters->pdata[i])->stops->len == 0)
      g_ptr_array_remove_index (course->chapters, i);

  for (guint i = 0; i < course->chapters->len; i++)
    {
      const ChessCourseChapter *chapter = course->chapters->pdata[i];

      for (guint j = 0; j < chapter->stops->len; j++)
        {
          ChessStop *stop = chapter->stops->pdata[j];

          stop->chapter = i;
          stop->taught = taught | stop->skills;
          if (stop->kind == CHESS_STOP_TEST && !stop->skills)
            stop->skills = taught;
          course->stops->pdata[n_stops++] = stop;
          if (stop->lesson)
            {
              taught |= stop->lesson->skills;
              course->lessons->pdata[n_lessons++] = (gpointer) stop->lesson;
            }
        }
    }
}

gboolean
chess_read_path (const GPtrArray *sections, ChessCourse *course, GError **error)
{
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < sections->len; i++)
    if (!read_section (sections->pdata[i], course, placed, error))
      return FALSE;
  follow_chapters (course);
  return TRUE;
}
