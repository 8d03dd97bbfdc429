/* Reads and writes FEN. */

#include "core/fen.h"

#include <stdio.h>
#include <string.h>

#include "core/ascii.h"
#include "core/play.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

/* A field's reader stops with @at on the byte that is wrong, or else at the field's end. */
typedef struct
{
  const char *at;
  int rank;
  ChessSetup setup;
} Reader;

/* Text copied from a web page or a file may bring invisible characters with it. */
static size_t
measure_space (const char *text)
{
  if (strncmp (text, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    return strlen (BYTE_ORDER_MARK);
  if (strncmp (text, NO_BREAK_SPACE, strlen (NO_BREAK_SPACE)) == 0)
    return strlen (NO_BREAK_SPACE);
  return chess_ascii_is_space (*text);
}

static bool
field_ends (const char *text)
{
  return *text == '\0' || measure_space (text) > 0;
}

/* Returns whether there is another field. */
static bool
skip_space (Reader *reader)
{
  while (measure_space (reader->at) > 0)
    reader->at += measure_space (reader->at);
  return *reader->at != '\0';
}

static ChessColor
letter_color (char letter)
{
  return chess_ascii_is_upper (letter) ? CHESS_WHITE : CHESS_BLACK;
}

static ChessFenStatus
read_rank (Reader *reader)
{
  int file = 0;

  for (; *reader->at != '/' && !field_ends (reader->at); reader->at++)
    {
      char letter = *reader->at;
      ChessRole role = chess_role_from_letter (letter);

      if (role == CHESS_NO_ROLE && (letter < '1' || letter > '9'))
        return CHESS_FEN_BAD_PIECE;
      file += role == CHESS_NO_ROLE ? letter - '0' : 1;
      if (file > 8)
        return CHESS_FEN_RANK_TOO_LONG;
      if (role != CHESS_NO_ROLE)
        chess_setup_put (&reader->setup, chess_square (file - 1, reader->rank),
                         letter_color (letter), role);
    }
  return file < 8 ? CHESS_FEN_RANK_TOO_SHORT : CHESS_FEN_OK;
}

static ChessFenStatus
read_pieces (Reader *reader)
{
  for (reader->rank = 7;; reader->rank--, reader->at++)
    {
      ChessFenStatus status = read_rank (reader);

      if (status != CHESS_FEN_OK)
        return status;
      if ((*reader->at == '/') != (reader->rank > 0))
        return CHESS_FEN_BAD_RANK_COUNT;
      if (reader->rank == 0)
        return CHESS_FEN_OK;
    }
}

/* Takes the field if it is just @letter. */
static bool
read_letter (Reader *reader, char letter)
{
  if (*reader->at != letter || !field_ends (reader->at + 1))
    return false;
  reader->at++;
  return true;
}

static ChessFenStatus
read_turn (Reader *reader)
{
  if (read_letter (reader, 'b'))
    reader->setup.turn = CHESS_BLACK;
  else if (!read_letter (reader, 'w'))
    return CHESS_FEN_BAD_TURN;
  return CHESS_FEN_OK;
}

static void
grant_right (ChessSetup *setup, char letter)
{
  ChessColor color = letter_color (letter);
  char name = chess_ascii_lower (letter);

  for (ChessCastleSide side = CHESS_CASTLE_KINGSIDE; side <= CHESS_CASTLE_QUEENSIDE; side++)
    {
      ChessBitboard placed = chess_castle_placed_rooks (setup, color, side), rook = 0;

      if (name <= 'h')
        rook = placed & CHESS_FILE_SQUARES (name - 'a');
      else if (name == (side == CHESS_CASTLE_KINGSIDE ? 'k' : 'q'))
        rook = chess_castle_outer_rook (setup, color, side);
      if (rook)
        setup->castling = (setup->castling & ~placed) | rook;
    }
}

static ChessFenStatus
read_castling (Reader *reader)
{
  const char *start = reader->at;

  if (read_letter (reader, '-'))
    return CHESS_FEN_OK;

  for (; !field_ends (reader->at); reader->at++)
    {
      char name = chess_ascii_lower (*reader->at);

      if (!strchr ("kqabcdefgh", name) || memchr (start, *reader->at, reader->at - start))
        return CHESS_FEN_BAD_CASTLING;
      reader->setup.chess960 |= name <= 'h';
    }
  for (const char *letter = start; letter < reader->at; letter++)
    grant_right (&reader->setup, *letter);
  return CHESS_FEN_OK;
}

static ChessFenStatus
read_en_passant (Reader *reader)
{
  ChessSquare square = chess_square_parse (reader->at);

  if (read_letter (reader, '-'))
    return CHESS_FEN_OK;
  if ((chess_square_rank (square) != 2 && chess_square_rank (square) != 5) ||
      !field_ends (reader->at + 2))
    return CHESS_FEN_BAD_EN_PASSANT;

  reader->at += 2;
  reader->setup.skipped = square;
  chess_setup_settle_rights (&reader->setup);
  return CHESS_FEN_OK;
}

static bool
read_counter (Reader *reader, uint16_t *counter)
{
  const char *digit = reader->at;
  int value = 0;

  for (; *digit >= '0' && *digit <= '9' && value <= UINT16_MAX; digit++)
    value = value * 10 + (*digit - '0');
  if (value > UINT16_MAX || !field_ends (digit))
    return false;

  reader->at = digit;
  *counter = value;
  return true;
}

static ChessFenStatus
read_halfmove_clock (Reader *reader)
{
  return read_counter (reader, &reader->setup.halfmove_clock) ? CHESS_FEN_OK
                                                              : CHESS_FEN_BAD_HALFMOVE_CLOCK;
}

static ChessFenStatus
read_move_number (Reader *reader)
{
  if (!read_counter (reader, &reader->setup.move_number))
    return CHESS_FEN_BAD_MOVE_NUMBER;

  /* Some programs write 0 for a composed position. */
  if (reader->setup.move_number == 0)
    reader->setup.move_number = 1;
  return CHESS_FEN_OK;
}

static ChessFenStatus
read_fields (Reader *reader)
{
  static ChessFenStatus (*const fields[]) (Reader *) = {
    read_pieces, read_turn, read_castling, read_en_passant, read_halfmove_clock, read_move_number,
  };

  if (!skip_space (reader))
    return CHESS_FEN_EMPTY;
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
    {
      ChessFenStatus status = fields[i](reader);

      if (status != CHESS_FEN_OK || !skip_space (reader))
        return status;
    }
  return CHESS_FEN_TRAILING_TEXT;
}

bool
chess_setup_parse_fen (ChessSetup *self, const char *fen, bool chess960, ChessFenError *error)
{
  Reader reader = { .at = fen };
  ChessFenStatus status;

  chess_setup_init (&reader.setup);
  reader.setup.chess960 = chess960;
  status = read_fields (&reader);
  if (error)
    *error = (ChessFenError){ .status = status, .offset = reader.at - fen, .rank = reader.rank };
  if (status == CHESS_FEN_OK)
    *self = reader.setup;
  return status == CHESS_FEN_OK;
}

bool
chess_position_parse_fen (ChessPosition *self, const char *fen, bool chess960, ChessFenError *error)
{
  ChessPositionFault fault;
  ChessSetup setup;

  if (!chess_setup_parse_fen (&setup, fen, chess960, error))
    return false;
  if (chess_position_from_setup (self, &setup, &fault))
    return true;
  if (error)
    *error = (ChessFenError){ .status = CHESS_FEN_IMPOSSIBLE, .fault = fault };
  return false;
}

static char
color_letter (char capital, ChessColor color)
{
  return color == CHESS_WHITE ? capital : chess_ascii_lower (capital);
}

static char *
write_rank (const ChessSetup *self, int rank, char *out)
{
  bool in_gap = false;

  for (ChessSquare square = chess_square (0, rank); square <= chess_square (7, rank); square++)
    {
      ChessRole role = chess_setup_role_at (self, square);

      if (role != CHESS_NO_ROLE)
        *out++ = color_letter (chess_role_letter (role), chess_setup_color_at (self, square));
      else if (in_gap)
        out[-1]++;
      else
        *out++ = '1';
      in_gap = role == CHESS_NO_ROLE;
    }
  return out;
}

static char *
write_rights (const ChessSetup *self, ChessColor color, char *out)
{
  for (ChessCastleSide side = CHESS_CASTLE_KINGSIDE; side <= CHESS_CASTLE_QUEENSIDE; side++)
    {
      ChessSquare rook = chess_castle_rook (self, color, side);

      if (rook == CHESS_NO_SQUARE)
        continue;
      if (chess_bit (rook) == chess_castle_outer_rook (self, color, side))
        *out++ = color_letter (side == CHESS_CASTLE_KINGSIDE ? 'K' : 'Q', color);
      else
        *out++ = color_letter ((char) ('A' + chess_square_file (rook)), color);
    }
  return out;
}

char *
chess_setup_write_fen (const ChessSetup *self, char fen[CHESS_FEN_SIZE])
{
  char rights[5] = "-";
  char *out = fen;

  for (int rank = 7; rank >= 0; rank--)
    {
      out = write_rank (self, rank, out);
      *out++ = rank > 0 ? '/' : ' ';
    }
  write_rights (self, CHESS_BLACK, write_rights (self, CHESS_WHITE, rights));
  snprintf (out, CHESS_FEN_SIZE - (out - fen), "%c %s %s %d %d",
            self->turn == CHESS_WHITE ? 'w' : 'b', rights, chess_square_name (self->en_passant),
            self->halfmove_clock, self->move_number);
  return fen;
}

bool
chess_fen_needs_chess960 (const char *fen)
{
  ChessSetup usual, free_form;

  return chess_setup_parse_fen (&usual, fen, false, NULL) &&
         chess_setup_parse_fen (&free_form, fen, true, NULL) &&
         usual.castling != free_form.castling;
}
