/* Forsyth-Edwards Notation, with X-FEN and Shredder castling letters for Chess960. */

#pragma once

#include "core/position.h"

#define CHESS_FEN_SIZE 100

typedef enum
{
  CHESS_FEN_OK,
  CHESS_FEN_EMPTY,
  CHESS_FEN_BAD_PIECE,
  CHESS_FEN_RANK_TOO_LONG,
  CHESS_FEN_RANK_TOO_SHORT,
  CHESS_FEN_BAD_RANK_COUNT,
  CHESS_FEN_BAD_TURN,
  CHESS_FEN_BAD_CASTLING,
  CHESS_FEN_BAD_EN_PASSANT,
  CHESS_FEN_BAD_HALFMOVE_CLOCK,
  CHESS_FEN_BAD_MOVE_NUMBER,
  CHESS_FEN_TRAILING_TEXT,
  CHESS_FEN_IMPOSSIBLE,
} ChessFenStatus;

typedef struct
{
  ChessFenStatus status;
  size_t offset;            /* the byte where it went wrong */
  int rank;                 /* for faults in the pieces */
  ChessPositionFault fault; /* for CHESS_FEN_IMPOSSIBLE */
} ChessFenError;

/* Whether it has a right to castle that only the rules of Chess960 can keep. */
bool chess_fen_needs_chess960 (const char *fen);

/* Both accept any text, write @self only on success, and allow NULL for @error. Fields after the
 * pieces may be left out. Castling and en passant rights that cannot hold are dropped. Castling
 * letters that name files make it Chess960 whatever @chess960 says. */
bool chess_setup_parse_fen (ChessSetup *self, const char *fen, bool chess960, ChessFenError *error);
bool chess_position_parse_fen (ChessPosition *self,
                               const char *fen,
                               bool chess960,
                               ChessFenError *error);

/* Returns @fen. */
char *chess_setup_write_fen (const ChessSetup *self, char fen[CHESS_FEN_SIZE]);
