/* One move on its way. */

#include "lichess/courier.h"

#include "core/notation.h"

typedef enum
{
  SENDING,
  ACCEPTED,
  UNSURE,
} Progress;

struct _ChessLichessCourier
{
  GObject parent_instance;

  ChessLichessApi *api;
  GCancellable *cancellable;
  char *game_id;

  int ply;
  ChessMove previous; /* the move that this one answers */
  ChessMove move;
  ChessSetup setup;
  Progress progress;
};

G_DEFINE_FINAL_TYPE (ChessLichessCourier, chess_lichess_courier, G_TYPE_OBJECT)

static guint refused_signal, delayed_signal;

static void send_move (ChessLichessCourier *self);

/* Which way of writing castling the server takes is not documented, so a refusal of e1g1 is
 * followed by e1h1, as Chess960 writes it. */
static gboolean
rewrite_castling (ChessLichessCourier *self)
{
  if (chess_move_kind (self->move) != CHESS_MOVE_CASTLE || self->setup.chess960)
    return FALSE;

  self->setup.chess960 = TRUE;
  return TRUE;
}

static void
answer_cb (GObject *api, GAsyncResult *result, gpointer data)
{
  ChessLichessCourier *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) reply = chess_lichess_api_call_finish (result, &error);

  if (chess_lichess_was_cancelled (error))
    return;

  if (reply != NULL)
    self->progress = ACCEPTED;
  else if (chess_lichess_error_is (error, CHESS_LICHESS_ERROR_REFUSED) && rewrite_castling (self))
    send_move (self);
  else if (chess_lichess_error_is_final (error))
    g_signal_emit (self, refused_signal, 0);
  else if (chess_lichess_error_is (error, CHESS_LICHESS_ERROR_BUSY))
    {
      send_move (self); /* it leaves when the pause is over */
      g_signal_emit (self, delayed_signal, 0, error, FALSE);
    }
  else
    {
      self->progress = UNSURE;
      g_signal_emit (self, delayed_signal, 0, error, TRUE);
    }
}

static void
send_move (ChessLichessCourier *self)
{
  char text[CHESS_MOVE_TEXT_SIZE];
  g_autofree char *path =
      g_strdup_printf ("/api/board/game/%s/move/%s", self->game_id,
                       chess_setup_write_coordinates (&self->setup, self->move, text));

  self->progress = SENDING;
  chess_lichess_api_play_async (self->api, path, self->cancellable, answer_cb, self);
}

static ChessMove
get_move_before (const ChessHistory *history, int ply)
{
  return ply > 0 ? chess_history_get_move (history, ply - 1) : CHESS_NO_MOVE;
}

static void
chess_lichess_courier_finalize (GObject *object)
{
  ChessLichessCourier *self = CHESS_LICHESS_COURIER (object);

  chess_lichess_cancel (&self->cancellable);
  g_object_unref (self->api);
  g_free (self->game_id);

  G_OBJECT_CLASS (chess_lichess_courier_parent_class)->finalize (object);
}

static void
chess_lichess_courier_class_init (ChessLichessCourierClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_courier_finalize;

  refused_signal = g_signal_new ("refused", CHESS_TYPE_LICHESS_COURIER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  delayed_signal = g_signal_new ("delayed", CHESS_TYPE_LICHESS_COURIER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_ERROR, G_TYPE_BOOLEAN);
}

static void
chess_lichess_courier_init (ChessLichessCourier *self)
{
  self->cancellable = g_cancellable_new ();
}

ChessLichessCourier *
chess_lichess_courier_new (ChessLichessApi *api, const char *game_id, const ChessHistory *history)
{
  ChessLichessCourier *self = g_object_new (CHESS_TYPE_LICHESS_COURIER, NULL);

  self->api = g_object_ref (api);
  self->game_id = g_strdup (game_id);
  self->ply = chess_history_get_length (history) - 1;
  self->previous = get_move_before (history, self->ply);
  self->move = chess_history_get_move (history, self->ply);
  self->setup = chess_history_get_position (history, self->ply)->setup;
  send_move (self);
  return self;
}

gboolean
chess_lichess_courier_check (ChessLichessCourier *self,
                             const ChessLichessState *state,
                             gboolean fresh)
{
  if (state->outcome.ending != CHESS_ENDING_NONE ||
      chess_history_get_length (state->history) != self->ply ||
      get_move_before (state->history, self->ply) != self->previous)
    return FALSE;

  /* It was played, and taken back while we were away. */
  if (fresh && self->progress == ACCEPTED)
    return FALSE;

  if (fresh && self->progress == UNSURE)
    send_move (self);
  return TRUE;
}
