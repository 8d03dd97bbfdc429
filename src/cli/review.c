/* ficheall-cli review: a verdict on each move of a file's first game. */

#include <glib/gi18n.h>
#include <math.h>

#include "cli/advice.h"
#include "cli/command.h"
#include "model/fair-play.h"
#include "words/advice/advice.h"
#include "words/rules.h"

static void
add_whole_number (JsonBuilder *builder, const char *name, double value)
{
  chess_cli_add_int (builder, name, lround (value));
}

static char *
describe (const ChessReviewedMove *move)
{
  if (move->reason.n_facts > 0)
    return chess_describe_advice (&move->reason);
  if (move->better.n_facts > 0)
    return chess_describe_advice (&move->better);
  return g_strdup (chess_describe_verdict (move));
}

static void
print_move (const ChessHistory *game, const ChessReview *review, int ply)
{
  const ChessSetup *setup = &chess_history_get_position (game, ply)->setup;
  const ChessReviewedMove *move = chess_review_get_move (review, ply);
  ChessMove played = chess_history_get_move (game, ply);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = describe (move);
  char name[CHESS_MOVE_TEXT_SIZE];

  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "san", chess_setup_write_san (setup, played, name));
  chess_cli_add_string (builder, "move", chess_setup_write_coordinates (setup, played, name));
  chess_cli_add_string (builder, "verdict", chess_verdict_to_string (move->verdict));
  chess_cli_add_boolean (builder, "praised", move->praised);
  add_whole_number (builder, "chance", chess_review_get_chance (review, ply + 1));
  add_whole_number (builder, "loss", move->loss);
  chess_cli_add_string (builder, "best", chess_setup_write_coordinates (setup, move->best, name));
  chess_cli_add_string (builder, "best_san", chess_setup_write_san (setup, move->best, name));
  chess_cli_add_string (builder, "text", text);
  chess_cli_add_advice (builder, "better", &move->better);
  chess_cli_add_string (builder, "cause", chess_cause_to_string (move->reason.cause));
  chess_cli_add_lesson (builder, &move->reason, setup);
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

static ChessHistory *
read_first_game (const char *path, GError **error)
{
  g_autoptr (ChessPgnReader) reader = chess_cli_open_pgn (path, error);
  g_autoptr (ChessPgnGame) game = reader ? chess_pgn_reader_next (reader, NULL, error) : NULL;

  if (game == NULL)
    return NULL;
  if (chess_pgn_game_get_error (game) != NULL)
    {
      g_propagate_error (error, g_error_copy (chess_pgn_game_get_error (game)));
      return NULL;
    }
  if (chess_pgn_game_is_running_online (game))
    {
      chess_refuse_help (CHESS_COACH_ERROR_GAME_RUNNING, error);
      return NULL;
    }
  if (!chess_pgn_game_has_kings (game))
    {
      g_set_error_literal (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_BAD_FEN,
                           _ ("A game can be reviewed only if each side has a king."));
      return NULL;
    }
  if (chess_pgn_game_get_note (game) != NULL)
    chess_cli_fail (CHESS_EXIT_DONE, "%s", chess_pgn_game_get_note (game));
  return chess_pgn_game_dup_history (game, NULL);
}

ChessExit
chess_cli_review (int argc, char **argv)
{
  g_autoptr (ChessHistory) game = NULL;
  g_autoptr (GError) error = NULL;
  ChessReview *review;
  ChessExit status = chess_cli_parse (&argc, &argv, "FILE", NULL, NULL);

  if (status != CHESS_EXIT_DONE)
    return status;
  if (argc != 2)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Usage: %s"), "ficheall-cli review FILE");

  game = read_first_game (argv[1], &error);
  if (game == NULL)
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", error->message);

  if (chess_cli_check_fair_play (game) != CHESS_EXIT_DONE)
    return CHESS_EXIT_BAD_INPUT;

  review = chess_review_new (game);
  while (chess_review_step (review))
    continue;
  for (int ply = 0; ply < chess_history_get_length (game); ply++)
    print_move (game, review, ply);
  chess_review_free (review);
  return CHESS_EXIT_DONE;
}
