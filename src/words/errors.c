/* Says what is wrong with a position or a move that someone wrote. */

#include "words/rules.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXCERPT_CHARACTERS 24
#define MAX_CHARACTER_BYTES 4

char *
chess_excerpt (const char *text)
{
  gsize length = strnlen (text, (EXCERPT_CHARACTERS + 1) * MAX_CHARACTER_BYTES);
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  GString *excerpt = g_string_new (NULL);
  const char *c = valid;

  for (int i = 0; *c && i < EXCERPT_CHARACTERS; i++, c = g_utf8_next_char (c))
    g_string_append_unichar (excerpt,
                             g_unichar_iscntrl (g_utf8_get_char (c)) ? ' ' : g_utf8_get_char (c));
  if (*c)
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}

char *
chess_describe_position_fault (const ChessPositionFault *fault)
{
  gboolean white = fault->color == CHESS_WHITE;
  const char *square =
      chess_square_name (fault->squares ? chess_bitboard_first (fault->squares) : CHESS_NO_SQUARE);

  switch (fault->status)
    {
    case CHESS_POSITION_NO_KING:
      return g_strdup (white ? _ ("White has no king.") : _ ("Black has no king."));
    case CHESS_POSITION_TOO_MANY_KINGS:
      return g_strdup (white ? _ ("White has more than one king.")
                             : _ ("Black has more than one king."));
    case CHESS_POSITION_PAWN_ON_END_RANK:
      /* Translators: %s is a square */
      return g_strdup_printf (
          _ ("There is a pawn on %s, but pawns never stand on the first or last rank."), square);
    case CHESS_POSITION_TOO_MANY_PIECES:
      return g_strdup (white ? _ ("White has more than 16 pieces.")
                             : _ ("Black has more than 16 pieces."));
    case CHESS_POSITION_TOO_MANY_PAWNS:
      return g_strdup (white ? _ ("White has more than 8 pawns.")
                             : _ ("Black has more than 8 pawns."));
    case CHESS_POSITION_KINGS_ADJACENT:
      return g_strdup (_ ("The two kings can never stand next to each other."));
    case CHESS_POSITION_WAITING_SIDE_IN_CHECK:
      /* Translators: %s is a square */
      return g_strdup_printf (white ? _ ("White is in check from %s, but it is Black’s turn.")
                                    /* Translators: %s is a square */
                                    : _ ("Black is in check from %s, but it is White’s turn."),
                              square);
    default:
      g_return_val_if_reached (NULL);
    }
}

/* The field that the byte at @offset is part of. */
static char *
quote_field (const char *fen, gsize offset)
{
  g_autofree char *field = NULL;

  while (offset > 0 && !g_ascii_isspace (fen[offset - 1]))
    offset--;
  field = g_strndup (fen + offset, strcspn (fen + offset, " \t\r\n"));
  return chess_excerpt (field);
}

static char *
describe_bad_piece (const ChessFenError *error, const char *fen)
{
  g_autofree char *rest = chess_excerpt (fen + error->offset);
  g_autofree char *letter = g_utf8_substring (rest, 0, 1);

  /* Translators: a rank's number, then one character */
  return g_strdup_printf (_ ("Rank %d of the FEN has “%s”, which is not a piece."), error->rank + 1,
                          letter);
}

char *
chess_describe_fen_error (const ChessFenError *error, const char *fen)
{
  /* Each of these quotes the field that is wrong. */
  static const char *const fields[] = {
    [CHESS_FEN_BAD_TURN] = N_ ("The side to move in the FEN must be “w” or “b”, not “%s”."),
    [CHESS_FEN_BAD_CASTLING] =
        N_ ("The castling rights in the FEN must be “-” or letters such as “KQkq”, not “%s”."),
    [CHESS_FEN_BAD_EN_PASSANT] =
        N_ ("The en passant square in the FEN must be “-” or on rank 3 or 6, not “%s”."),
    [CHESS_FEN_BAD_HALFMOVE_CLOCK] =
        N_ ("The halfmove clock in the FEN must be a number from 0 to 65535, not “%s”."),
    [CHESS_FEN_BAD_MOVE_NUMBER] =
        N_ ("The move number in the FEN must be a number from 1 to 65535, not “%s”."),
    [CHESS_FEN_TRAILING_TEXT] =
        N_ ("The FEN should end after the move number, but goes on with “%s”."),
  };
  g_autofree char *field = NULL;

  g_return_val_if_fail (error->status != CHESS_FEN_OK, NULL);

  switch (error->status)
    {
    case CHESS_FEN_EMPTY:
      return g_strdup (_ ("The FEN is empty."));
    case CHESS_FEN_BAD_PIECE:
      return describe_bad_piece (error, fen);
    case CHESS_FEN_RANK_TOO_LONG:
      return g_strdup_printf (_ ("Rank %d of the FEN has more than 8 squares."), error->rank + 1);
    case CHESS_FEN_RANK_TOO_SHORT:
      return g_strdup_printf (_ ("Rank %d of the FEN has fewer than 8 squares."), error->rank + 1);
    case CHESS_FEN_BAD_RANK_COUNT:
      return g_strdup (_ ("A FEN must have exactly 8 ranks, with “/” between them."));
    case CHESS_FEN_IMPOSSIBLE:
      return chess_describe_position_fault (&error->fault);
    default:
      field = quote_field (fen, error->offset);
      return g_strdup_printf (_ (fields[error->status]), field);
    }
}

char *
chess_describe_notation_error (ChessNotationStatus status,
                               const ChessSetup *setup,
                               const char *text)
{
  g_autofree char *quoted = chess_excerpt (text);
  ChessRefusal refusal;

  if (status == CHESS_NOTATION_AMBIGUOUS)
    /* Translators: %s is a move as it was typed. Leave the example as it is. */
    return g_strdup_printf (
        _ ("“%s” is ambiguous: more than one piece can go there. Give both squares, like g1f3."),
        quoted);
  if (status == CHESS_NOTATION_NEEDS_PROMOTION)
    /* Translators: %s is a move as it was typed. Leave the letters as they are. */
    return g_strdup_printf (
        _ ("“%s” promotes a pawn, so add the new piece’s letter: Q, R, B or N."), quoted);
  if (status == CHESS_NOTATION_ILLEGAL &&
      chess_setup_judge_text (setup, text, &refusal) == CHESS_NOTATION_ILLEGAL)
    return chess_describe_refusal (&refusal);
  /* Translators: %s is what was typed. Leave the examples as they are. */
  return g_strdup_printf (_ ("“%s” is not a move. Write moves like e4, Nf3 or g1f3."), quoted);
}
