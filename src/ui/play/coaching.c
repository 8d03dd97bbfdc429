#include "ui/play/coaching.h"

#include <glib/gi18n.h>

#include "coach/hint.h"
#include "coach/threats.h"
#include "coach/warning.h"
#include "ui/review/advice-marks.h"
#include "ui/widgets/fair-play.h"
#include "ui/widgets/settings.h"
#include "words/advice/advice.h"

/* Left to itself, the coach warns against Random and the levels up to this. */
#define LAST_WARNED_LEVEL 3

struct _ChessCoaching
{
  ChessBoard *board;
  ChessMessageLine *message;

  GCancellable *searching;
  ChessHint *hint;
  ChessHintStep hint_step; /* the next to give */
  ChessPlayer *held_for;
  ChessMove held_move;
};

/* All that a searching thread reads. */
typedef struct
{
  ChessHistory *history;
  ChessMove move;
} Question;

ChessCoaching *
chess_coaching_new (ChessBoard *board, ChessMessageLine *message)
{
  ChessCoaching *self = g_new0 (ChessCoaching, 1);

  self->board = board;
  self->message = message;
  return self;
}

void
chess_coaching_free (ChessCoaching *self)
{
  chess_coaching_reset (self);
  g_free (self);
}

void
chess_coaching_reset (ChessCoaching *self)
{
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  g_clear_pointer (&self->hint, g_free);
  g_clear_object (&self->held_for);
  self->hint_step = CHESS_HINT_IDEA;
}

static void
question_free (gpointer data)
{
  Question *question = data;

  chess_history_free (question->history);
  g_free (question);
}

static void
search (ChessCoaching *self,
        ChessGame *game,
        ChessMove move,
        GTaskThreadFunc worker,
        GAsyncReadyCallback done)
{
  Question question = { chess_history_dup (chess_game_get_record (game)->history), move };
  g_autoptr (GTask) task = NULL;

  self->searching = g_cancellable_new ();
  task = g_task_new (NULL, self->searching, done, self);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), question_free);
  g_task_run_in_thread (task, worker);
}

static void
advise (ChessCoaching *self, ChessMessageTone tone, const ChessAdvice *advice)
{
  g_autofree char *text = chess_describe_advice (advice);
  g_autoptr (GArray) marks = chess_marks_new ();

  chess_marks_add_advice (marks, advice);
  chess_board_set_marks (self->board, marks);
  chess_message_line_show (self->message, tone, text);
}

static void
show_hint (ChessCoaching *self)
{
  advise (self, CHESS_MESSAGE_ADVICE, &self->hint->steps[self->hint_step]);
  if (self->hint_step < CHESS_HINT_MOVE)
    {
      self->hint_step++;
      chess_message_line_add_button (self->message, _ ("More Help"), "play.hint");
    }
}

static void
find_hint (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ChessHint hint;
  gboolean found = chess_hint_find (&hint, ((Question *) data)->history);

  g_task_return_pointer (task, found ? g_memdup2 (&hint, sizeof hint) : NULL, g_free);
}

static void
hint_found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessHint *hint = g_task_propagate_pointer (G_TASK (result), NULL);
  ChessCoaching *self = data;

  if (hint == NULL)
    return;

  g_clear_object (&self->searching);
  self->hint = hint;
  show_hint (self);
}

void
chess_coaching_give_hint (ChessCoaching *self, ChessGame *game)
{
  if (self->hint != NULL)
    show_hint (self);
  else if (self->searching == NULL)
    search (self, game, CHESS_NO_MOVE, find_hint, hint_found_cb);
}

void
chess_coaching_show_threats (ChessCoaching *self, ChessGame *game)
{
  ChessAdvice threats =
      chess_threats_find (chess_history_get_current (chess_game_get_record (game)->history));

  advise (self, CHESS_MESSAGE_ADVICE, &threats);
}

static gboolean
wants_warnings (ChessGame *game)
{
  g_autofree char *choice = g_settings_get_string (chess_settings_get (), "warnings");
  const ChessSeat *opponent =
      &chess_game_get_record (game)->seats[chess_color_other (chess_game_get_turn (game))];

  if (chess_fair_play_get_ban () != NULL || !chess_game_allows_help (game))
    return FALSE;
  if (g_str_equal (choice, "automatic"))
    return opponent->kind == CHESS_SEAT_LEVEL && opponent->level <= LAST_WARNED_LEVEL;
  return g_str_equal (choice, "always");
}

static void
find_warning (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  ChessWarning warning;
  gboolean found = chess_warning_find (&warning, question->history, question->move);

  g_task_return_pointer (task, found ? g_memdup2 (&warning, sizeof warning) : NULL, g_free);
}

static void
move_judged_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree ChessWarning *warning = g_task_propagate_pointer (G_TASK (result), &error);
  ChessCoaching *self = data;

  if (error != NULL)
    return;

  g_clear_object (&self->searching);
  if (warning == NULL)
    {
      chess_coaching_play_anyway (self);
      return;
    }

  advise (self, CHESS_MESSAGE_WARNING, &warning->advice);
  chess_message_line_add_button (self->message, _ ("Play Anyway"), "play.anyway");
  chess_message_line_suggest (self->message, _ ("Try Again"), "play.present");
}

void
chess_coaching_play (ChessCoaching *self, ChessGame *game, ChessMove move)
{
  ChessSetup after = chess_history_get_current (chess_game_get_record (game)->history)->setup;

  chess_coaching_reset (self);
  self->held_for = g_object_ref (chess_game_get_player (game, after.turn));
  self->held_move = move;
  if (!wants_warnings (game))
    {
      chess_coaching_play_anyway (self);
      return;
    }

  chess_setup_play (&after, move);
  chess_board_set_setup (self->board, &after, move);
  chess_board_set_marks (self->board, NULL);
  search (self, game, move, find_warning, move_judged_cb);
}

gboolean
chess_coaching_is_holding (ChessCoaching *self)
{
  return self->held_for != NULL;
}

void
chess_coaching_play_anyway (ChessCoaching *self)
{
  g_autoptr (ChessPlayer) player = g_steal_pointer (&self->held_for);

  if (player != NULL)
    chess_player_move (player, self->held_move);
}
