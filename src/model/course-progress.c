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

/* @key is a step's, or the id of a lesson that was skipped. */
static char *
dup_item (ChessCourseProgress *self, const char *key)
{
  return self->file_name != NULL ? g_strconcat (self->file_name, ":", key, NULL) : g_strdup (key);
}

static const ChessProgress *
look_up (ChessCourseProgress *self, const char *key)
{
  g_autofree char *item = dup_item (self, key);

  return chess_profile_get_progress (chess_learner_get_profile (self->learner), item);
}

char *
chess_course_progress_dup_item (ChessCourseProgress *self, const ChessStep *step)
{
  return dup_item (self, step->key);
}

const ChessProgress *
chess_course_progress_get_step (ChessCourseProgress *self, const ChessStep *step)
{
  return look_up (self, step->key);
}

guint
chess_course_progress_find_step (ChessCourseProgress *self, const ChessLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    if (chess_course_progress_get_step (self, lesson->steps->pdata[i])->stars == 0)
      return i;
  return 0;
}

int
chess_course_progress_get_stars (ChessCourseProgress *self, const ChessLesson *lesson)
{
  int total = 0, exercises = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const ChessStep *step = lesson->steps->pdata[i];
      int stars = chess_course_progress_get_step (self, step)->stars;

      if (stars == 0)
        return 0;
      if (step->kind != CHESS_STEP_SHOW)
        {
          total += stars;
          exercises++;
        }
    }
  return exercises > 0 ? (total + exercises / 3) / exercises : 3;
}

gboolean
chess_course_progress_is_done (ChessCourseProgress *self, const ChessLesson *lesson)
{
  return look_up (self, lesson->id)->stars > 0 ||
         chess_course_progress_get_stars (self, lesson) > 0;
}

static guint
count_done (ChessCourseProgress *self)
{
  const GPtrArray *lessons = get_lessons (self);
  guint done = 0;

  for (guint i = 0; i < lessons->len; i++)
    done += chess_course_progress_is_done (self, lessons->pdata[i]);
  return done;
}

double
chess_course_progress_get_fraction (ChessCourseProgress *self)
{
  return (double) count_done (self) / get_lessons (self)->len;
}

char *
chess_course_progress_dup_summary (ChessCourseProgress *self)
{
  return g_strdup_printf (_ ("Lessons done: %u of %u"), count_done (self), get_lessons (self)->len);
}

const ChessLesson *
chess_course_progress_get_next (ChessCourseProgress *self)
{
  const GPtrArray *lessons = get_lessons (self);
  gint64 latest = 1;
  guint from = 0;

  for (guint i = 0; i < lessons->len; i++)
    {
      const ChessLesson *lesson = lessons->pdata[i];

      for (guint j = 0; j < lesson->steps->len; j++)
        {
          gint64 done = chess_course_progress_get_step (self, lesson->steps->pdata[j])->done;

          if (done >= latest)
            {
              latest = done;
              from = i;
            }
        }
    }

  for (guint i = 0; i < lessons->len; i++)
    if (!chess_course_progress_is_done (self, lessons->pdata[(from + i) % lessons->len]))
      return lessons->pdata[(from + i) % lessons->len];
  return NULL;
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

  for (guint i = 0; i < steps->len; i++)
    stars[i] = chess_course_progress_get_step (self, steps->pdata[i])->stars;

  known = chess_course_list_skippable (course, stars);
  for (guint i = 0; i < known->len; i++)
    {
      g_autofree char *item = dup_item (self, ((const ChessLesson *) known->pdata[i])->id);

      chess_learner_mark_done (self->learner, item, 1);
    }
  return known->len;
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
