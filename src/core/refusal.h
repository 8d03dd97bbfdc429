/* Why a move is not allowed. */

#pragma once

#include "core/notation.h"

/* A move as someone tries it. A king castles by moving two squares or onto its rook. */
typedef struct
{
  ChessSquare from, to;
  ChessRole promotion; /* CHESS_NO_ROLE means a queen, where one is needed */
} ChessMoveAttempt;

typedef enum
{
  CHESS_REFUSAL_LEGAL,
  CHESS_REFUSAL_GAME_OVER,
  CHESS_REFUSAL_NO_PIECE,
  CHESS_REFUSAL_NOT_YOUR_PIECE,
  CHESS_REFUSAL_OWN_PIECE,
  CHESS_REFUSAL_WRONG_PATTERN,
  CHESS_REFUSAL_BLOCKED,
  CHESS_REFUSAL_PAWN_BLOCKED,
  CHESS_REFUSAL_PAWN_BACKWARD,
  CHESS_REFUSAL_PAWN_DOUBLE_STEP,
  CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE,
  CHESS_REFUSAL_EN_PASSANT_EXPIRED,
  CHESS_REFUSAL_KING_INTO_CHECK,
  CHESS_REFUSAL_KINGS_ADJACENT,
  CHESS_REFUSAL_PINNED,
  CHESS_REFUSAL_STILL_IN_CHECK,
  CHESS_REFUSAL_CASTLE_RIGHT_LOST,
  CHESS_REFUSAL_CASTLE_BLOCKED,
  CHESS_REFUSAL_CASTLE_IN_CHECK,
  CHESS_REFUSAL_CASTLE_THROUGH_CHECK,
  CHESS_REFUSAL_CASTLE_INTO_CHECK,
  CHESS_N_REFUSALS,
} ChessRefusalReason;

typedef enum
{
  CHESS_RIGHT_LOST_UNKNOWN,
  CHESS_RIGHT_LOST_KING_MOVED,
  CHESS_RIGHT_LOST_ROOK_MOVED,
  CHESS_RIGHT_LOST_ROOK_GONE,
} ChessRightLost;

/* Holds all that a sentence or a drawing of the refusal needs. */
typedef struct
{
  ChessRefusalReason reason;
  ChessMoveAttempt attempt; /* its squares are CHESS_NO_SQUARE where a typed move gave none */
  ChessMove move;           /* the move, when it is legal */
  ChessColor color;         /* the side to move */
  ChessRole role;           /* the piece that tried to move */
  ChessBitboard squares;    /* the pieces in the way, or those that would attack the king */
  ChessRole culprit;        /* the piece on the first of @squares */
  ChessSquare target;       /* where they would attack the king, or CHESS_NO_SQUARE */
  ChessRightLost right_lost;
  ChessCastleSide castle; /* set when the move was a try at castling */
  bool double_check;      /* the king is in check from two pieces before the move */
} ChessRefusal;

/* Knows nothing of earlier moves; chess_history_judge() does. */
ChessRefusal chess_setup_judge (const ChessSetup *self, ChessMoveAttempt attempt);

/* Judges a typed move. Writes @refusal for CHESS_NOTATION_OK and CHESS_NOTATION_ILLEGAL. */
ChessNotationStatus
chess_setup_judge_text (const ChessSetup *self, const char *text, ChessRefusal *refusal);

/* Stable names such as "castle-blocked". */
const char *chess_refusal_reason_to_string (ChessRefusalReason reason);
