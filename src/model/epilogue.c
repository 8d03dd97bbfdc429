#include "model/epilogue.h"

#include <glib/gi18n.h>

#include "learn/course.h"
#include "model/game-review.h"
#include "model/narrator.h"
#include "words/advice/story.h"

struct _ChessEpilogue
{
  GObject parent_instance;

  ChessGame *game;
  gboolean first_win;

  GCancellable *reviewing;
  char *advice;
  const ChessLesson *lesson;
};

G_DEFINE_FINAL_TYPE (ChessEpilogue, chess_epilogue, G_TYPE_OBJECT)

static guint advised_signal;

static void
chess_epilogue_dispose (GObject *object)
{
  ChessEpilogue *self = CHESS_EPILOGUE (object);

  g_cancellable_cancel (self->reviewing);
  g_clear_object (&self->reviewing);
  g_clear_object (&self->game);
  g_clear_pointer (&self->advice, g_free);

  G_OBJECT_CLASS (chess_epilogue_parent_class)->dispose (object);
}

static void
chess_epilogue_class_init (ChessEpilogueClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_epilogue_dispose;

  advised_signal = g_signal_new ("advised", CHESS_TYPE_EPILOGUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chess_epilogue_init (ChessEpilogue *self)
{
  self->reviewing = g_cancellable_new ();
}

/* Nobody asked for this review, so a refusal goes unsaid. */
static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessGameReview *review = CHESS_GAME_REVIEW (source);
  ChessEpilogue *self = data;
  ChessStory story;

  if (!chess_game_review_load_finish (review, result, NULL))
    return;

  story = chess_game_review_tell (review, chess_game_review_get_side (review));
  if (story.weakness == CHESS_CAUSE_NONE)
    return;

  /* Translators: %s is a whole sentence of advice, after a game that was not won. */
  self->advice = g_strdup_printf (_ ("One thing to learn: %s"), chess_describe_weakness (&story));
  if (story.skill != CHESS_SKILL_NONE)
    self->lesson = chess_course_find_skill (chess_course_get_default (), story.skill);
  g_signal_emit (self, advised_signal, 0);
}

static gboolean
is_unbeaten (ChessModel *model, const ChessSeat *opponent)
{
  ChessLibrary *library = chess_learner_get_library (chess_model_get_learner (model));

  return (opponent->kind == CHESS_SEAT_LEVEL || opponent->kind == CHESS_SEAT_ENGINE) &&
         chess_ladder_get_score (chess_library_get_ladder (library), opponent).won == 0;
}

ChessEpilogue *
chess_epilogue_new (ChessModel *model, ChessGame *game)
{
  ChessEpilogue *self = g_object_new (CHESS_TYPE_EPILOGUE, NULL);
  const ChessRecord *record = chess_game_get_record (game);
  ChessColor home = chess_record_get_home_color (record);

  self->game = g_object_ref (game);
  if (chess_record_count_humans (record) != 1 || record->outcome.result == CHESS_RESULT_NONE)
    return self;

  if (record->outcome.result == chess_result_win_for (home))
    self->first_win = !chess_record_is_practice (record) &&
                      is_unbeaten (model, &record->seats[chess_color_other (home)]);
  else if (chess_history_get_length (record->history) > 0)
    {
      g_autoptr (ChessGameReview) review = chess_game_review_new (model, game);

      chess_game_review_load_async (review, self->reviewing, reviewed_cb, self);
    }
  return self;
}

gboolean
chess_epilogue_is_first_win (ChessEpilogue *self)
{
  g_return_val_if_fail (CHESS_IS_EPILOGUE (self), FALSE);

  return self->first_win;
}

ChessMessage *
chess_epilogue_narrate (ChessEpilogue *self)
{
  ChessMessage *message;

  g_return_val_if_fail (CHESS_IS_EPILOGUE (self), NULL);

  message = chess_narrate (self->game, CHESS_GAME_ENDED);
  if (chess_game_get_offer (self->game, NULL) != CHESS_ACTION_NONE)
    return message;

  if (self->first_win)
    chess_message_append (message, _ ("It is your first win over this opponent."));
  if (self->advice != NULL)
    {
      g_autofree char *ending = message->text;

      message->text = g_strjoin ("\n", ending, self->advice, NULL);
    }
  if (self->lesson != NULL)
    {
      /* One way on is enough, and a lesson has its own link to the rules. */
      message->lesson = self->lesson->id;
      message->topic = NULL;
    }
  return message;
}
