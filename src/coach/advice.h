/* Advice as a plain value: a few facts, each one sentence, and the drawing that shows them. */

#pragma once

#include "core/types.h"

/* "You" is the side being coached. The comments name a fact's role, then its squares. */
typedef enum
{
  /* True of the board as it stands. */
  CHESS_FACT_IN_CHECK,      /* your king's square */
  CHESS_FACT_UNGUARDED,     /* your piece; its square */
  CHESS_FACT_OUTVALUED,     /* your piece; its square, and that of an attacker worth less */
  CHESS_FACT_NO_THREAT,     /* none of the threats that chess_threats_find() looks for */
  CHESS_FACT_LOOK_AT_PIECE, /* your piece; its square */

  /* Ideas: each announces an effect of the hint's move without giving the move away. */
  CHESS_FACT_SEEK_MATE, /* @number is the most moves needed */
  CHESS_FACT_SEEK_FREE_PIECE,
  CHESS_FACT_SEEK_FORK,
  CHESS_FACT_SEEK_PIN,
  CHESS_FACT_SEEK_SKEWER,
  CHESS_FACT_SEEK_DISCOVERY,
  CHESS_FACT_SEEK_PROMOTION,
  CHESS_FACT_SEEK_GAIN,
  CHESS_FACT_SEEK_CAPTURE,
  CHESS_FACT_SEEK_CASTLING,
  CHESS_FACT_SEEK_DEVELOPMENT,
  CHESS_FACT_SEEK_CENTRE,
  CHESS_FACT_SEEK_PAWN_RUN,
  CHESS_FACT_SEEK_BETTER_SQUARE,

  /* Moves: the piece; from, to. */
  CHESS_FACT_PLAY,
  CHESS_FACT_BETTER,
  CHESS_FACT_REPLY, /* by the opponent */

  /* Effects of the last move named or, when none is, of the move just played. */
  CHESS_FACT_MATES,      /* the king's square; @number is the most moves needed, with this one */
  CHESS_FACT_BACK_RANK,  /* the mated king's square */
  CHESS_FACT_STALEMATES, /* the king's square */
  CHESS_FACT_CHECKS,     /* the king's square */
  CHESS_FACT_TAKES,      /* the piece taken; its square */
  CHESS_FACT_TAKES_FREE, /* the same, when nothing can take back */
  CHESS_FACT_PROMOTES,   /* the new piece; its square */
  CHESS_FACT_FORKS,      /* the forking piece; its square, and two that it attacks */
  CHESS_FACT_PINS,       /* the pinned piece; its square, and the one that it shields */
  CHESS_FACT_SKEWERS,    /* the piece in front; its square, and the one behind */
  CHESS_FACT_DISCOVERS,  /* the uncovered piece; its square, and the one that it attacks */
  CHESS_FACT_ATTACKS,    /* the piece attacked; its square */
  CHESS_FACT_CAN_WIN,    /* the piece that the best defence gives up; its square now */
  CHESS_FACT_RESCUES,    /* a piece that is no longer in danger; its square before */
  CHESS_FACT_STOPS_MATE, /* the square where mate in one was threatened */
  CHESS_FACT_THREATENS_MATE, /* the square where mate in one is now threatened */
  CHESS_FACT_CASTLES,        /* the king's new square */
  CHESS_FACT_DEVELOPS,       /* a knight or bishop that leaves its first rank; its new square */
  CHESS_FACT_TAKES_CENTRE,   /* the pawn's square */
  CHESS_FACT_RUNS,           /* the square of a passed pawn */
  CHESS_N_FACTS,
} ChessFactKind;

typedef struct
{
  ChessFactKind kind;
  ChessRole role;
  ChessSquare squares[3];
  int number;
} ChessFact;

typedef struct
{
  ChessSquare from, to;
  bool danger; /* against you, so red; otherwise green */
} ChessAdviceArrow;

#define CHESS_ADVICE_MAX_FACTS 6
#define CHESS_ADVICE_MAX_ARROWS 16

/* Holds no pointers: assignment copies it. All zero, it says nothing. */
typedef struct
{
  int n_facts;
  ChessFact facts[CHESS_ADVICE_MAX_FACTS];
  int n_arrows;
  ChessAdviceArrow arrows[CHESS_ADVICE_MAX_ARROWS];
  ChessBitboard rings;        /* green */
  ChessBitboard danger_rings; /* red */
} ChessAdvice;
