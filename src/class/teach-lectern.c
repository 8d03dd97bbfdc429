#include "class/teach-lectern.h"

#include "core/notation.h"
#include "learn/referee.h"

#define LECTERN_KEY "chess-lectern"

typedef struct
{
  guint page;
  GArray *detour; /* of ChessMove: the host's own, from that page */
} Place;

struct _ChessLectern
{
  GObject parent_instance;

  ChessRoomSession *session; /* which owns this */
  ChessCoach *coach;
  ChessPuzzleSet *puzzles;

  /* Where the next talk comes from. */
  const ChessLesson *lesson;
  guint step;
  int rating;        /* of puzzles; 0 for anything else */
  GHashTable *given; /* the ids of those shown */

  ChessTalk *talk;       /* NULL unless something is shown */
  GCancellable *working; /* set until it has all its pages */
  Place place;
  gboolean flipped;
  GArray *drawing;
  ChessSlide slide;

  ChessPoll *poll;
  Place asked;
  gint64 n_questions;
  gboolean asking;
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

static const ChessTalkPage *
get_page (ChessLectern *self, const Place *place)
{
  return &g_array_index (self->talk->pages, ChessTalkPage, place->page);
}

static int
get_turn (ChessLectern *self, const Place *place)
{
  return place->detour->len == 0 ? get_page (self, place)->turn : -1;
}

static void
copy_place (Place *to, const Place *from)
{
  to->page = from->page;
  g_array_set_size (to->detour, 0);
  g_array_append_vals (to->detour, from->detour->data, from->detour->len);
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
  ChessSlide *slide = &self->slide;

  *slide = get_page (self, &self->place)->slide;
  for (guint i = 0; i < self->place.detour->len; i++)
    {
      slide->last_move = g_array_index (self->place.detour, ChessMove, i);
      slide->n_marks = 0;
      slide->explains = FALSE;
      chess_setup_play (&slide->setup, slide->last_move);
      if (slide->setup.by_color[slide->setup.turn] == 0)
        chess_setup_pass (&slide->setup);
    }
  slide->flipped = self->flipped;
  slide->question = self->asking ? self->n_questions : 0;
  chess_slide_add_marks (slide, self->drawing);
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
  self->place.page = page;
  g_array_set_size (self->place.detour, 0);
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

/* Takes @talk, and opens it at its last page. */
static void
begin (ChessLectern *self, ChessTalk *talk, const ChessLesson *lesson, int rating)
{
  gboolean was_showing = self->talk != NULL;

  if (get_room (self) == NULL)
    {
      chess_talk_unref (talk);
      return;
    }

  drop_talk (self);
  self->talk = talk;
  self->lesson = lesson;
  self->rating = rating;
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
  g_array_unref (self->place.detour);
  g_array_unref (self->asked.detour);
  g_array_unref (self->drawing);
  g_hash_table_unref (self->given);
  g_object_unref (self->coach);
  g_object_unref (self->puzzles);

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
  self->place.detour = g_array_new (FALSE, FALSE, sizeof (ChessMove));
  self->asked.detour = g_array_new (FALSE, FALSE, sizeof (ChessMove));
  self->drawing = chess_marks_new ();
  self->given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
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
  self->puzzles = g_object_ref (chess_model_get_puzzles (model));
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
  return self->puzzles;
}

void
chess_lectern_show (ChessLectern *self, const ChessSlide *slide)
{
  begin (self, chess_talk_new (slide), NULL, 0);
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
  g_return_if_fail (step < lesson->steps->len);

  self->step = step;
  begin (self, chess_talk_new_for_step (lesson->steps->pdata[step]), lesson, 0);
}

static gboolean
was_given (const char *id, gpointer given)
{
  return g_hash_table_contains (given, id);
}

void
chess_lectern_show_puzzles (ChessLectern *self, ChessSkill theme, int rating)
{
  g_autoptr (GRand) rand = g_rand_new ();
  ChessPuzzle puzzle;

  if (!chess_puzzle_set_pick (self->puzzles, theme, rating, was_given, self->given, rand,
                              &puzzle) &&
      !chess_puzzle_set_pick (self->puzzles, theme, rating, NULL, NULL, rand, &puzzle))
    return;

  g_hash_table_add (self->given, g_strdup (puzzle.id));
  begin (self, chess_talk_new_for_puzzle (&puzzle, theme), NULL, MAX (rating, 1));
}

void
chess_lectern_show_game (ChessLectern *self, const ChessHistory *history)
{
  begin (self, chess_talk_new_for_history (history), NULL, 0);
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

static void
advance (ChessLectern *self, ChessMove move)
{
  int turn = get_turn (self, &self->place);
  const GArray *answers = self->talk->answers;

  if (turn >= 0 && turn < (int) answers->len && g_array_index (answers, ChessMove, turn) == move)
    self->place.page++;
  else
    g_array_append_val (self->place.detour, move);
  leave_position (self);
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
  return self->place.detour->len > 0 || self->place.page > 0 ||
         (self->lesson != NULL && self->step > 0);
}

void
chess_lectern_go_back (ChessLectern *self)
{
  g_return_if_fail (chess_lectern_can_go_back (self));

  if (self->place.detour->len == 0 && self->place.page == 0)
    {
      chess_lectern_show_lesson (self, self->lesson, self->step - 1);
      return;
    }

  if (self->place.detour->len > 0)
    g_array_set_size (self->place.detour, self->place.detour->len - 1);
  else
    self->place.page--;
  leave_position (self);
  broadcast (self, FALSE);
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
         (has_next_page (self) || self->rating > 0 ||
          (self->lesson != NULL && self->step + 1 < self->lesson->steps->len));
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
          chess_poll_list_right (self->poll, &self->slide);
        }
      broadcast (self, FALSE);
    }
  else if (self->lesson != NULL)
    chess_lectern_show_lesson (self, self->lesson, self->step + 1);
  else
    chess_lectern_show_puzzles (self, self->slide.theme, self->rating);
}

gboolean
chess_lectern_wants_move (ChessLectern *self)
{
  return get_turn (self, &self->place) >= 0;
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
  self->n_questions++;
  copy_place (&self->asked, &self->place);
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

  copy_place (&self->place, &self->asked);
  if (chess_lectern_wants_move (self))
    {
      chess_lectern_go_on (self);
      return;
    }

  advance (self, chess_poll_get_coach_move (self->poll));
  chess_poll_list_right (self->poll, &self->slide);
  broadcast (self, FALSE);
}

void
chess_lectern_try_answer (ChessLectern *self, ChessMove move)
{
  g_return_if_fail (self->poll != NULL);

  copy_place (&self->place, &self->asked);
  advance (self, move);
  if (self->place.page != self->asked.page)
    chess_poll_list_right (self->poll, &self->slide);
  broadcast (self, FALSE);
}
