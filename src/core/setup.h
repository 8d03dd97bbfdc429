/* Pieces on a board, with no promise that a game could hold them: a lesson may have one rook and
 * no kings. The rules that protect a king apply to a side that has exactly one. */

#pragma once

#include "core/attacks.h"

/* Holds no pointers: assignment copies it. */
typedef struct
{
  ChessBitboard by_role[CHESS_N_ROLES];
  ChessBitboard by_color[CHESS_N_COLORS];
  ChessBitboard castling; /* the rooks that may still castle */
  uint16_t halfmove_clock;
  uint16_t move_number;
  uint8_t turn;       /* a ChessColor */
  uint8_t en_passant; /* CHESS_NO_SQUARE unless that capture is legal now */
  uint8_t skipped;    /* the square that a pawn has just passed over, or CHESS_NO_SQUARE */
  bool chess960;
} ChessSetup;

/* An empty board with White to move. */
void chess_setup_init (ChessSetup *self);

/* Replaces what stands on @square; CHESS_NO_ROLE empties it. Drops rights that no longer hold. */
void chess_setup_put (ChessSetup *self, ChessSquare square, ChessColor color, ChessRole role);

static inline ChessBitboard
chess_setup_occupied (const ChessSetup *self)
{
  return self->by_color[CHESS_WHITE] | self->by_color[CHESS_BLACK];
}

static inline ChessBitboard
chess_setup_pieces (const ChessSetup *self, ChessColor color, ChessRole role)
{
  return self->by_color[color] & self->by_role[role];
}

static inline ChessRole
chess_setup_role_at (const ChessSetup *self, ChessSquare square)
{
  ChessRole role = CHESS_PAWN;

  while (role < CHESS_NO_ROLE && !(self->by_role[role] & chess_bit (square)))
    role++;
  return role;
}

/* @square must be occupied. */
static inline ChessColor
chess_setup_color_at (const ChessSetup *self, ChessSquare square)
{
  return (ChessColor) (self->by_color[CHESS_BLACK] >> square & 1);
}

/* CHESS_NO_SQUARE unless @color has exactly one king. */
static inline ChessSquare
chess_setup_king (const ChessSetup *self, ChessColor color)
{
  ChessBitboard kings = chess_setup_pieces (self, color, CHESS_KING);

  return kings && !(kings & (kings - 1)) ? chess_bitboard_first (kings) : CHESS_NO_SQUARE;
}

/* The pieces of both colours that attack @square, with @occupied blocking the long-range ones. */
static inline ChessBitboard
chess_setup_attackers (const ChessSetup *self, ChessSquare square, ChessBitboard occupied)
{
  const ChessBitboard *roles = self->by_role;

  return (chess_pawn_attacks (CHESS_WHITE, square) &
          chess_setup_pieces (self, CHESS_BLACK, CHESS_PAWN)) |
         (chess_pawn_attacks (CHESS_BLACK, square) &
          chess_setup_pieces (self, CHESS_WHITE, CHESS_PAWN)) |
         (chess_knight_attacks (square) & roles[CHESS_KNIGHT]) |
         (chess_bishop_attacks (square, occupied) & (roles[CHESS_BISHOP] | roles[CHESS_QUEEN])) |
         (chess_rook_attacks (square, occupied) & (roles[CHESS_ROOK] | roles[CHESS_QUEEN])) |
         (chess_king_attacks (square) & roles[CHESS_KING]);
}

/* The pieces that give check to the side to move. */
ChessBitboard chess_setup_checkers (const ChessSetup *self);

/* The pieces of @color that alone shield their king from a queen, rook or bishop. */
ChessBitboard chess_setup_pinned (const ChessSetup *self, ChessColor color);

/* What @move takes, or CHESS_NO_ROLE. */
ChessRole chess_setup_captured_role (const ChessSetup *self, ChessMove move);

/* How far @color is ahead, in chess_role_points(). */
int chess_setup_balance (const ChessSetup *self, ChessColor color);

/* @move must be one that chess_setup_list_moves() gives. */
void chess_setup_play (ChessSetup *self, ChessMove move);

/* A copy with @move played. */
static inline ChessSetup
chess_setup_after (const ChessSetup *self, ChessMove move)
{
  ChessSetup after = *self;

  chess_setup_play (&after, move);
  return after;
}

/* Gives the turn to the other side without a move. */
void chess_setup_pass (ChessSetup *self);

/* Whether the two count as one position for repetition: pieces, turn and rights. */
bool chess_setup_same (const ChessSetup *a, const ChessSetup *b);

/* Equal for set-ups that are the same. Not stable between releases, so never store it. */
uint64_t chess_setup_hash (const ChessSetup *self);
