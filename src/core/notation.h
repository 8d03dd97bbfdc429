/* Moves as text: SAN and coordinates. */

#pragma once

#include "core/setup.h"

#define CHESS_MOVE_TEXT_SIZE 8

typedef enum
{
  CHESS_NOTATION_OK,
  CHESS_NOTATION_BAD_SYNTAX,
  CHESS_NOTATION_ILLEGAL,
  CHESS_NOTATION_AMBIGUOUS,
  CHESS_NOTATION_NEEDS_PROMOTION, /* a pawn reaches the last rank and no piece is named */
} ChessNotationStatus;

typedef enum
{
  CHESS_NO_CASTLE,
  CHESS_CASTLE_KINGSIDE,
  CHESS_CASTLE_QUEENSIDE,
} ChessCastleSide;

/* What a written move says, before it meets a board. */
typedef struct
{
  ChessCastleSide castle; /* when set, the other fields mean nothing */
  ChessRole role;         /* CHESS_NO_ROLE for bare coordinates, which fit any piece */
  int from_file;          /* -1 when not given */
  int from_rank;          /* -1 when not given */
  ChessSquare to;
  ChessRole promotion;
  bool capture;
} ChessMovePattern;

/* Reads ASCII with English letters: SAN, long algebraic or coordinates; 0-0 and o-o; e8Q; with or
 * without x, +, #, e.p., ! and ?. */
bool chess_move_pattern_parse (ChessMovePattern *self, const char *text, size_t length);

/* Finds the one legal move that fits. Coordinates may castle either way: e1g1 or e1h1. */
ChessNotationStatus
chess_move_pattern_resolve (const ChessMovePattern *self, const ChessSetup *setup, ChessMove *move);

/* Parses and resolves. Also takes what people type: nf3, E2E4, spaces around the move. */
ChessNotationStatus
chess_setup_parse_move (const ChessSetup *self, const char *text, ChessMove *move);

/* Both need a legal @move and return @text. Coordinates castle as UCI does: e1g1, or onto the rook
 * in Chess960. */
char *
chess_setup_write_san (const ChessSetup *self, ChessMove move, char text[CHESS_MOVE_TEXT_SIZE]);
char *chess_setup_write_coordinates (const ChessSetup *self,
                                     ChessMove move,
                                     char text[CHESS_MOVE_TEXT_SIZE]);

/* Parses what people type: nf3, E2E4, e2 e4. Where b could be a file or a bishop, @setup decides.
 */
bool
chess_move_pattern_parse_typed (ChessMovePattern *self, const ChessSetup *setup, const char *text);

/* The pieces of the side to move that the pattern could mean, whether or not they can move so. */
ChessBitboard chess_move_pattern_get_movers (const ChessMovePattern *self, const ChessSetup *setup);
