/* Chapters of lessons: our own course, or a teacher's file. Read the fields freely; they never
 * change, so any thread may. docs/lessons.md and docs/path.md give the format. */

#pragma once

#include <gio/gio.h>

#include "learn/stop.h"

G_BEGIN_DECLS

/* Each is for one file. */
#define CHESS_COURSE_MAX_BYTES (256 * 1024)
#define CHESS_COURSE_MAX_LINE_LENGTH 500
#define CHESS_COURSE_MAX_STEPS 500

#define CHESS_COURSE_ERROR (chess_course_error_quark ())
GQuark chess_course_error_quark (void);

/* Messages are translated, and start with the line at fault where there is one. */
typedef enum
{
  CHESS_COURSE_ERROR_INVALID,
  CHESS_COURSE_ERROR_TOO_LARGE,
  CHESS_COURSE_ERROR_UNSOLVABLE,
} ChessCourseError;

typedef struct
{
  char *id;
  char *title;      /* NULL for lessons that come before any chapter heading */
  GPtrArray *stops; /* of ChessStop; never empty */
  GStrv skips;      /* NULL unless it is a side trip: then the lessons that it stands for */
} ChessCourseChapter;

typedef struct
{
  GPtrArray *chapters;    /* of ChessCourseChapter */
  GPtrArray *stops;       /* of ChessStop: those of every chapter, in order */
  GPtrArray *lessons;     /* of ChessLesson: likewise; never empty */
  ChessLesson *placement; /* the placement check, which is in no chapter; may be NULL */
} ChessCourse;

/* Our own course, read from the program's resources on first use. */
const ChessCourse *chess_course_get_default (void);

/* Sets a worker to read it, so that the first use waits less or not at all. */
void chess_course_prepare_default (void);

/* Reads a teacher's lessons and proves that each step can be solved. That may take seconds, so a
 * window calls these on a worker. */
ChessCourse *chess_course_new_from_data (const char *data, gsize length, GError **error);
ChessCourse *chess_course_load (GFile *file, GCancellable *cancellable, GError **error);
void chess_course_free (ChessCourse *self);

/* Each gives NULL when there is none. The first two also look in the placement check. */
const ChessLesson *chess_course_find_lesson (const ChessCourse *self, const char *id);
const ChessStep *chess_course_find_step (const ChessCourse *self, const char *key);
const ChessStop *chess_course_find_stop (const ChessCourse *self, const char *id);
const ChessLesson *chess_course_find_topic (const ChessCourse *self, const char *topic);

/* The first lesson that teaches @skill, or NULL. Our own course has one for every skill. */
const ChessLesson *chess_course_find_skill (const ChessCourse *self, ChessSkill skill);

/* The lessons that a learner may skip, in order: those whose every step in the placement check
 * earned three stars. @stars has a rating for each step of the check, 0 where it was not done. */
GPtrArray *chess_course_list_skippable (const ChessCourse *self, const int *stars);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessCourse, chess_course_free)

G_END_DECLS
