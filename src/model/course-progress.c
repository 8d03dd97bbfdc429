#include "model/course-progress.h"

#include <glib/gi18n.h>

#define MAX_PRACTICE 8
#define MAX_HARD 3

struct _ChessCourseProgress
{
  GObject parent_instance;

  ChessLearner *learner;

  /* All NULL for our own course. */
  ChessCourse *file_course;
  char *file_uri, *file_name;
};

G_DEFINE_FINAL_TYPE (ChessCourseProgress, chess_course_progress, G_TYPE_OBJECT)

enum
{
  PROP_FILE_NAME = 1,
  PROP_FRACTION,
  PROP_SUMMARY,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void
chess_course_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessCourseProgress *self = CHESS_COURSE_PROGRESS (object);

  switch (id)
    {
    case PROP_FILE_NAME:
      g_value_set_string (value, self->file_name);
      break;
    case PROP_FRACTION:
      g_value_set_double (value, chess_course_progress_get_fraction (self));
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, chess_course_progress_dup_summary (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_course_progress_finalize (GObject *object)
{
  ChessCourseProgress *self = CHESS_COURSE_PROGRESS (object);

  g_clear_object (&self->learner);
  g_clear_pointer (&self->file_course, chess_course_free);
  g_free (self->file_uri);
  g_free (self->file_name);

  G_OBJECT_CLASS (chess_course_progress_parent_class)->finalize (object);
}

static void
chess_course_progress_class_init (ChessCourseProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_course_progress_get_property;
  object_class->finalize = chess_course_progress_finalize;

  properties[PROP_FILE_NAME] = g_param_spec_string ("file-name", NULL, NULL, NULL, flags);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", CHESS_TYPE_COURSE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_course_progress_init (ChessCourseProgress *self)
{
}

static void
progress_changed_cb (ChessCourseProgress *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FRACTION]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUMMARY]);
  g_signal_emit (self, changed_signal, 0);
}

ChessCourseProgress *
chess_course_progress_new (ChessLearner *learner)
{
  ChessCourseProgress *self = g_object_new (CHESS_TYPE_COURSE_PROGRESS, NULL);

  self->learner = g_object_ref (learner);
  g_signal_connect_object (learner, "progress-changed", G_CALLBACK (progress_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chess_learner_get_library (learner), "ladder-changed",
                           G_CALLBACK (progress_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

ChessCourseProgress *
chess_course_progress_new_for_file (ChessLearner *learner, ChessCourse *course, GFile *file)
{
  ChessCourseProgress *self = chess_course_progress_new (learner);
  g_autofree char *name = g_file_get_basename (file);

  self->file_course = course;
  self->file_uri = g_file_get_uri (file);
  self->file_name = g_filename_display_name (name);
  return self;
}

const ChessCourse *
chess_course_progress_get_course (ChessCourseProgress *self)
{
  return self->file_course != NULL ? self->file_course : chess_course_get_default ();
}

static const GPtrArray *
get_lessons (ChessCourseProgress *self)
{
  return chess_course_progress_get_course (self)->lessons;
}

ChessLearner *
chess_course_progress_get_learner (ChessCourseProgress *self)
{
  return self->learner;
}

ChessTrack
chess_course_progress_get_track (ChessCourseProgress *self)
{
  return (ChessTrack){ chess_learner_get_profile (self->learner),
                       chess_library_get_ladder (chess_learner_get_library (self->learner)),
                       self->file_name };
}

char *
chess_course_progress_dup_item (ChessCourseProgress *self, const ChessStep *step)
{
  ChessTrack track = chess_course_progress_get_track (self);

  return chess_track_dup_item (&track, step->key);
}

const ChessProgress *
chess_course_progress_get_step (ChessCourseProgress *self, const ChessStep *step)
{
  ChessTrack track = chess_course_progress_get_track (self);

  return chess_track_look_up (&track, step->key);
}

guint
chess_course_progress_find_step (ChessCourseProgress *self, const ChessLesson *lesson)
{
  int enough = lesson == chess_course_progress_get_course (self)->placement ? 3 : 1;

  for (guint i = 0; i < lesson->steps->len; i++)
    if (chess_course_progress_get_step (self, lesson->steps->pdata[i])->stars < enough)
      return i;
  return 0;
}

ChessStanding
chess_course_progress_get_standing (ChessCourseProgress *self, const ChessStop *stop)
{
  ChessTrack track = chess_course_progress_get_track (self);

  return chess_standing_of (stop, &track);
}

static gboolean
is_passed (ChessCourseProgress *self, const ChessStop *stop)
{
  ChessTrack track = chess_course_progress_get_track (self);

  return chess_stop_is_passed (stop, &track);
}

/* The lessons of side trips count only once they are done, so that nobody needs them. */
static guint
count_done (ChessCourseProgress *self, guint *total)
{
  const ChessCourse *course = chess_course_progress_get_course (self);
  guint done = 0;

  *total = 0;
  for (guint i = 0; i < course->stops->len; i++)
    {
      const ChessStop *stop = course->stops->pdata[i];
      const ChessCourseChapter *chapter = course->chapters->pdata[stop->chapter];
      gboolean passed = stop->lesson != NULL && is_passed (self, stop);

      done += passed;
      *total += passed || (stop->lesson != NULL && chapter->skips == NULL);
    }
  return done;
}

double
chess_course_progress_get_fraction (ChessCourseProgress *self)
{
  guint total, done = count_done (self, &total);

  return (double) done / MAX (total, 1);
}

char *
chess_course_progress_dup_summary (ChessCourseProgress *self)
{
  guint total, done = count_done (self, &total);

  return g_strdup_printf (_ ("Lessons done: %u of %u"), done, total);
}

const ChessStop *
chess_course_progress_get_next (ChessCourseProgress *self)
{
  ChessTrack track = chess_course_progress_get_track (self);

  return chess_standing_find_next (chess_course_progress_get_course (self), &track);
}

static void
mark (ChessCourseProgress *self, const char *key, int stars)
{
  ChessTrack track = chess_course_progress_get_track (self);
  g_autofree char *item = chess_track_dup_item (&track, key);

  chess_learner_mark_done (self->learner, item, stars);
}

/* Also what follows those lessons in their chapters, as far as the first lesson that is not known.
 */
static void
skip (ChessCourseProgress *self, const char *const *lessons)
{
  const GPtrArray *chapters = chess_course_progress_get_course (self)->chapters;

  for (guint i = 0; i < chapters->len; i++)
    {
      const ChessCourseChapter *chapter = chapters->pdata[i];
      gboolean any = FALSE, gap = FALSE;

      for (guint j = 0; j < chapter->stops->len; j++)
        {
          const ChessStop *stop = chapter->stops->pdata[j];
          gboolean known = stop->lesson != NULL ? g_strv_contains (lessons, stop->id) : any && !gap;
          gboolean passed = is_passed (self, stop);

          if (known && !passed)
            mark (self, stop->id, 1);
          any |= known;
          gap |= !known && !passed;
        }
    }
}

void
chess_course_progress_finish (ChessCourseProgress *self, const ChessStop *stop, int stars)
{
  const ChessCourseChapter *chapter =
      chess_course_progress_get_course (self)->chapters->pdata[stop->chapter];
  g_autofree char *key = chess_stop_dup_result_key (stop);

  if (stop->lesson == NULL && stars > 0)
    mark (self, key, stars);
  if (chapter->skips == NULL)
    return;

  for (guint i = 0; i < chapter->stops->len; i++)
    if (!is_passed (self, chapter->stops->pdata[i]))
      return;
  skip (self, (const char *const *) chapter->skips);
}

GPtrArray *
chess_course_progress_list_due (ChessCourseProgress *self, gint64 now)
{
  const GPtrArray *lessons = get_lessons (self);
  GPtrArray *steps = g_ptr_array_new ();

  for (guint i = 0; i < lessons->len; i++)
    {
      const ChessLesson *lesson = lessons->pdata[i];

      for (guint j = 0; j < lesson->steps->len && steps->len < MAX_PRACTICE; j++)
        {
          const ChessProgress *progress =
              chess_course_progress_get_step (self, lesson->steps->pdata[j]);

          if (progress->open_slips > 0 || chess_progress_is_due (progress, now))
            g_ptr_array_add (steps, lesson->steps->pdata[j]);
        }
    }
  return steps;
}

static int
count_slips (ChessCourseProgress *self, const ChessLesson *lesson)
{
  int slips = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const ChessProgress *progress =
          chess_course_progress_get_step (self, lesson->steps->pdata[i]);

      if (progress->due != 0)
        slips += progress->slips;
    }
  return slips;
}

static int
compare_slips (gconstpointer a, gconstpointer b, gpointer self)
{
  return count_slips (self, *(ChessLesson *const *) b) -
         count_slips (self, *(ChessLesson *const *) a);
}

GPtrArray *
chess_course_progress_list_hard (ChessCourseProgress *self)
{
  const GPtrArray *lessons = get_lessons (self);
  GPtrArray *hard = g_ptr_array_new ();

  for (guint i = 0; i < lessons->len; i++)
    if (count_slips (self, lessons->pdata[i]) > 0)
      g_ptr_array_add (hard, lessons->pdata[i]);
  g_ptr_array_sort_with_data (hard, compare_slips, self);
  g_ptr_array_set_size (hard, (int) MIN (hard->len, MAX_HARD));
  return hard;
}

guint
chess_course_progress_apply_placement (ChessCourseProgress *self)
{
  const ChessCourse *course = chess_course_progress_get_course (self);
  const GPtrArray *steps = course->placement->steps;
  int stars[CHESS_COURSE_MAX_STEPS] = { 0 };
  g_autoptr (GPtrArray) known = NULL;
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; i < steps->len; i++)
    stars[i] = chess_course_progress_get_step (self, steps->pdata[i])->stars;

  known = chess_course_list_skippable (course, stars);
  for (guint i = 0; i < known->len; i++)
    g_ptr_array_add (ids, ((const ChessLesson *) known->pdata[i])->id);
  g_ptr_array_add (ids, NULL);
  skip (self, (const char *const *) ids->pdata);
  mark (self, course->placement->id, 1);
  return known->len;
}

const ChessStop *
chess_course_progress_suggest_opponent (ChessCourseProgress *self)
{
  const GPtrArray *stops = chess_course_progress_get_course (self)->stops;
  const ChessStop *next = chess_course_progress_get_next (self), *opponent = NULL;
  gboolean ahead = FALSE;

  for (guint i = 0; i < stops->len && !(ahead && opponent != NULL); i++)
    {
      const ChessStop *stop = stops->pdata[i];

      if (stop->kind == CHESS_STOP_OPPONENT && !is_passed (self, stop))
        opponent = stop;
      ahead |= stop == next;
    }
  return opponent;
}

void
chess_course_progress_set_place (ChessCourseProgress *self, const char *place)
{
  chess_learner_set_place (self->learner, self->file_uri, place);
}

gboolean
chess_course_progress_get_place (ChessCourseProgress *self, const char **place)
{
  const ChessProfile *profile = chess_learner_get_profile (self->learner);
  gboolean here = g_strcmp0 (profile->place_uri, self->file_uri) == 0;

  *place = here ? profile->place : NULL;
  return here;
}
