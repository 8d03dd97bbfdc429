/* Reads and writes SAN and coordinates. */

#include "core/notation.h"

#include <string.h>

#include "core/ascii.h"
#include "core/castling.h"
#include "core/movegen.h"

/* Longer than any move with all its marks. */
#define TYPED_SIZE 24

/* What is left of a move's text. It is read from the end, where the target square is. */
typedef struct
{
  const char *text;
  size_t length;
} Span;

/* Removes the last character if it is one of @set, and returns its place there or else -1. */
static int
take_one_of (Span *span, const char *set)
{
  for (int i = 0; span->length > 0 && set[i]; i++)
    if (span->text[span->length - 1] == set[i])
      {
        span->length--;
        return i;
      }
  return -1;
}

static bool
take_suffix (Span *span, const char *suffix)
{
  size_t length = strlen (suffix);

  if (span->length < length || memcmp (span->text + span->length - length, suffix, length) != 0)
    return false;
  span->length -= length;
  return true;
}

static void
take_marks (Span *span)
{
  while (take_one_of (span, "+#!? ") >= 0 || take_suffix (span, "e.p.") || take_suffix (span, "ep"))
    continue;
}

static ChessCastleSide
parse_castle (Span span)
{
  int rings = 0;

  for (; take_one_of (&span, "Oo0") >= 0; rings++)
    if (span.length > 1)
      take_one_of (&span, "-");
  if (span.length > 0 || rings < 2 || rings > 3)
    return CHESS_NO_CASTLE;
  return rings == 2 ? CHESS_CASTLE_KINGSIDE : CHESS_CASTLE_QUEENSIDE;
}

/* Whether the parts of a pattern make sense together, on any board. */
static bool
is_coherent (const ChessMovePattern *self)
{
  bool pawn = self->role == CHESS_PAWN;

  if (self->promotion != CHESS_NO_ROLE &&
      (!(pawn || self->role == CHESS_NO_ROLE) || chess_square_rank (self->to) % 7 != 0))
    return false;
  if (pawn && self->from_file < 0)
    return self->from_rank < 0 && !self->capture;
  return !(pawn && self->capture && self->from_file == chess_square_file (self->to));
}

bool
chess_move_pattern_parse (ChessMovePattern *self, const char *text, size_t length)
{
  Span span = { text, length };
  int promotion, file, rank, role;

  take_marks (&span);
  *self =
      (ChessMovePattern){ parse_castle (span), CHESS_KING, -1, -1, CHESS_NO_SQUARE, CHESS_NO_ROLE };
  if (self->castle != CHESS_NO_CASTLE)
    return true;

  promotion = take_one_of (&span, "NBRQnbrq");
  if (promotion >= 0)
    {
      self->promotion = CHESS_KNIGHT + promotion % 4;
      take_one_of (&span, "=/");
    }

  rank = take_one_of (&span, "12345678");
  file = take_one_of (&span, "abcdefgh");
  if (rank < 0 || file < 0)
    return false;
  self->to = chess_square (file, rank);

  self->capture = take_one_of (&span, "-x:") > 0;
  self->from_rank = take_one_of (&span, "12345678");
  self->from_file = take_one_of (&span, "abcdefgh");
  role = take_one_of (&span, "PNBRQK");
  if (role >= 0)
    self->role = role;
  else
    self->role = self->from_file >= 0 && self->from_rank >= 0 ? CHESS_NO_ROLE : CHESS_PAWN;
  return span.length == 0 && is_coherent (self);
}

ChessBitboard
chess_move_pattern_get_movers (const ChessMovePattern *self, const ChessSetup *setup)
{
  ChessBitboard movers = setup->by_color[setup->turn];

  if (self->castle != CHESS_NO_CASTLE)
    return movers & setup->by_role[CHESS_KING];

  if (self->role != CHESS_NO_ROLE)
    movers &= setup->by_role[self->role];
  if (self->from_rank >= 0)
    movers &= CHESS_RANK_SQUARES (self->from_rank);
  if (self->from_file >= 0)
    movers &= CHESS_FILE_SQUARES (self->from_file);
  else if (self->role == CHESS_PAWN)
    movers &= CHESS_FILE_SQUARES (chess_square_file (self->to));
  return movers;
}

/* Whether "bc4" or the like, read as the pawn move @self, is more likely to mean a bishop. */
static bool
means_bishop (const ChessMovePattern *self, const ChessSetup *setup)
{
  ChessBitboard pawns = chess_move_pattern_get_movers (self, setup);
  ChessBitboard bishops = chess_setup_pieces (setup, setup->turn, CHESS_BISHOP);

  return self->role == CHESS_PAWN && self->from_file == 1 && self->promotion == CHESS_NO_ROLE &&
         !(chess_pawns_attacks (setup->turn, pawns) & chess_bit (self->to)) &&
         chess_bishop_attacks (self->to, 0) & bishops;
}

bool
chess_move_pattern_parse_typed (ChessMovePattern *self, const ChessSetup *setup, const char *text)
{
  char typed[TYPED_SIZE] = "";
  size_t length = 0;

  for (; *text; text++)
    if (!chess_ascii_is_space (*text))
      {
        if (length == TYPED_SIZE)
          return false;
        typed[length++] = *text;
      }
  if (typed[0] != 'b' && chess_move_pattern_parse (self, typed, length))
    return true;

  for (size_t i = 0; i < length; i++)
    typed[i] = chess_ascii_lower (typed[i]);
  if (chess_move_pattern_parse (self, typed, length) &&
      !(typed[0] == 'b' && means_bishop (self, setup)))
    return true;

  typed[0] = chess_role_letter (chess_role_from_letter (typed[0]));
  return chess_move_pattern_parse (self, typed, length);
}

/* Whether @move goes where the pattern says. Kg1 may castle, but Kh1 does not. */
static bool
fits_target (const ChessMovePattern *self, const ChessSetup *setup, ChessMove move)
{
  ChessSquare from = chess_move_from (move), to = chess_move_to (move);

  if (chess_move_kind (move) != CHESS_MOVE_CASTLE)
    return self->castle == CHESS_NO_CASTLE && to == self->to;
  if (self->castle != CHESS_NO_CASTLE)
    return self->castle == chess_castle_side (from, to);
  if (self->role == CHESS_KING && setup->by_color[setup->turn] & chess_bit (self->to))
    return false;
  return chess_castle_meant_rook (setup, from, self->to) == to;
}

ChessNotationStatus
chess_move_pattern_resolve (const ChessMovePattern *self, const ChessSetup *setup, ChessMove *move)
{
  ChessBitboard movers = chess_move_pattern_get_movers (self, setup);
  ChessRole promotion = self->castle == CHESS_NO_CASTLE ? self->promotion : CHESS_NO_ROLE;
  ChessMove found = CHESS_NO_MOVE;
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessMove legal = list.moves[i];

      if (!(movers & chess_bit (chess_move_from (legal))) || !fits_target (self, setup, legal))
        continue;
      if (found != CHESS_NO_MOVE && chess_move_from (found) != chess_move_from (legal))
        return CHESS_NOTATION_AMBIGUOUS;
      if (found == CHESS_NO_MOVE || chess_move_promotion (legal) == promotion)
        found = legal;
    }

  if (found == CHESS_NO_MOVE)
    return CHESS_NOTATION_ILLEGAL;
  if (chess_move_promotion (found) != promotion)
    return promotion == CHESS_NO_ROLE ? CHESS_NOTATION_NEEDS_PROMOTION : CHESS_NOTATION_BAD_SYNTAX;
  *move = found;
  return CHESS_NOTATION_OK;
}

ChessNotationStatus
chess_setup_parse_move (const ChessSetup *self, const char *text, ChessMove *move)
{
  ChessMovePattern pattern;

  if (!chess_move_pattern_parse_typed (&pattern, self, text))
    return CHESS_NOTATION_BAD_SYNTAX;
  return chess_move_pattern_resolve (&pattern, self, move);
}

/* Writes as much of the starting square as tells @move from those of like pieces. */
static char *
write_origin (const ChessSetup *self, ChessMove move, ChessRole role, char *out)
{
  ChessSquare from = chess_move_from (move), to = chess_move_to (move);
  ChessBitboard rivals = 0, same_file;
  ChessBitboard others = chess_attacks (role, self->turn, to, chess_setup_occupied (self)) &
                         chess_setup_pieces (self, self->turn, role) & ~chess_bit (from);

  while (others)
    {
      ChessSquare other = chess_bitboard_pop (&others);

      if (chess_setup_is_legal (self, chess_move_new (other, to, CHESS_MOVE_NORMAL)))
        rivals |= chess_bit (other);
    }

  same_file = rivals & CHESS_FILE_SQUARES (chess_square_file (from));
  if (rivals && (!same_file || rivals & CHESS_RANK_SQUARES (chess_square_rank (from))))
    *out++ = chess_square_name (from)[0];
  if (same_file)
    *out++ = chess_square_name (from)[1];
  return out;
}

static char *
write_step (const ChessSetup *self, ChessMove move, char *out)
{
  ChessRole role = chess_setup_role_at (self, chess_move_from (move));
  bool capture = chess_setup_captured_role (self, move) != CHESS_NO_ROLE;

  if (role != CHESS_PAWN)
    {
      *out++ = chess_role_letter (role);
      out = write_origin (self, move, role, out);
    }
  else if (capture)
    *out++ = chess_square_name (chess_move_from (move))[0];

  if (capture)
    *out++ = 'x';
  out = stpcpy (out, chess_square_name (chess_move_to (move)));
  if (chess_move_kind (move) == CHESS_MOVE_PROMOTION)
    {
      *out++ = '=';
      *out++ = chess_role_letter (chess_move_promotion (move));
    }
  return out;
}

char *
chess_setup_write_san (const ChessSetup *self, ChessMove move, char text[CHESS_MOVE_TEXT_SIZE])
{
  ChessSetup after = chess_setup_after (self, move);
  char *out;

  if (chess_move_kind (move) == CHESS_MOVE_CASTLE)
    out = stpcpy (text, chess_move_to (move) > chess_move_from (move) ? "O-O" : "O-O-O");
  else
    out = write_step (self, move, text);

  if (chess_setup_checkers (&after))
    *out++ = chess_setup_count_moves (&after) > 0 ? '+' : '#';
  *out = '\0';
  return text;
}

char *
chess_setup_write_coordinates (const ChessSetup *self,
                               ChessMove move,
                               char text[CHESS_MOVE_TEXT_SIZE])
{
  ChessSquare to = self->chess960 ? chess_move_to (move) : chess_move_landing (move);
  char *out =
      stpcpy (stpcpy (text, chess_square_name (chess_move_from (move))), chess_square_name (to));

  if (chess_move_kind (move) == CHESS_MOVE_PROMOTION)
    *out++ = chess_ascii_lower (chess_role_letter (chess_move_promotion (move)));
  *out = '\0';
  return text;
}
