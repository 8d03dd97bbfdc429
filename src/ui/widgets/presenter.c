#include "ui/widgets/presenter.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "model/standing.h"
#include "ui/widgets/line-player.h"
#include "words/alphabet.h"
#include "words/names.h"
#include "words/rules.h"

struct _ChessPresenter
{
  GObject parent_instance;

  ChessBoard *board;
  ChessMessageLine *message;
  ChessLinePlayer *line;
  ChessLearner *learner; /* may be NULL */

  ChessSetup setup;
  ChessMove last_move;
  gboolean movable[CHESS_N_COLORS];
  ChessBitboard held;
  gboolean auto_queen;
  gboolean keeps_drawings;
  ChessHistory *history; /* ends in the setup; NULL when the earlier moves are unknown */
  GArray *layers[CHESS_N_LAYERS];

  char *announcement;
  guint announce_id;
};

G_DEFINE_FINAL_TYPE (ChessPresenter, chess_presenter, G_TYPE_OBJECT)

enum
{
  PROP_BOARD = 1,
  PROP_MESSAGE,
  N_PROPS,
};

enum
{
  INTERCEPT,
  MOVED,
  REFUSED,
  DRAWN,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
update_movable (ChessPresenter *self)
{
  ChessColor turn = self->setup.turn;
  ChessColor color = self->movable[turn] ? turn : chess_color_other (turn);
  ChessMovable movable = { 0 };

  if (self->movable[color])
    chess_movable_init (&movable, &self->setup, color);
  chess_movable_limit (&movable, ~self->held, !self->auto_queen);
  chess_board_set_movable (self->board, &movable);
}

static void
update_marks (ChessPresenter *self)
{
  g_autoptr (GArray) marks = chess_marks_new ();

  for (ChessLayer layer = 0; layer < CHESS_N_LAYERS; layer++)
    g_array_append_vals (marks, self->layers[layer]->data, self->layers[layer]->len);
  chess_board_set_marks (self->board, marks);
}

/* Puts the position on the board, in place of any line. */
static void
update_board (ChessPresenter *self)
{
  chess_line_player_stop (self->line);
  chess_board_set_setup (self->board, &self->setup, self->last_move);
  update_movable (self);
  update_marks (self);
}

static void
set_position (ChessPresenter *self, const ChessSetup *setup, ChessMove last_move)
{
  self->setup = *setup;
  self->last_move = last_move;
  for (ChessLayer layer = 0; layer < CHESS_N_LAYERS; layer++)
    g_array_set_size (self->layers[layer], 0);
  update_board (self);
}

static gboolean
announce_cb (gpointer data)
{
  ChessPresenter *self = data;
  g_autofree char *text = g_steal_pointer (&self->announcement);

  self->announce_id = 0;
  chess_board_announce (self->board, text);
  return G_SOURCE_REMOVE;
}

static void
line_finished_cb (ChessPresenter *self)
{
  update_board (self);
  chess_presenter_announce (self, chess_message_line_get_text (self->message));
}

/* Returns whether there was one. */
static gboolean
stop_line (ChessPresenter *self)
{
  if (!chess_line_player_is_playing (self->line))
    return FALSE;

  update_board (self);
  return TRUE;
}

static gboolean
is_intercepted (ChessPresenter *self)
{
  gboolean intercepted = FALSE;

  g_signal_emit (self, signals[INTERCEPT], 0, &intercepted);
  return intercepted;
}

static void
refuse_or_report (ChessPresenter *self, const ChessRefusal *refusal)
{
  if (refusal->reason == CHESS_REFUSAL_LEGAL)
    {
      g_signal_emit (self, signals[MOVED], 0, (guint) refusal->move);
      return;
    }

  chess_presenter_refuse (self, refusal);
  g_signal_emit (self, signals[REFUSED], 0, refusal);
}

static void
attempted_cb (ChessPresenter *self, const ChessMoveAttempt *attempt)
{
  ChessRefusal refusal;

  /* A piece picked up during a line belongs to a position that is only being shown. */
  if (stop_line (self) || is_intercepted (self))
    return;

  refusal = self->history != NULL ? chess_history_judge (self->history, *attempt)
                                  : chess_setup_judge (&self->setup, *attempt);
  refuse_or_report (self, &refusal);
}

static gboolean
ask_promotion (ChessPresenter *self, const char *text)
{
  g_autofree char *with_queen = g_strconcat (text, "Q", NULL);
  ChessMove move;

  if (chess_setup_parse_move (&self->setup, with_queen, &move) != CHESS_NOTATION_OK)
    return FALSE;

  if (self->auto_queen)
    g_signal_emit (self, signals[MOVED], 0, (guint) move);
  else
    chess_board_ask_promotion (self->board, chess_move_from (move), chess_move_to (move));
  return TRUE;
}

static void
typed_cb (ChessPresenter *self, const char *typed)
{
  g_autofree char *text = NULL;
  ChessNotationStatus status;
  ChessRefusal refusal;

  stop_line (self);
  if (chess_board_get_mode (self->board) != CHESS_BOARD_MOVE || is_intercepted (self))
    return;

  text = chess_translate_typed_move (&self->setup, typed);
  status = self->history != NULL ? chess_history_judge_text (self->history, text, &refusal)
                                 : chess_setup_judge_text (&self->setup, text, &refusal);
  if (status == CHESS_NOTATION_OK || status == CHESS_NOTATION_ILLEGAL)
    refuse_or_report (self, &refusal);
  else if (status != CHESS_NOTATION_NEEDS_PROMOTION || !ask_promotion (self, text))
    {
      g_autofree char *cause = chess_describe_notation_error (status, &self->setup, typed);

      chess_presenter_say (self, CHESS_MESSAGE_WARNING, cause);
      chess_message_line_add_rule (self->message, "notation");
    }
}

static void
typing_cb (ChessPresenter *self, const char *text)
{
  /* Translators: %s is what has been typed so far, such as "Nf". */
  g_autofree char *prompt = g_strdup_printf (_ ("Your move: %s. Press Enter to play it."), text);

  chess_message_line_set_prompt (self->message, *text != '\0' ? prompt : NULL);
}

static void
premove_set_cb (ChessPresenter *self, const ChessMoveAttempt *move)
{
  /* Translators: a premove is chosen during the opponent's turn. Each %s is a square, such as e4.
   */
  g_autofree char *text =
      g_strdup_printf (_ ("Premove from %s to %s. Press Escape to cancel it."),
                       chess_square_name (move->from), chess_square_name (move->to));

  chess_presenter_announce (self, text);
}

static void
premove_cancelled_cb (ChessPresenter *self)
{
  chess_presenter_announce (self, _ ("Your premove is cancelled."));
}

/* What was said of the opponent's move stays, with its drawing and its buttons. */
static void
premove_failed_cb (ChessPresenter *self)
{
  chess_message_line_append (self->message, _ ("Your premove could not be played."));
  chess_presenter_announce (self, chess_message_line_get_text (self->message));
}

static void
report_drawings (ChessPresenter *self, const char *announcement)
{
  update_marks (self);
  chess_presenter_announce (self, announcement);
  g_signal_emit (self, signals[DRAWN], 0, self->layers[CHESS_LAYER_USER]);
}

static void
drawn_cb (ChessPresenter *self, const ChessMark *mark)
{
  const char *from = chess_square_name (mark->from), *to = chess_square_name (mark->to);
  g_autofree char *text = NULL;

  /* It was drawn on a position that was only being shown. */
  if (stop_line (self))
    return;

  if (!chess_marks_toggle (self->layers[CHESS_LAYER_USER], *mark))
    text = g_strdup (_ ("Rubbed out."));
  else if (mark->shape == CHESS_MARK_ARROW)
    /* Translators: each %s is a square, such as e4. */
    text = g_strdup_printf (_ ("An arrow from %s to %s."), from, to);
  else
    /* Translators: %s is a square, such as e4. */
    text = g_strdup_printf (_ ("A ring on %s."), from);
  report_drawings (self, text);
}

static void
erased_cb (ChessPresenter *self)
{
  if (self->layers[CHESS_LAYER_USER]->len == 0 || chess_line_player_is_playing (self->line))
    return;

  g_array_set_size (self->layers[CHESS_LAYER_USER], 0);
  report_drawings (self, _ ("Rubbed out."));
}

static void
pressed_cb (ChessPresenter *self)
{
  if (!self->keeps_drawings && self->layers[CHESS_LAYER_USER]->len > 0)
    chess_presenter_set_marks (self, CHESS_LAYER_USER, NULL);
}

static void
chess_presenter_constructed (GObject *object)
{
  ChessPresenter *self = CHESS_PRESENTER (object);

  G_OBJECT_CLASS (chess_presenter_parent_class)->constructed (object);

  self->line = chess_line_player_new (self->board);
  g_signal_connect_object (self->line, "moved", G_CALLBACK (chess_presenter_announce), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->line, "finished", G_CALLBACK (line_finished_cb), self,
                           G_CONNECT_SWAPPED);

  self->setup = *chess_board_get_setup (self->board);
  chess_board_set_mode (self->board, CHESS_BOARD_MOVE);
  g_signal_connect_object (self->board, "attempted", G_CALLBACK (attempted_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "typed", G_CALLBACK (typed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "typing", G_CALLBACK (typing_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "premove-set", G_CALLBACK (premove_set_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "premove-cancelled", G_CALLBACK (premove_cancelled_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "premove-failed", G_CALLBACK (premove_failed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "drawn", G_CALLBACK (drawn_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "erased", G_CALLBACK (erased_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "pressed", G_CALLBACK (pressed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "unmap", G_CALLBACK (stop_line), self, G_CONNECT_SWAPPED);
}

static void
chess_presenter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessPresenter *self = CHESS_PRESENTER (object);

  switch (id)
    {
    case PROP_BOARD:
      g_value_set_object (value, self->board);
      break;
    case PROP_MESSAGE:
      g_value_set_object (value, self->message);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_presenter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessPresenter *self = CHESS_PRESENTER (object);

  switch (id)
    {
    case PROP_BOARD:
      self->board = g_value_dup_object (value);
      break;
    case PROP_MESSAGE:
      self->message = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_presenter_dispose (GObject *object)
{
  ChessPresenter *self = CHESS_PRESENTER (object);

  g_clear_handle_id (&self->announce_id, g_source_remove);
  g_clear_object (&self->line);
  g_clear_object (&self->board);
  g_clear_object (&self->message);
  g_clear_object (&self->learner);

  G_OBJECT_CLASS (chess_presenter_parent_class)->dispose (object);
}

static void
chess_presenter_finalize (GObject *object)
{
  ChessPresenter *self = CHESS_PRESENTER (object);

  for (ChessLayer layer = 0; layer < CHESS_N_LAYERS; layer++)
    g_array_unref (self->layers[layer]);
  g_clear_pointer (&self->history, chess_history_free);
  g_free (self->announcement);

  G_OBJECT_CLASS (chess_presenter_parent_class)->finalize (object);
}

static void
chess_presenter_class_init (ChessPresenterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->constructed = chess_presenter_constructed;
  object_class->get_property = chess_presenter_get_property;
  object_class->set_property = chess_presenter_set_property;
  object_class->dispose = chess_presenter_dispose;
  object_class->finalize = chess_presenter_finalize;

  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, CHESS_TYPE_BOARD, flags);
  properties[PROP_MESSAGE] =
      g_param_spec_object ("message", NULL, NULL, CHESS_TYPE_MESSAGE_LINE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[INTERCEPT] =
      g_signal_new ("intercept", CHESS_TYPE_PRESENTER, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
  signals[MOVED] = g_signal_new ("moved", CHESS_TYPE_PRESENTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[REFUSED] = g_signal_new ("refused", CHESS_TYPE_PRESENTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DRAWN] = g_signal_new ("drawn", CHESS_TYPE_PRESENTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chess_presenter_init (ChessPresenter *self)
{
  for (ChessLayer layer = 0; layer < CHESS_N_LAYERS; layer++)
    self->layers[layer] = chess_marks_new ();
  self->movable[CHESS_WHITE] = self->movable[CHESS_BLACK] = TRUE;
}

ChessPresenter *
chess_presenter_new (ChessBoard *board, ChessMessageLine *message)
{
  return g_object_new (CHESS_TYPE_PRESENTER, "board", board, "message", message, NULL);
}

ChessBoard *
chess_presenter_get_board (ChessPresenter *self)
{
  g_return_val_if_fail (CHESS_IS_PRESENTER (self), NULL);

  return self->board;
}

ChessMessageLine *
chess_presenter_get_message (ChessPresenter *self)
{
  g_return_val_if_fail (CHESS_IS_PRESENTER (self), NULL);

  return self->message;
}

void
chess_presenter_set_learner (ChessPresenter *self, ChessLearner *learner)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));

  g_set_object (&self->learner, learner);
}

void
chess_presenter_set_mode (ChessPresenter *self, ChessBoardMode mode)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));

  chess_board_set_mode (self->board, mode);
}

void
chess_presenter_set_movable (ChessPresenter *self, gboolean white, gboolean black)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));

  if (self->movable[CHESS_WHITE] == white && self->movable[CHESS_BLACK] == black)
    return;

  self->movable[CHESS_WHITE] = white;
  self->movable[CHESS_BLACK] = black;
  update_board (self);
}

void
chess_presenter_hold (ChessPresenter *self, ChessBitboard squares)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));

  self->held = squares;
  update_board (self);
}

void
chess_presenter_set_auto_queen (ChessPresenter *self, gboolean auto_queen)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));

  self->auto_queen = auto_queen;
  update_board (self);
}

void
chess_presenter_keep_drawings (ChessPresenter *self)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));

  self->keeps_drawings = TRUE;
}

void
chess_presenter_show_setup (ChessPresenter *self, const ChessSetup *setup, ChessMove last_move)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));
  g_return_if_fail (setup != NULL);

  g_clear_pointer (&self->history, chess_history_free);
  set_position (self, setup, last_move);
}

void
chess_presenter_show_history (ChessPresenter *self, const ChessHistory *history, int ply)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));
  g_return_if_fail (ply >= 0 && ply <= chess_history_get_length (history));

  g_clear_pointer (&self->history, chess_history_free);
  self->history = chess_history_dup (history);
  chess_history_truncate (self->history, ply);
  set_position (self, &chess_history_get_current (self->history)->setup,
                ply > 0 ? chess_history_get_move (history, ply - 1) : CHESS_NO_MOVE);
}

const ChessSetup *
chess_presenter_get_setup (ChessPresenter *self)
{
  g_return_val_if_fail (CHESS_IS_PRESENTER (self), NULL);

  return &self->setup;
}

void
chess_presenter_play (ChessPresenter *self, ChessMove move)
{
  ChessSetup after;

  g_return_if_fail (CHESS_IS_PRESENTER (self));

  chess_sound_play (chess_sound_for_move (&self->setup, move));
  after = chess_setup_after (&self->setup, move);
  if (self->history != NULL)
    chess_history_push (self->history, move);
  set_position (self, &after, move);
}

void
chess_presenter_set_marks (ChessPresenter *self, ChessLayer layer, const GArray *marks)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));
  g_return_if_fail (layer < CHESS_N_LAYERS);

  g_array_set_size (self->layers[layer], 0);
  if (marks != NULL)
    g_array_append_vals (self->layers[layer], marks->data, marks->len);
  if (layer != CHESS_LAYER_ANALYSIS)
    stop_line (self);
  if (!chess_line_player_is_playing (self->line))
    update_marks (self);
}

const GArray *
chess_presenter_get_marks (ChessPresenter *self, ChessLayer layer)
{
  g_return_val_if_fail (CHESS_IS_PRESENTER (self), NULL);
  g_return_val_if_fail (layer < CHESS_N_LAYERS, NULL);

  return self->layers[layer];
}

void
chess_presenter_say (ChessPresenter *self, ChessMessageTone tone, const char *text)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));
  g_return_if_fail (text != NULL);

  /* The buttons are about to go. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->message)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  chess_presenter_set_marks (self, CHESS_LAYER_ADVICE, NULL);
  chess_presenter_announce (self, text);
  chess_message_line_show (self->message, tone, text);
}

void
chess_presenter_tell (ChessPresenter *self, const ChessMessage *message)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));
  g_return_if_fail (message != NULL);

  chess_presenter_say (self, message->tone, message->text);
  chess_presenter_set_marks (self, CHESS_LAYER_ADVICE, message->marks);
  chess_presenter_offer_line (self, &message->line_start,
                              (const ChessMove *) (gpointer) message->line->data,
                              (int) message->line->len);
  if (message->topic != NULL)
    chess_message_line_add_rule (self->message, message->topic);
}

void
chess_presenter_advise (ChessPresenter *self,
                        ChessMessageTone tone,
                        const char *lead,
                        const ChessAdvice *advice)
{
  g_autoptr (ChessMessage) message = chess_message_new_for_advice (tone, lead, advice);

  chess_presenter_tell (self, message);
}

void
chess_presenter_refuse (ChessPresenter *self, const ChessRefusal *refusal)
{
  g_autoptr (ChessMessage) message = NULL;

  g_return_if_fail (CHESS_IS_PRESENTER (self));
  g_return_if_fail (refusal != NULL);

  message = chess_message_new_for_refusal (
      &self->setup, refusal,
      self->learner != NULL &&
          chess_standing_knows_ouk (chess_learner_get_profile (self->learner)));
  chess_presenter_tell (self, message);
  chess_sound_play (CHESS_SOUND_REFUSE);
}

void
chess_presenter_announce (ChessPresenter *self, const char *text)
{
  g_return_if_fail (CHESS_IS_PRESENTER (self));
  g_return_if_fail (text != NULL);

  g_free (self->announcement);
  self->announcement = g_strdup (text);
  if (self->announce_id == 0)
    self->announce_id = g_idle_add_full (G_PRIORITY_HIGH, announce_cb, self, NULL);
}

void
chess_presenter_offer_line (ChessPresenter *self,
                            const ChessSetup *start,
                            const ChessMove *moves,
                            int n_moves)
{
  GtkWidget *button;

  g_return_if_fail (CHESS_IS_PRESENTER (self));
  g_return_if_fail (start != NULL);

  if (n_moves == 0)
    return;

  stop_line (self);
  chess_line_player_set_line (self->line, start, moves, n_moves);

  /* Translators: a button that plays a few moves on the board, to show what the coach means. */
  button = chess_message_line_add_button (self->message, _ ("Show Me"), NULL);
  g_signal_connect_object (button, "clicked", G_CALLBACK (chess_line_player_play), self->line,
                           G_CONNECT_SWAPPED);
}
