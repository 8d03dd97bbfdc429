/* The squares that a piece attacks. The tables are filled before main() and never change. */

#pragma once

#include "core/types.h"

/* One line through a square. Multiplying gathers the line's blockers into a six-bit index. */
typedef struct
{
  ChessBitboard mask, gather;
} ChessLineIndex;

typedef struct
{
  ChessBitboard pawn[CHESS_N_COLORS][CHESS_N_SQUARES];
  ChessBitboard knight[CHESS_N_SQUARES];
  ChessBitboard king[CHESS_N_SQUARES];
  ChessBitboard bishop_rays[CHESS_N_SQUARES];
  ChessBitboard rook_rays[CHESS_N_SQUARES];
  ChessLineIndex line_index[CHESS_N_SQUARES][4]; /* rank, file and the two diagonals */
  ChessBitboard line_attacks[CHESS_N_SQUARES][4][64];
  ChessBitboard between[CHESS_N_SQUARES][CHESS_N_SQUARES];
  ChessBitboard line[CHESS_N_SQUARES][CHESS_N_SQUARES];
} ChessAttackTables;

extern ChessAttackTables chess_attack_tables;

static inline ChessBitboard
chess_line_attacks (ChessSquare square, int line, ChessBitboard occupied)
{
  const ChessLineIndex *index = &chess_attack_tables.line_index[square][line];

  return chess_attack_tables
      .line_attacks[square][line][(occupied & index->mask) * index->gather >> 58];
}

static inline ChessBitboard
chess_pawn_attacks (ChessColor color, ChessSquare square)
{
  return chess_attack_tables.pawn[color][square];
}

/* The squares that all of @pawns attack. */
static inline ChessBitboard
chess_pawns_attacks (ChessColor color, ChessBitboard pawns)
{
  ChessBitboard beside = (pawns & ~CHESS_FILE_SQUARES (0)) >> 1 | (pawns & ~CHESS_FILE_SQUARES (7))
                                                                      << 1;

  return color == CHESS_WHITE ? beside << 8 : beside >> 8;
}

static inline ChessBitboard
chess_knight_attacks (ChessSquare square)
{
  return chess_attack_tables.knight[square];
}

static inline ChessBitboard
chess_king_attacks (ChessSquare square)
{
  return chess_attack_tables.king[square];
}

static inline ChessBitboard
chess_rook_attacks (ChessSquare square, ChessBitboard occupied)
{
  return chess_line_attacks (square, 0, occupied) | chess_line_attacks (square, 1, occupied);
}

static inline ChessBitboard
chess_bishop_attacks (ChessSquare square, ChessBitboard occupied)
{
  return chess_line_attacks (square, 2, occupied) | chess_line_attacks (square, 3, occupied);
}

static inline ChessBitboard
chess_attacks (ChessRole role, ChessColor color, ChessSquare square, ChessBitboard occupied)
{
  switch (role)
    {
    case CHESS_PAWN:
      return chess_pawn_attacks (color, square);
    case CHESS_KNIGHT:
      return chess_knight_attacks (square);
    case CHESS_BISHOP:
      return chess_bishop_attacks (square, occupied);
    case CHESS_ROOK:
      return chess_rook_attacks (square, occupied);
    case CHESS_QUEEN:
      return chess_bishop_attacks (square, occupied) | chess_rook_attacks (square, occupied);
    case CHESS_KING:
      return chess_king_attacks (square);
    default:
      return 0;
    }
}

/* The squares strictly between two that share a line; otherwise empty. */
static inline ChessBitboard
chess_between (ChessSquare a, ChessSquare b)
{
  return chess_attack_tables.between[a][b];
}

/* The whole line through two squares, edge to edge; empty if they share none. */
static inline ChessBitboard
chess_line (ChessSquare a, ChessSquare b)
{
  return chess_attack_tables.line[a][b];
}
