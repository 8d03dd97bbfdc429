/* The words of chess as plain values: colours, roles, squares, sets of squares and moves. */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum
{
  CHESS_WHITE,
  CHESS_BLACK,
} ChessColor;

#define CHESS_N_COLORS 2

typedef enum
{
  CHESS_PAWN,
  CHESS_KNIGHT,
  CHESS_BISHOP,
  CHESS_ROOK,
  CHESS_QUEEN,
  CHESS_KING,
  CHESS_NO_ROLE,
} ChessRole;

#define CHESS_N_ROLES 6

/* 0 is a1, 7 is h1, 63 is h8. Files and ranks count from 0. */
typedef int ChessSquare;

#define CHESS_N_SQUARES 64
#define CHESS_NO_SQUARE 64

/* A set of squares: bit N stands for square N. */
typedef uint64_t ChessBitboard;

typedef enum
{
  CHESS_MOVE_NORMAL,
  CHESS_MOVE_EN_PASSANT,
  CHESS_MOVE_CASTLE, /* from the king to its own rook, in every kind of game */
  CHESS_MOVE_PROMOTION,
} ChessMoveKind;

typedef uint16_t ChessMove;

#define CHESS_NO_MOVE ((ChessMove) 0)

static inline ChessColor
chess_color_other (ChessColor color)
{
  return (ChessColor) (color ^ 1);
}

static inline ChessSquare
chess_square (int file, int rank)
{
  return rank * 8 + file;
}

static inline int
chess_square_file (ChessSquare square)
{
  return square & 7;
}

static inline int
chess_square_rank (ChessSquare square)
{
  return square >> 3;
}

/* The rank as @color counts it: 0 is where its king starts. */
static inline int
chess_square_relative_rank (ChessSquare square, ChessColor color)
{
  return color == CHESS_WHITE ? square >> 3 : 7 - (square >> 3);
}

/* The number of steps that a king needs from @a to @b. */
int chess_square_distance (ChessSquare a, ChessSquare b);

/* The files and the ranks from @a to @b, together. */
int chess_square_manhattan_distance (ChessSquare a, ChessSquare b);

/* A static string such as "e4". */
const char *chess_square_name (ChessSquare square);

/* Reads the first two characters of @text. CHESS_NO_SQUARE if they name no square. */
ChessSquare chess_square_parse (const char *text);

/* The capital English letter, with 'P' for the pawn. */
char chess_role_letter (ChessRole role);

/* Takes either case. CHESS_NO_ROLE for any other character. */
ChessRole chess_role_from_letter (char letter);

/* What beginners are taught: 1, 3, 3, 5, 9, and 0 for the king. */
int chess_role_points (ChessRole role);

static inline ChessBitboard
chess_bit (ChessSquare square)
{
  return (ChessBitboard) 1 << square;
}

static inline int
chess_bitboard_count (ChessBitboard set)
{
  return __builtin_popcountll (set);
}

/* @set must not be empty. */
static inline ChessSquare
chess_bitboard_first (ChessBitboard set)
{
  return __builtin_ctzll (set);
}

/* Removes and returns the first square. @set must not be empty. */
static inline ChessSquare
chess_bitboard_pop (ChessBitboard *set)
{
  ChessSquare square = chess_bitboard_first (*set);

  *set &= *set - 1;
  return square;
}

#define CHESS_FILE_SQUARES(file) (UINT64_C (0x0101010101010101) << (file))
#define CHESS_RANK_SQUARES(rank) (UINT64_C (0xff) << (8 * (rank)))
#define CHESS_DARK_SQUARES UINT64_C (0xaa55aa55aa55aa55)
#define CHESS_CENTRE_SQUARES UINT64_C (0x0000001818000000)
#define CHESS_END_RANK_SQUARES (CHESS_RANK_SQUARES (0) | CHESS_RANK_SQUARES (7))

static inline ChessMove
chess_move_new (ChessSquare from, ChessSquare to, ChessMoveKind kind)
{
  return (ChessMove) (from | to << 6 | (int) kind << 12);
}

static inline ChessMove
chess_move_new_promotion (ChessSquare from, ChessSquare to, ChessRole role)
{
  return (ChessMove) (chess_move_new (from, to, CHESS_MOVE_PROMOTION) | (int) (role - CHESS_KNIGHT)
                                                                            << 14);
}

static inline ChessSquare
chess_move_from (ChessMove move)
{
  return move & 63;
}

/* For castling this is the rook's square; see chess_move_landing(). */
static inline ChessSquare
chess_move_to (ChessMove move)
{
  return move >> 6 & 63;
}

static inline ChessMoveKind
chess_move_kind (ChessMove move)
{
  return (ChessMoveKind) (move >> 12 & 3);
}

/* CHESS_NO_ROLE unless @move is a promotion. */
static inline ChessRole
chess_move_promotion (ChessMove move)
{
  return chess_move_kind (move) == CHESS_MOVE_PROMOTION ? (ChessRole) (CHESS_KNIGHT + (move >> 14))
                                                        : CHESS_NO_ROLE;
}

/* Where the moving piece ends up: for castling, the king. */
static inline ChessSquare
chess_move_landing (ChessMove move)
{
  ChessSquare from = chess_move_from (move), to = chess_move_to (move);

  if (chess_move_kind (move) == CHESS_MOVE_CASTLE)
    return chess_square (to > from ? 6 : 2, chess_square_rank (from));
  return to;
}

/* The square of the piece that @move takes, which en passant does not land on. */
static inline ChessSquare
chess_move_taken_square (ChessMove move)
{
  ChessSquare to = chess_move_to (move);

  if (chess_move_kind (move) == CHESS_MOVE_EN_PASSANT)
    return chess_square (chess_square_file (to), chess_square_rank (chess_move_from (move)));
  return to;
}
