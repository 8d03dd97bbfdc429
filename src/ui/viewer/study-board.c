/* Puts one node of a game on a board, and says what there is to say about it. */

#include "ui/viewer/study-board.h"

#include <glib/gi18n.h>

#include "coach/hint.h"
#include "pgn/comment.h"
#include "ui/review/advice-marks.h"
#include "ui/viewer/transcript.h"
#include "words/advice/advice.h"
#include "words/names.h"
#include "words/rules.h"

/* The whole comment is among the moves. */
#define MAX_MESSAGE_CHARS 110

static char *
describe_move (const ChessPgnGame *game, const ChessPgnNode *node)
{
  ChessPosition before;

  if (node->parent == NULL)
    return g_strdup (_ ("Step through the game, or try your own moves."));
  if (node->move == CHESS_PGN_NULL_MOVE)
    return g_strdup (_ ("This turn is skipped."));
  before = chess_pgn_game_get_position (game, node->parent);
  return chess_describe_move (&before.setup, node->move);
}

void
chess_study_board_show (ChessBoard *board,
                        ChessMessageLine *message,
                        const ChessPgnGame *game,
                        const ChessPgnNode *node)
{
  ChessPosition position = chess_pgn_game_get_position (game, node);
  const char *comment = node->comments[CHESS_PGN_AFTER_MOVE];
  const GError *error = chess_pgn_game_get_error (game);
  gboolean faulty = error != NULL && node->depth == 0 && node->next == NULL;
  g_autofree char *words =
      g_strdelimit (chess_transcript_dup_words (comment, MAX_MESSAGE_CHARS), "\n", ' ');
  g_autoptr (GArray) marks = chess_pgn_comment_dup_marks (comment);
  g_autofree char *move = describe_move (game, node);
  g_autofree char *spoken = g_strjoin (" ", move, words, NULL);

  chess_board_set_setup (board, &position.setup, node->move);
  chess_board_set_marks (board, marks);
  if (faulty)
    chess_message_line_show (message, CHESS_MESSAGE_WARNING, error->message);
  else
    chess_message_line_show (message, CHESS_MESSAGE_PLAIN, *words != '\0' ? words : move);
  if (!faulty && *words != '\0')
    chess_board_announce (board, spoken);
}

typedef struct
{
  ChessBoard *board;
  ChessMessageLine *message;
  ChessPosition position;
  ChessHint hint;
} Request;

static void
hint_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  g_autoptr (ChessHistory) history = chess_history_new (&request->position);

  g_task_return_boolean (task, chess_hint_find (&request->hint, history));
}

static void
hint_found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Request *request = g_task_get_task_data (G_TASK (result));
  const ChessAdvice *advice = &request->hint.steps[CHESS_HINT_MOVE];
  g_autoptr (GArray) marks = chess_marks_new ();
  g_autofree char *text = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  text = chess_describe_advice (advice);
  chess_marks_add_advice (marks, advice);
  chess_board_set_marks (request->board, marks);

  chess_message_line_show (request->message, CHESS_MESSAGE_ADVICE, text);
}

void
chess_study_board_show_hint (ChessBoard *board,
                             ChessMessageLine *message,
                             const ChessPosition *position,
                             GCancellable *cancellable)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, hint_found_cb, NULL);
  Request request = { .board = board, .message = message, .position = *position };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_task_run_in_thread (task, hint_worker);
}
