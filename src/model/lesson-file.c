#include "model/lesson-file.h"

#include "learn/course.h"

#define SUFFIX ".lesson"
#define MAX_NAME_BYTES 240

struct _ChessLessonFile
{
  GObject parent_instance;

  char *name, *title;
  GBytes *bytes;
  gboolean own;
};

G_DEFINE_FINAL_TYPE (ChessLessonFile, chess_lesson_file, G_TYPE_OBJECT)

static void
chess_lesson_file_finalize (GObject *object)
{
  ChessLessonFile *self = CHESS_LESSON_FILE (object);

  g_free (self->name);
  g_free (self->title);
  g_bytes_unref (self->bytes);

  G_OBJECT_CLASS (chess_lesson_file_parent_class)->finalize (object);
}

static void
chess_lesson_file_class_init (ChessLessonFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lesson_file_finalize;
}

static void
chess_lesson_file_init (ChessLessonFile *self)
{
}

ChessLessonFile *
chess_lesson_file_new (const char *name, GBytes *bytes, gboolean own)
{
  ChessLessonFile *self = g_object_new (CHESS_TYPE_LESSON_FILE, NULL);

  self->name = g_strdup (name);
  self->title = g_filename_display_name (name);
  if (g_str_has_suffix (self->title, SUFFIX))
    *strrchr (self->title, '.') = '\0';
  self->bytes = g_bytes_ref (bytes);
  self->own = own;
  return self;
}

ChessLessonFile *
chess_lesson_file_read (GFile *file, gboolean own, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GBytes) bytes = NULL;
  gsize length;

  g_byte_array_set_size (data, CHESS_COURSE_MAX_BYTES + 1);
  if (stream == NULL || !g_input_stream_read_all (G_INPUT_STREAM (stream), data->data, data->len,
                                                  &length, NULL, error))
    return NULL;

  bytes = g_bytes_new (data->data, length);
  return chess_lesson_file_new (name, bytes, own);
}

const char *
chess_lesson_file_get_name (ChessLessonFile *self)
{
  return self->name;
}

GBytes *
chess_lesson_file_get_bytes (ChessLessonFile *self)
{
  return self->bytes;
}

gboolean
chess_lesson_file_is_own (ChessLessonFile *self)
{
  return self->own;
}

const char *
chess_lesson_file_get_title (ChessLessonFile *self)
{
  return self->title;
}

gboolean
chess_lesson_file_name_is_safe (const char *name)
{
  if (*name == '\0' || *name == '.' || strlen (name) > MAX_NAME_BYTES ||
      !g_utf8_validate (name, -1, NULL))
    return FALSE;

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == '/' || g_unichar_iscntrl (g_utf8_get_char (at)))
      return FALSE;

  return TRUE;
}
