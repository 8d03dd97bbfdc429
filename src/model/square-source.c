#include "model/square-source.h"

#include <glib/gi18n.h>

struct _ChessSquareSource
{
  GObject parent_instance;

  ChessSquare last;
};

static void source_init (ChessExerciseSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessSquareSource,
                               chess_square_source,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_EXERCISE_SOURCE, source_init))

static const char *
get_title (ChessExerciseSource *source)
{
  return _ ("Find the Square");
}

static guint
get_count (ChessExerciseSource *source)
{
  return 0;
}

static ChessExercise *
create (ChessExerciseSource *source, guint index)
{
  ChessSquareSource *self = CHESS_SQUARE_SOURCE (source);
  ChessLesson lesson = { .id = (char[]){ "squares" } };
  ChessStep *step;

  /* Any but the last. */
  self->last = (self->last + g_random_int_range (1, CHESS_N_SQUARES)) % CHESS_N_SQUARES;
  step = chess_step_new (&lesson, chess_square_name (self->last), CHESS_STEP_CHOOSE);
  step->squares = chess_bit (self->last);
  /* Translators: %s is a square, such as e4. */
  step->text = g_strdup_printf (_ ("Where is %s?"), chess_square_name (self->last));
  return chess_exercise_new (step, CHESS_ATTEMPT_CHALLENGE, NULL);
}

static void
source_init (ChessExerciseSourceInterface *iface)
{
  iface->get_title = get_title;
  iface->count = get_count;
  iface->create = create;
  iface->prepare = chess_exercise_source_prepare_at_once;
}

static void
chess_square_source_class_init (ChessSquareSourceClass *klass)
{
}

static void
chess_square_source_init (ChessSquareSource *self)
{
  self->last = g_random_int_range (0, CHESS_N_SQUARES);
}

ChessExerciseSource *
chess_square_source_new (void)
{
  return g_object_new (CHESS_TYPE_SQUARE_SOURCE, NULL);
}
