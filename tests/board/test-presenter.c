/* The presenter, between a real board and a real message line. */

#include "board/appearance.h"
#include "board/input.h"
#include "fixtures.h"
#include "ui/widgets/presenter.h"

typedef struct
{
  ChessBoard *board;
  ChessMessageLine *message;
  ChessPresenter *presenter;
  gboolean intercepts;
  GString *log;
} Fixture;

static gboolean
intercept_cb (Fixture *self)
{
  return self->intercepts;
}

static void
moved_cb (Fixture *self, guint move)
{
  g_string_append_printf (self->log, "%s ", chess_square_name (chess_move_to (move)));
  chess_presenter_play (self->presenter, move);
}

static void
refused_cb (Fixture *self, const ChessRefusal *refusal)
{
  g_string_append_printf (self->log, "%s ", chess_refusal_reason_to_string (refusal->reason));
}

static void
set_up (Fixture *self, gconstpointer data)
{
  ChessSetup setup = setup_of (START);

  self->board = g_object_ref_sink (CHESS_BOARD (chess_board_new ()));
  self->message = g_object_ref_sink (g_object_new (CHESS_TYPE_MESSAGE_LINE, NULL));
  self->presenter = chess_presenter_new (self->board, self->message);
  self->log = g_string_new (NULL);
  g_signal_connect_swapped (self->presenter, "intercept", G_CALLBACK (intercept_cb), self);
  g_signal_connect_swapped (self->presenter, "moved", G_CALLBACK (moved_cb), self);
  g_signal_connect_swapped (self->presenter, "refused", G_CALLBACK (refused_cb), self);
  chess_presenter_show_setup (self->presenter, &setup, CHESS_NO_MOVE);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->presenter);
  g_assert_finalize_object (self->message);
  g_assert_finalize_object (self->board);
  g_string_free (self->log, TRUE);
}

static void
type (Fixture *self, const char *text)
{
  g_signal_emit_by_name (self->board, "typed", text);
}

static void
drag (Fixture *self, const char *from, const char *to)
{
  ChessMoveAttempt attempt = { chess_square_parse (from), chess_square_parse (to), CHESS_NO_ROLE };

  g_signal_emit_by_name (self->board, "attempted", &attempt);
}

static gboolean
shows_piece_on (Fixture *self, const char *square)
{
  return (chess_setup_occupied (chess_board_get_setup (self->board)) & squares_of (square)) != 0;
}

static void
test_judges (Fixture *self, gconstpointer data)
{
  drag (self, "e2", "e4");
  type (self, "e5");
  drag (self, "a1", "a4");
  g_assert_nonnull (strstr (chess_message_line_get_text (self->message), "a2"));
  type (self, "zz");
  g_assert_nonnull (strstr (chess_message_line_get_text (self->message), "zz"));

  self->intercepts = TRUE;
  drag (self, "d2", "d4");
  type (self, "d4");
  g_assert_cmpstr (self->log->str, ==, "e4 e5 blocked ");
}

/* Offers 1. e4 e5, and presses Show Me. */
static void
show_line (Fixture *self)
{
  ChessSetup start = setup_of (START), after = chess_setup_after (&start, move_of (&start, "e4"));
  ChessMove moves[] = { move_of (&start, "e4"), move_of (&after, "e5") };
  GtkWidget *buttons = gtk_widget_get_last_child (GTK_WIDGET (self->message));

  chess_presenter_say (self->presenter, CHESS_MESSAGE_ADVICE, "Look.");
  chess_presenter_offer_line (self->presenter, &start, moves, G_N_ELEMENTS (moves));
  g_signal_emit_by_name (gtk_widget_get_first_child (buttons), "clicked");
}

static void
test_line_ends_by_itself (Fixture *self, gconstpointer data)
{
  type (self, "d4");
  show_line (self);
  g_assert_false (shows_piece_on (self, "d4"));

  while (!shows_piece_on (self, "e4"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (shows_piece_on (self, "e5"));
  while (!shows_piece_on (self, "e5"))
    g_main_context_iteration (NULL, TRUE);
  while (!shows_piece_on (self, "d4"))
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (shows_piece_on (self, "e4 e5"));
  g_assert_cmpstr (chess_message_line_get_text (self->message), ==, "Look.");
}

static void
test_line_gives_way (Fixture *self, gconstpointer data)
{
  type (self, "d4");

  show_line (self);
  drag (self, "d7", "d5");
  g_assert_true (shows_piece_on (self, "d4"));
  g_assert_false (shows_piece_on (self, "d5"));

  show_line (self);
  chess_presenter_say (self->presenter, CHESS_MESSAGE_PLAIN, "Something else.");
  g_assert_true (shows_piece_on (self, "d4"));

  show_line (self);
  type (self, "d5");
  g_assert_cmpstr (self->log->str, ==, "d4 d5 ");

  /* It is dropped in mid-line. */
  show_line (self);
}

/* Returns how many drawings there then are. */
static guint
draw (Fixture *self, ChessMarkColor color, const char *from, const char *to)
{
  ChessInput input;
  ChessIntent intent;

  chess_input_init (&input);
  chess_input_begin_sketch (&input, chess_square_parse (from), color);
  chess_input_stretch_sketch (&input, chess_square_parse (to));
  intent = chess_input_end_sketch (&input);
  if (intent.kind == CHESS_INTENT_DRAW)
    g_signal_emit_by_name (self->board, "drawn", &intent.drawn);
  return chess_presenter_get_marks (self->presenter, CHESS_LAYER_USER)->len;
}

static void
test_drawings (Fixture *self, gconstpointer data)
{
  const GArray *marks = chess_presenter_get_marks (self->presenter, CHESS_LAYER_USER);

  g_assert_cmpuint (draw (self, CHESS_MARK_GREEN, "e2", "e4"), ==, 1);
  g_assert_cmpuint (draw (self, CHESS_MARK_GREEN, "e2", "--"), ==, 1);
  g_assert_cmpuint (draw (self, CHESS_MARK_GREEN, "e2", "e2"), ==, 2);
  g_assert_cmpuint (draw (self, CHESS_MARK_RED, "e2", "e4"), ==, 2);
  g_assert_cmpuint (draw (self, CHESS_MARK_RED, "e2", "e4"), ==, 1);
  g_assert_cmpint (g_array_index (marks, ChessMark, 0).shape, ==, CHESS_MARK_RING);
  g_signal_emit_by_name (self->board, "pressed", 0);
  g_assert_cmpuint (marks->len, ==, 0);

  chess_presenter_keep_drawings (self->presenter);
  draw (self, CHESS_MARK_BLUE, "a1", "h8");
  g_signal_emit_by_name (self->board, "pressed", 0);
  g_assert_cmpuint (marks->len, ==, 1);
  g_signal_emit_by_name (self->board, "erased");
  g_assert_cmpuint (marks->len, ==, 0);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  g_object_set (chess_appearance_get_default (), "sounds", FALSE, NULL);

  g_test_add ("/presenter/judges", Fixture, NULL, set_up, test_judges, tear_down);
  g_test_add ("/presenter/drawings", Fixture, NULL, set_up, test_drawings, tear_down);
  g_test_add ("/presenter/line-ends-by-itself", Fixture, NULL, set_up, test_line_ends_by_itself,
              tear_down);
  g_test_add ("/presenter/line-gives-way", Fixture, NULL, set_up, test_line_gives_way, tear_down);

  return g_test_run ();
}
