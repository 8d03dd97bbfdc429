#include "ui/class/teach-view.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "room/status.h"
#include "ui/class/teach-present.h"
#include "ui/widgets/screens.h"

struct _ChessTeachView
{
  AdwBin parent_instance;

  ChessStage stage;
  GtkLabel *notice;

  ChessRoomClient *client; /* NULL once the board has been put away */
  ChessPuzzleSet *puzzles;
  ChessSlide slide;
  ChessMove answer; /* to the latest question, until the right ones are told */
};

G_DEFINE_FINAL_TYPE (ChessTeachView, chess_teach_view, ADW_TYPE_BIN)

static gboolean
is_asked (ChessTeachView *self)
{
  return self->client != NULL && self->slide.question != 0 &&
         chess_room_client_get_state (self->client) == CHESS_ROOM_INSIDE;
}

static void
update_state (ChessTeachView *self)
{
  ChessColor turn = self->slide.setup.turn;
  g_autofree char *notice = NULL;

  if (chess_room_client_get_state (self->client) != CHESS_ROOM_INSIDE)
    notice = chess_room_describe_status (self->client);
  else if (chess_roster_user_is (chess_room_client_get_roster (self->client), CHESS_MEMBER_PLAYING))
    notice = g_strdup (_ ("Your game is paused while the host shows a board."));
  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);

  chess_presenter_set_mode (self->stage.presenter,
                            is_asked (self) ? CHESS_BOARD_MOVE : CHESS_BOARD_VIEW);
  chess_presenter_set_movable (self->stage.presenter, turn == CHESS_WHITE, turn == CHESS_BLACK);
}

static void
moved_cb (ChessTeachView *self, guint move)
{
  g_autoptr (GArray) marks = chess_marks_new ();

  if (!is_asked (self))
    return;

  self->answer = move;
  chess_room_client_answer (self->client, move);
  chess_marks_add_arrow (marks, CHESS_MARK_BLUE, chess_move_from (move), chess_move_landing (move));
  chess_presenter_say (self->stage.presenter, CHESS_MESSAGE_PLAIN,
                       _ ("Your answer has been sent. You can still change it."));
  chess_presenter_set_marks (self->stage.presenter, CHESS_LAYER_ADVICE, marks);
  chess_sound_play (CHESS_SOUND_MOVE);
}

static void
say_outcome (ChessTeachView *self)
{
  ChessPresenter *presenter = self->stage.presenter;
  g_autofree char *text = NULL;

  if (self->slide.question != 0)
    {
      self->answer = CHESS_NO_MOVE;
      chess_presenter_say (presenter, CHESS_MESSAGE_ADVICE,
                           self->slide.setup.turn == CHESS_WHITE
                               ? _ ("What should White play? Make the move on your board.")
                               : _ ("What should Black play? Make the move on your board."));
    }
  else if (self->answer != CHESS_NO_MOVE && chess_slide_approves (&self->slide, self->answer))
    {
      self->answer = CHESS_NO_MOVE;
      text =
          g_strjoin (" ", _ ("Your answer was right!"),
                     chess_message_line_get_text (chess_presenter_get_message (presenter)), NULL);
      chess_presenter_say (presenter, CHESS_MESSAGE_SUCCESS, text);
      chess_sound_play (CHESS_SOUND_SUCCESS);
    }
}

static void
present (ChessTeachView *self, const ChessSlide *before)
{
  self->slide = *chess_room_client_get_slide (self->client);
  if (chess_stage_present (&self->stage, &self->slide, before, self->puzzles))
    say_outcome (self);
  update_state (self);
}

static void
shown_cb (ChessTeachView *self)
{
  ChessSlide before = self->slide;

  if (chess_room_client_get_slide (self->client) != NULL)
    {
      present (self, &before);
      return;
    }

  g_signal_handlers_disconnect_by_data (self->client, self);
  g_clear_object (&self->client);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), FALSE);
  chess_presenter_set_mode (self->stage.presenter, CHESS_BOARD_VIEW);
  chess_presenter_say (self->stage.presenter, CHESS_MESSAGE_PLAIN,
                       _ ("The host has put this board away."));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    chess_pop_screen (GTK_WIDGET (self));
}

static gboolean
chess_teach_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      GTK_WIDGET (chess_presenter_get_board (CHESS_TEACH_VIEW (widget)->stage.presenter)));
}

static void
chess_teach_view_dispose (GObject *object)
{
  ChessTeachView *self = CHESS_TEACH_VIEW (object);

  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  g_clear_object (&self->client);
  g_clear_object (&self->puzzles);

  G_OBJECT_CLASS (chess_teach_view_parent_class)->dispose (object);
}

static void
chess_teach_view_class_init (ChessTeachViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_teach_view_dispose;
  widget_class->grab_focus = chess_teach_view_grab_focus;

  chess_stage_set_template (widget_class, "/io/github/ficheall/Ficheall/class/teach-view.ui",
                            G_STRUCT_OFFSET (ChessTeachView, stage));
  gtk_widget_class_bind_template_child (widget_class, ChessTeachView, notice);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
}

static void
chess_teach_view_init (ChessTeachView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_teach_view_new (ChessRoomClient *client, ChessPuzzleSet *puzzles)
{
  ChessTeachView *self = g_object_new (CHESS_TYPE_TEACH_VIEW, NULL);

  self->client = g_object_ref (client);
  self->puzzles = g_object_ref (puzzles);
  g_signal_connect_swapped (client, "shown", G_CALLBACK (shown_cb), self);
  g_signal_connect_swapped (client, "changed", G_CALLBACK (update_state), self);
  present (self, NULL);
  return GTK_WIDGET (self);
}

gboolean
chess_teach_view_is_live (ChessTeachView *self)
{
  return self->client != NULL;
}
