#include "class/teach-lectern.h"

#include "class/teach-place.h"
#include "class/teach-programme.h"
#include "core/notation.h"
#include "learn/referee.h"

#define LECTERN_KEY "chess-lectern"

struct _ChessLectern
{
  GObject parent_instance;

  ChessRoomSession *session; /* which owns this */
  ChessCoach *coach;
  ChessProgramme *programme;

  ChessTalk *talk;       /* NULL unless something is shown */
  GCancellable *working; /* set until it has all its pages */
  ChessTalkPlace place;
  gboolean flipped;
  GArray *drawing;
  ChessSlide slide;

  ChessPoll *poll;
  ChessTalkPlace asked;
  gint64 n_questions;
  gboolean asking;
  gboolean revealed; /* the answer has been shown, and no other since */
};

G_DEFINE_FINAL_TYPE (ChessLectern, chess_lectern, G_TYPE_OBJECT)

enum
{
  PROP_SHOWING = 1,
  PROP_POLL,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint changed_signal;

static ChessRoom *
get_room (ChessLectern *self)
{
  return chess_room_session_get_room (self->session);
}

static int
get_turn (ChessLectern *self, const ChessTalkPlace *place)
{
  return chess_talk_place_get_turn (place, self->talk);
}

static void
emit_changed (ChessLectern *self)
{
  if (self->talk != NULL)
    g_signal_emit (self, changed_signal, 0);
}

static void
compose (ChessLectern *self)
{
  self->slide = chess_talk_place_get_slide (&self->place, self->talk);
  self->slide.flipped = self->flipped;
  self->slide.question = self->asking ? self->n_questions : 0;
  chess_slide_add_marks (&self->slide, self->drawing);
}

static void
broadcast (ChessLectern *self, gboolean gather)
{
  ChessTable *board = chess_room_show (get_room (self), &self->slide);

  if (board != NULL && gather)
    chess_room_gather (get_room (self), board);
  emit_changed (self);
}

static void
leave_position (ChessLectern *self)
{
  self->asking = FALSE;
  g_array_set_size (self->drawing, 0);
  compose (self);
}

static void
turn_to (ChessLectern *self, guint page)
{
  chess_talk_place_turn_to (&self->place, page);
  leave_position (self);
}

static void
advance (ChessLectern *self, ChessMove move)
{
  chess_talk_place_play (&self->place, self->talk, move);
  leave_position (self);
}

/* Takes @poll. */
static void
set_poll (ChessLectern *self, ChessPoll *poll)
{
  if (poll == self->poll)
    return;

  g_clear_object (&self->poll);
  self->poll = poll;
  if (poll != NULL)
    g_signal_connect_object (poll, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POLL]);
}

static void
drop_talk (ChessLectern *self)
{
  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
  g_clear_pointer (&self->talk, chess_talk_unref);
  set_poll (self, NULL);
}

static void
work_out_worker (GTask *task, gpointer source, gpointer talk, GCancellable *cancellable)
{
  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, chess_talk_work_out (talk), (GDestroyNotify) chess_talk_unref);
}

static void
worked_out_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessTalk *talk = g_task_propagate_pointer (G_TASK (result), NULL);
  ChessLectern *self = data;

  if (talk == NULL)
    return;

  g_clear_object (&self->working);
  chess_talk_unref (self->talk);
  self->talk = talk;
  emit_changed (self);
}

/* Takes @talk, which may be NULL, and opens it at its last page. */
static void
begin (ChessLectern *self, ChessTalk *talk)
{
  gboolean was_showing = self->talk != NULL;

  if (talk == NULL || get_room (self) == NULL)
    {
      g_clear_pointer (&talk, chess_talk_unref);
      return;
    }

  drop_talk (self);
  self->talk = talk;
  self->flipped = g_array_index (talk->pages, ChessTalkPage, 0).slide.flipped;
  if (talk->step != NULL)
    {
      g_autoptr (GTask) task = NULL;

      self->working = g_cancellable_new ();
      task = g_task_new (NULL, self->working, worked_out_cb, self);
      g_task_set_task_data (task, chess_talk_ref (talk), (GDestroyNotify) chess_talk_unref);
      g_task_run_in_thread (task, work_out_worker);
    }
  turn_to (self, talk->pages->len - 1);
  broadcast (self, TRUE);
  if (!was_showing)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOWING]);
}

/* Starting everyone's games, or closing the room, also puts the board away. */
static void
check_board (ChessLectern *self)
{
  if (self->talk == NULL ||
      (get_room (self) != NULL && chess_room_find_board (get_room (self)) != NULL))
    {
      if (self->poll != NULL)
        emit_changed (self);
      return;
    }

  drop_talk (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOWING]);
}

static void
answer_cb (ChessLectern *self, const ChessAnswerPacket *answer)
{
  ChessMember *member;
  ChessMove move;

  if (self->poll == NULL || answer->question != self->n_questions)
    return;

  member = chess_room_find_member (get_room (self), answer->member);
  if (member != NULL && chess_setup_parse_move (chess_poll_get_setup (self->poll), answer->move,
                                                &move) == CHESS_NOTATION_OK)
    chess_poll_add (self->poll, member->id, member->name, move);
}

static void
client_changed_cb (ChessLectern *self)
{
  ChessRoomClient *client = chess_room_session_get_client (self->session);

  if (client == NULL)
    return;

  g_signal_connect_object (client, "changed", G_CALLBACK (check_board), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "received::answer", G_CALLBACK (answer_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
chess_lectern_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessLectern *self = CHESS_LECTERN (object);

  if (id == PROP_SHOWING)
    g_value_set_boolean (value, self->talk != NULL);
  else
    g_value_set_object (value, self->poll);
}

static void
chess_lectern_finalize (GObject *object)
{
  ChessLectern *self = CHESS_LECTERN (object);

  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
  g_clear_object (&self->poll);
  g_clear_pointer (&self->talk, chess_talk_unref);
  chess_talk_place_clear (&self->place);
  chess_talk_place_clear (&self->asked);
  g_array_unref (self->drawing);
  chess_programme_free (self->programme);
  g_object_unref (self->coach);

  G_OBJECT_CLASS (chess_lectern_parent_class)->finalize (object);
}

static void
chess_lectern_class_init (ChessLecternClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_lectern_get_property;
  object_class->finalize = chess_lectern_finalize;

  props[PROP_SHOWING] = g_param_spec_boolean ("showing", NULL, NULL, FALSE, flags);
  props[PROP_POLL] = g_param_spec_object ("poll", NULL, NULL, CHESS_TYPE_POLL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  changed_signal = g_signal_new ("changed", CHESS_TYPE_LECTERN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chess_lectern_init (ChessLectern *self)
{
  chess_talk_place_init (&self->place);
  chess_talk_place_init (&self->asked);
  self->drawing = chess_marks_new ();
}

ChessLectern *
chess_lectern_of (ChessRoomSession *session, ChessModel *model)
{
  ChessLectern *self = g_object_get_data (G_OBJECT (session), LECTERN_KEY);

  if (self != NULL)
    return self;

  self = g_object_new (CHESS_TYPE_LECTERN, NULL);
  self->session = session;
  self->coach = g_object_ref (chess_model_get_coach (model));
  self->programme = chess_programme_new (chess_model_get_puzzles (model));
  g_object_set_data_full (G_OBJECT (session), LECTERN_KEY, self, g_object_unref);
  g_signal_connect_object (session, "notify::client", G_CALLBACK (client_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::hosting", G_CALLBACK (check_board), self,
                           G_CONNECT_SWAPPED);
  client_changed_cb (self);
  return self;
}

ChessPuzzleSet *
chess_lectern_get_puzzles (ChessLectern *self)
{
  return chess_programme_get_puzzles (self->programme);
}

void
chess_lectern_show (ChessLectern *self, const ChessSlide *slide)
{
  chess_programme_end (self->programme);
  begin (self, chess_talk_new (slide));
}

void
chess_lectern_show_start (ChessLectern *self)
{
  ChessPosition start;

  chess_position_init_standard (&start);
  chess_lectern_show (self, &(ChessSlide){ start.setup });
}

void
chess_lectern_show_lesson (ChessLectern *self, const ChessLesson *lesson, guint step)
{
  begin (self, chess_programme_begin_lesson (self->programme, lesson, step));
}

void
chess_lectern_show_puzzles (ChessLectern *self, ChessSkill theme, int rating)
{
  begin (self, chess_programme_begin_puzzles (self->programme, theme, rating));
}

void
chess_lectern_show_game (ChessLectern *self, const ChessHistory *history)
{
  chess_programme_end (self->programme);
  begin (self, chess_talk_new_for_history (history));
}

void
chess_lectern_put_away (ChessLectern *self)
{
  if (get_room (self) != NULL)
    chess_room_close_board (get_room (self));
  check_board (self);
}

const ChessSlide *
chess_lectern_get_slide (ChessLectern *self)
{
  return self->talk != NULL ? &self->slide : NULL;
}

const GArray *
chess_lectern_get_drawing (ChessLectern *self)
{
  return self->drawing;
}

void
chess_lectern_draw (ChessLectern *self, const GArray *marks)
{
  g_array_set_size (self->drawing, 0);
  g_array_append_vals (self->drawing, marks->data, marks->len);
  compose (self);
  broadcast (self, FALSE);
}

void
chess_lectern_flip (ChessLectern *self)
{
  self->flipped = !self->flipped;
  compose (self);
  broadcast (self, FALSE);
}

void
chess_lectern_play (ChessLectern *self, ChessMove move)
{
  advance (self, move);
  broadcast (self, FALSE);
}

gboolean
chess_lectern_can_go_back (ChessLectern *self)
{
  return !chess_talk_place_is_start (&self->place) ||
         chess_programme_has_previous (self->programme);
}

void
chess_lectern_go_back (ChessLectern *self)
{
  g_return_if_fail (chess_lectern_can_go_back (self));

  if (chess_talk_place_is_start (&self->place))
    {
      begin (self, chess_programme_previous (self->programme));
      return;
    }

  chess_talk_place_go_back (&self->place);
  leave_position (self);
  broadcast (self, FALSE);
}

/* The slide shows the answer, so those who were right are told. */
static void
approve (ChessLectern *self)
{
  chess_poll_list_right (self->poll, &self->slide);
  self->revealed = TRUE;
}

static gboolean
has_next_page (ChessLectern *self)
{
  return self->place.page + 1 < self->talk->pages->len;
}

gboolean
chess_lectern_can_go_on (ChessLectern *self)
{
  return self->working == NULL &&
         (has_next_page (self) || chess_programme_has_next (self->programme));
}

void
chess_lectern_go_on (ChessLectern *self)
{
  g_return_if_fail (chess_lectern_can_go_on (self));

  if (has_next_page (self))
    {
      gboolean answers = self->poll != NULL && self->asked.page == self->place.page &&
                         get_turn (self, &self->asked) >= 0;

      turn_to (self, self->place.page + 1);
      if (answers)
        {
          self->slide.right[self->slide.n_right++] = self->slide.last_move;
          approve (self);
        }
      broadcast (self, FALSE);
    }
  else
    begin (self, chess_programme_next (self->programme));
}

gboolean
chess_lectern_can_ask (ChessLectern *self)
{
  const ChessStep *step = self->talk->step;

  return !self->asking && chess_setup_count_moves (&self->slide.setup) > 0 &&
         (step == NULL || step->kind == CHESS_STEP_SHOW || chess_referee_takes (step));
}

void
chess_lectern_ask (ChessLectern *self)
{
  self->asking = TRUE;
  self->revealed = FALSE;
  self->n_questions++;
  chess_talk_place_copy (&self->asked, &self->place);
  compose (self);
  set_poll (self, chess_poll_new (&self->slide.setup, self->talk, get_turn (self, &self->place),
                                  self->coach));
  broadcast (self, TRUE);
}

ChessPoll *
chess_lectern_get_poll (ChessLectern *self)
{
  return self->poll;
}

guint
chess_lectern_count_audience (ChessLectern *self)
{
  GPtrArray *members = get_room (self)->members;
  guint count = 0;

  for (guint i = 0; i < members->len; i++)
    {
      const ChessMember *member = members->pdata[i];

      count += !member->host && !member->knocking && chess_member_reads_slides (member);
    }
  return MAX (count, self->poll != NULL ? chess_poll_count_answers (self->poll) : 0);
}

gboolean
chess_lectern_can_reveal (ChessLectern *self)
{
  if (self->poll == NULL)
    return FALSE;
  return get_turn (self, &self->asked) >= 0
             ? self->working == NULL
             : chess_poll_get_coach_move (self->poll) != CHESS_NO_MOVE;
}

void
chess_lectern_reveal (ChessLectern *self)
{
  g_return_if_fail (chess_lectern_can_reveal (self));

  chess_talk_place_copy (&self->place, &self->asked);
  if (get_turn (self, &self->place) >= 0)
    {
      chess_lectern_go_on (self);
      return;
    }

  advance (self, chess_poll_get_coach_move (self->poll));
  approve (self);
  broadcast (self, FALSE);
}

void
chess_lectern_try_answer (ChessLectern *self, ChessMove move)
{
  g_return_if_fail (self->poll != NULL);

  chess_talk_place_copy (&self->place, &self->asked);
  advance (self, move);
  self->revealed = FALSE;
  if (self->place.page != self->asked.page)
    approve (self);
  broadcast (self, FALSE);
}

ChessLecternCue
chess_lectern_get_cue (ChessLectern *self)
{
  if (self->poll != NULL && !self->revealed)
    return CHESS_CUE_REVEAL;
  if (get_turn (self, &self->place) < 0 && chess_lectern_can_go_on (self))
    return CHESS_CUE_GO_ON;
  return CHESS_CUE_ASK;
}
