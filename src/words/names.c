/* Names pieces, squares and moves. */

#include "words/names.h"

#include <glib/gi18n.h>

#include "core/movegen.h"
#include "core/notation.h"
#include "words/language.h"

const char *
chess_name_color (ChessColor color)
{
  return color == CHESS_WHITE ? _ ("White") : _ ("Black");
}

const char *
chess_name_piece (ChessColor color, ChessRole role)
{
  static const char *const names[CHESS_N_COLORS][CHESS_N_ROLES] = {
    {
        N_ ("white pawn"),
        N_ ("white knight"),
        N_ ("white bishop"),
        N_ ("white rook"),
        N_ ("white queen"),
        N_ ("white king"),
    },
    {
        N_ ("black pawn"),
        N_ ("black knight"),
        N_ ("black bishop"),
        N_ ("black rook"),
        N_ ("black queen"),
        N_ ("black king"),
    },
  };

  return _ (names[color][role]);
}

char *
chess_name_square (const ChessSetup *setup, ChessSquare square)
{
  ChessRole role = chess_setup_role_at (setup, square);

  return g_strdup_printf ("%s, %s", chess_square_name (square),
                          role == CHESS_NO_ROLE
                              /* Translators: a square with no piece on it, as in "e4, empty" */
                              ? _ ("empty")
                              : chess_name_piece (chess_setup_color_at (setup, square), role));
}

static const char *
describe_castling (ChessColor color, ChessMove move)
{
  if (chess_move_to (move) > chess_move_from (move))
    return color == CHESS_WHITE ? _ ("White castles kingside.") : _ ("Black castles kingside.");
  return color == CHESS_WHITE ? _ ("White castles queenside.") : _ ("Black castles queenside.");
}

static void
add_sentence (GString *text, const char *sentence)
{
  g_string_append_printf (text, " %s", sentence);
}

static void
describe_step (GString *text, const ChessSetup *setup, ChessMove move)
{
  static const char *const steps[CHESS_N_COLORS][CHESS_N_ROLES] = {
    {
        N_ ("White’s pawn moves from %s to %s."),
        N_ ("White’s knight moves from %s to %s."),
        N_ ("White’s bishop moves from %s to %s."),
        N_ ("White’s rook moves from %s to %s."),
        N_ ("White’s queen moves from %s to %s."),
        N_ ("White’s king moves from %s to %s."),
    },
    {
        N_ ("Black’s pawn moves from %s to %s."),
        N_ ("Black’s knight moves from %s to %s."),
        N_ ("Black’s bishop moves from %s to %s."),
        N_ ("Black’s rook moves from %s to %s."),
        N_ ("Black’s queen moves from %s to %s."),
        N_ ("Black’s king moves from %s to %s."),
    },
  };
  static const char *const captures[] = {
    [CHESS_PAWN] = N_ ("It captures a pawn."),     [CHESS_KNIGHT] = N_ ("It captures a knight."),
    [CHESS_BISHOP] = N_ ("It captures a bishop."), [CHESS_ROOK] = N_ ("It captures a rook."),
    [CHESS_QUEEN] = N_ ("It captures a queen."),
  };
  static const char *const promotions[] = {
    [CHESS_KNIGHT] = N_ ("It becomes a knight."),
    [CHESS_BISHOP] = N_ ("It becomes a bishop."),
    [CHESS_ROOK] = N_ ("It becomes a rook."),
    [CHESS_QUEEN] = N_ ("It becomes a queen."),
  };

  ChessSquare from = chess_move_from (move);
  ChessRole captured = chess_setup_captured_role (setup, move);

  g_string_append_printf (text, _ (steps[setup->turn][chess_setup_role_at (setup, from)]),
                          chess_square_name (from), chess_square_name (chess_move_to (move)));
  if (chess_move_kind (move) == CHESS_MOVE_EN_PASSANT)
    add_sentence (text, _ ("It captures a pawn en passant."));
  else if (captured < CHESS_KING)
    add_sentence (text, _ (captures[captured]));
  if (chess_move_kind (move) == CHESS_MOVE_PROMOTION)
    add_sentence (text, _ (promotions[chess_move_promotion (move)]));
}

char *
chess_describe_move (const ChessSetup *setup, ChessMove move)
{
  GString *text = g_string_new (NULL);
  ChessSetup after = chess_setup_after (setup, move);

  if (chess_move_kind (move) == CHESS_MOVE_CASTLE)
    g_string_append (text, describe_castling (setup->turn, move));
  else
    describe_step (text, setup, move);

  if (chess_setup_checkers (&after))
    add_sentence (text, chess_setup_is_checkmate (&after) ? _ ("Checkmate!") : _ ("Check!"));
  return g_string_free (text, FALSE);
}

const char *
chess_name_letter (ChessColor color, ChessRole role, gboolean figurines)
{
  static const char *const figures[CHESS_N_COLORS][CHESS_N_ROLES] = {
    { "♙", "♘", "♗", "♖", "♕", "♔" },
    { "♟", "♞", "♝", "♜", "♛", "♚" },
  };
  static const char *const letters[CHESS_N_ROLES] = {
    /* Translators: stands for the knight in written moves */
    [CHESS_KNIGHT] = NC_ ("piece letter", "N"),
    /* Translators: stands for the bishop in written moves */
    [CHESS_BISHOP] = NC_ ("piece letter", "B"),
    /* Translators: stands for the rook in written moves */
    [CHESS_ROOK] = NC_ ("piece letter", "R"),
    /* Translators: stands for the queen in written moves */
    [CHESS_QUEEN] = NC_ ("piece letter", "Q"),
    /* Translators: stands for the king in written moves */
    [CHESS_KING] = NC_ ("piece letter", "K"),
  };

  if (figurines)
    return figures[color][role];
  return g_dpgettext2 (NULL, "piece letter", letters[role]);
}

char *
chess_name_move (const ChessSetup *setup, ChessMove move, gboolean figurines)
{
  GString *text = g_string_new (NULL);
  char san[CHESS_MOVE_TEXT_SIZE];

  for (const char *c = chess_setup_write_san (setup, move, san); *c; c++)
    {
      ChessRole role = g_ascii_isupper (*c) ? chess_role_from_letter (*c) : CHESS_NO_ROLE;

      if (role == CHESS_NO_ROLE)
        g_string_append_c (text, *c);
      else
        g_string_append (text, chess_name_letter (setup->turn, role, figurines));
    }
  return g_string_free (text, FALSE);
}
