#include "model/coaching.h"

#include <glib/gi18n.h>

#include "engine/opponents.h"
#include "model/narrator.h"

/* Left to itself, the coach warns against Random and the levels up to this. */
#define LAST_WARNED_LEVEL 3

/* Praise that came at every move would mean nothing. */
#define PLIES_BETWEEN_PRAISE 8

struct _ChessCoaching
{
  GObject parent_instance;

  ChessCoach *coach;
  ChessGame *game;
  ChessWarnings warnings;

  GCancellable *searching;
  ChessHint *hint;
  ChessHintStep hint_step; /* the next to give */
  ChessMove held_move;

  ChessAdvice praise;
  int praised_ply; /* of the last move that was praised, or -1 */
};

G_DEFINE_FINAL_TYPE (ChessCoaching, chess_coaching, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (ChessWarnings,
                    chess_warnings,
                    G_DEFINE_ENUM_VALUE (CHESS_WARNINGS_AUTOMATIC, "automatic"),
                    G_DEFINE_ENUM_VALUE (CHESS_WARNINGS_ALWAYS, "always"),
                    G_DEFINE_ENUM_VALUE (CHESS_WARNINGS_NEVER, "never"))

enum
{
  PROP_WARNINGS = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint said_signal;

static const ChessHistory *
get_history (ChessCoaching *self)
{
  return chess_game_get_record (self->game)->history;
}

/* Takes @message. */
static void
say (ChessCoaching *self, ChessMessage *message)
{
  g_signal_emit (self, said_signal, 0, message);
  chess_message_free (message);
}

static void
say_refusal (ChessCoaching *self, const GError *error)
{
  ChessMessage *message;

  if (g_error_matches (error, CHESS_COACH_ERROR, CHESS_COACH_ERROR_GAME_RUNNING) &&
      chess_game_allows (self->game, chess_game_get_user_color (self->game),
                         CHESS_ACTION_ASK_FOR_HELP))
    {
      message = chess_message_new (CHESS_MESSAGE_ADVICE, NULL,
                                   _ ("The coach helps only if both players agree."));
      message->prompt = CHESS_PROMPT_ASK_FOR_HELP;
    }
  else
    message = chess_message_new (CHESS_MESSAGE_ADVICE, NULL, error->message);
  say (self, message);
}

/* Drops what was under way, and says why if there can be no advice on the next move. */
static gboolean
prepare_advice (ChessCoaching *self)
{
  g_autoptr (GError) error = NULL;
  ChessMessage *obstacle;

  chess_coaching_cancel (self);
  if (!chess_coach_check (self->coach, self->game, &error))
    {
      say_refusal (self, error);
      return FALSE;
    }

  obstacle = chess_game_is_over (self->game) ? chess_narrate (self->game, CHESS_GAME_ENDED)
                                             : chess_narrate_obstacle (self->game, self->coach);
  if (obstacle == NULL)
    return TRUE;

  say (self, obstacle);
  return FALSE;
}

/* Gives @advice on the move that is about to be played. */
static void
advise (ChessCoaching *self, ChessMessageTone tone, const ChessAdvice *advice, ChessPrompt prompt)
{
  ChessMessage *message = chess_message_new_for_advice (tone, NULL, advice);

  message->prompt = prompt;
  chess_message_set_line (message, &chess_history_get_current (get_history (self))->setup,
                          advice->line, advice->line_length);
  chess_game_note_help (self->game);
  say (self, message);
}

static void
give_hint_step (ChessCoaching *self)
{
  ChessHintStep step = self->hint_step;

  self->hint_step = MIN (step + 1, CHESS_HINT_MOVE);
  advise (self, CHESS_MESSAGE_ADVICE, &self->hint->steps[step],
          step < CHESS_HINT_MOVE ? CHESS_PROMPT_MORE_HELP : CHESS_PROMPT_NONE);
}

static void
hint_found_cb (GObject *coach, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  ChessHint *hint = chess_coach_hint_finish (CHESS_COACH (coach), result, &error);
  ChessCoaching *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->searching);
  self->hint = hint;
  if (hint != NULL)
    give_hint_step (self);
  else
    say_refusal (self, error);
}

static gboolean
wants_warnings (ChessCoaching *self)
{
  ChessColor other = chess_color_other (chess_game_get_turn (self->game));
  const ChessSeat *opponent = &chess_game_get_record (self->game)->seats[other];

  if (self->warnings == CHESS_WARNINGS_AUTOMATIC)
    return opponent->kind == CHESS_SEAT_LEVEL &&
           opponent->opponent <= chess_opponents_find_level (LAST_WARNED_LEVEL);
  return self->warnings == CHESS_WARNINGS_ALWAYS;
}

static void
consider_praise (ChessCoaching *self, const ChessAdvice *praise)
{
  int ply = chess_history_get_length (get_history (self));

  if (chess_record_was_helped (chess_game_get_record (self->game), ply) ||
      (self->praised_ply >= 0 && ply - self->praised_ply < PLIES_BETWEEN_PRAISE))
    return;

  self->praise = *praise;
  self->praised_ply = ply;
}

static void
move_judged_cb (GObject *coach, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree ChessRemark *remark = chess_coach_remark_finish (CHESS_COACH (coach), result, &error);
  ChessCoaching *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->searching);
  if (remark != NULL && remark->warns)
    {
      advise (self, CHESS_MESSAGE_WARNING, &remark->advice, CHESS_PROMPT_SECOND_TRY);
      return;
    }

  if (remark != NULL)
    consider_praise (self, &remark->advice);
  chess_coaching_play_anyway (self);
}

static void
game_changed_cb (ChessCoaching *self, ChessGameEvent event)
{
  if (event == CHESS_GAME_TICKED)
    return;

  chess_coaching_cancel (self);
  g_clear_pointer (&self->hint, g_free);
  self->hint_step = CHESS_HINT_IDEA;
  if (event == CHESS_GAME_TAKEN_BACK)
    {
      chess_game_note_help (self->game);
      self->praised_ply = -1;
    }
}

static void
chess_coaching_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_WARNINGS)
    g_value_set_enum (value, CHESS_COACHING (object)->warnings);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chess_coaching_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_WARNINGS)
    CHESS_COACHING (object)->warnings = g_value_get_enum (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chess_coaching_dispose (GObject *object)
{
  ChessCoaching *self = CHESS_COACHING (object);

  chess_coaching_cancel (self);
  g_clear_pointer (&self->hint, g_free);
  g_clear_object (&self->game);
  g_clear_object (&self->coach);

  G_OBJECT_CLASS (chess_coaching_parent_class)->dispose (object);
}

static void
chess_coaching_class_init (ChessCoachingClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_coaching_get_property;
  object_class->set_property = chess_coaching_set_property;
  object_class->dispose = chess_coaching_dispose;

  properties[PROP_WARNINGS] =
      g_param_spec_enum ("warnings", NULL, NULL, CHESS_TYPE_WARNINGS, CHESS_WARNINGS_AUTOMATIC,
                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  said_signal = g_signal_new ("said", CHESS_TYPE_COACHING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chess_coaching_init (ChessCoaching *self)
{
  self->praised_ply = -1;
}

ChessCoaching *
chess_coaching_new (ChessCoach *coach, ChessGame *game)
{
  ChessCoaching *self = g_object_new (CHESS_TYPE_COACHING, NULL);

  self->coach = g_object_ref (coach);
  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

ChessMessage *
chess_coaching_narrate (ChessCoaching *self, ChessGameEvent event)
{
  g_autoptr (ChessMessage) news = NULL;
  ChessMessage *message;
  int plies_since;

  g_return_val_if_fail (CHESS_IS_COACHING (self), NULL);

  news = chess_narrate (self->game, event);
  plies_since = chess_history_get_length (get_history (self)) - self->praised_ply;
  if (event != CHESS_GAME_MOVED || self->praised_ply < 0 || plies_since > 2 ||
      news->tone != CHESS_MESSAGE_PLAIN)
    return g_steal_pointer (&news);

  /* The reply comes too soon for it to be read, so the words outlast the drawing. */
  message = chess_message_new_for_advice (CHESS_MESSAGE_SUCCESS, _ ("Well found!"), &self->praise);
  if (plies_since == 2)
    {
      g_array_set_size (message->marks, 0);
      chess_message_append (message, news->text);
    }
  return message;
}

void
chess_coaching_give_hint (ChessCoaching *self)
{
  g_return_if_fail (CHESS_IS_COACHING (self));

  if (!prepare_advice (self))
    return;

  if (self->hint != NULL)
    {
      give_hint_step (self);
      return;
    }

  self->searching = g_cancellable_new ();
  chess_coach_hint_async (self->coach, self->game, get_history (self), self->searching,
                          hint_found_cb, self);
}

void
chess_coaching_show_threats (ChessCoaching *self)
{
  ChessAdvice threats;

  g_return_if_fail (CHESS_IS_COACHING (self));

  if (prepare_advice (self) && chess_coach_find_threats (self->coach, self->game, &threats, NULL))
    advise (self, CHESS_MESSAGE_ADVICE, &threats, CHESS_PROMPT_NONE);
}

void
chess_coaching_play (ChessCoaching *self, ChessMove move)
{
  g_return_if_fail (CHESS_IS_COACHING (self));

  chess_coaching_cancel (self);
  self->held_move = move;
  if (!wants_warnings (self) || !chess_coach_check (self->coach, self->game, NULL))
    {
      chess_coaching_play_anyway (self);
      return;
    }

  self->searching = g_cancellable_new ();
  chess_coach_remark_async (self->coach, self->game, move, self->searching, move_judged_cb, self);
}

ChessMove
chess_coaching_get_held_move (ChessCoaching *self)
{
  g_return_val_if_fail (CHESS_IS_COACHING (self), CHESS_NO_MOVE);

  return self->held_move;
}

void
chess_coaching_play_anyway (ChessCoaching *self)
{
  ChessMove move = chess_coaching_get_held_move (self);

  if (move == CHESS_NO_MOVE)
    return;

  chess_coaching_cancel (self);
  chess_player_move (chess_game_get_player (self->game, chess_game_get_turn (self->game)), move);
}

void
chess_coaching_cancel (ChessCoaching *self)
{
  g_return_if_fail (CHESS_IS_COACHING (self));

  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  self->held_move = CHESS_NO_MOVE;
}
