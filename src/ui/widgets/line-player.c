#include "ui/widgets/line-player.h"

#include "board/sound.h"
#include "words/names.h"

/* In milliseconds. */
#define START_PAUSE 500
#define MOVE_PAUSE 1100
#define END_PAUSE 1900

struct _ChessLinePlayer
{
  GObject parent_instance;

  ChessBoard *board;
  ChessSetup start;
  GArray *moves; /* of ChessMove */
  guint n_shown;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (ChessLinePlayer, chess_line_player, G_TYPE_OBJECT)

static guint moved_signal, finished_signal;

static void
show_move (ChessLinePlayer *self, ChessMove move)
{
  ChessSetup setup = *chess_board_get_setup (self->board);
  g_autofree char *text = chess_describe_move (&setup, move);
  g_autoptr (GArray) marks = chess_marks_new ();

  chess_sound_play (chess_sound_for_move (&setup, move));
  chess_setup_play (&setup, move);
  chess_marks_add_arrow (marks, CHESS_MARK_BLUE, chess_move_from (move), chess_move_to (move));
  chess_board_set_setup (self->board, &setup, move);
  chess_board_set_marks (self->board, marks);
  g_signal_emit (self, moved_signal, 0, text);
}

static void
step_cb (gpointer data)
{
  ChessLinePlayer *self = data;

  self->timer_id = 0;
  if (self->n_shown == self->moves->len)
    {
      g_signal_emit (self, finished_signal, 0);
      return;
    }

  show_move (self, g_array_index (self->moves, ChessMove, self->n_shown++));
  self->timer_id =
      g_timeout_add_once (self->n_shown < self->moves->len ? MOVE_PAUSE : END_PAUSE, step_cb, self);
}

static void
chess_line_player_dispose (GObject *object)
{
  ChessLinePlayer *self = CHESS_LINE_PLAYER (object);

  chess_line_player_stop (self);
  g_clear_object (&self->board);
  g_clear_pointer (&self->moves, g_array_unref);

  G_OBJECT_CLASS (chess_line_player_parent_class)->dispose (object);
}

static void
chess_line_player_class_init (ChessLinePlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_line_player_dispose;

  moved_signal = g_signal_new ("moved", CHESS_TYPE_LINE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  finished_signal = g_signal_new ("finished", CHESS_TYPE_LINE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_line_player_init (ChessLinePlayer *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (ChessMove));
}

ChessLinePlayer *
chess_line_player_new (ChessBoard *board)
{
  ChessLinePlayer *self = g_object_new (CHESS_TYPE_LINE_PLAYER, NULL);

  self->board = g_object_ref (board);
  return self;
}

void
chess_line_player_set_line (ChessLinePlayer *self,
                            const ChessSetup *start,
                            const ChessMove *moves,
                            int n_moves)
{
  g_return_if_fail (!chess_line_player_is_playing (self));

  self->start = *start;
  g_array_set_size (self->moves, 0);
  g_array_append_vals (self->moves, moves, n_moves);
}

void
chess_line_player_play (ChessLinePlayer *self)
{
  chess_line_player_stop (self);
  self->n_shown = 0;
  chess_board_set_setup (self->board, &self->start, CHESS_NO_MOVE);
  chess_board_set_marks (self->board, NULL);
  chess_board_set_movable (self->board, &(ChessMovable){ 0 });
  self->timer_id = g_timeout_add_once (START_PAUSE, step_cb, self);
}

void
chess_line_player_stop (ChessLinePlayer *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
}

gboolean
chess_line_player_is_playing (ChessLinePlayer *self)
{
  return self->timer_id != 0;
}
