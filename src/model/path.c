#include "model/path.h"

#include "base/list-model.h"

struct _ChessPath
{
  GObject parent_instance;

  ChessCourseProgress *progress;
  GPtrArray *chapters; /* of ChessChapterItem */
};

CHESS_DEFINE_LIST_MODEL_INIT (ChessPath, chapters, CHESS_TYPE_CHAPTER_ITEM)

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessPath,
                               chess_path,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
chess_path_finalize (GObject *object)
{
  ChessPath *self = CHESS_PATH (object);

  g_ptr_array_unref (self->chapters);
  g_object_unref (self->progress);

  G_OBJECT_CLASS (chess_path_parent_class)->finalize (object);
}

static void
chess_path_class_init (ChessPathClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_path_finalize;
}

static void
chess_path_init (ChessPath *self)
{
  self->chapters = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
update (ChessPath *self)
{
  ChessTrack track = chess_course_progress_get_track (self->progress);
  const ChessStop *next = chess_course_progress_get_next (self->progress);

  for (guint i = 0; i < self->chapters->len; i++)
    chess_chapter_item_update (self->chapters->pdata[i], &track, next);
}

ChessPath *
chess_path_new (ChessCourseProgress *progress)
{
  ChessPath *self = g_object_new (CHESS_TYPE_PATH, NULL);
  const GPtrArray *chapters = chess_course_progress_get_course (progress)->chapters;

  self->progress = g_object_ref (progress);
  for (guint i = 0; i < chapters->len; i++)
    g_ptr_array_add (self->chapters, chess_chapter_item_new (chapters->pdata[i]));
  g_signal_connect_object (progress, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
