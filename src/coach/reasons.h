/* The effects that make a move good, and what a hint makes of each. Private to the coach. */

#pragma once

#include "coach/advice.h"

/* In the order in which a teacher would bring them up. */
typedef enum
{
  CHESS_REASON_TACTIC,
  CHESS_REASON_DEFENCE,
  CHESS_REASON_PLAIN,
  CHESS_REASON_SUBTLE,
  CHESS_N_REASON_RANKS,
} ChessReasonRank;

typedef struct
{
  ChessFactKind effect;
  ChessFactKind idea; /* what announces the effect without giving the move away */
  const char *id;
  ChessSkill skill;
  ChessReasonRank rank;
} ChessReason;

/* The most telling reason among @effects, or NULL. */
const ChessReason *chess_reason_find (const ChessAdvice *effects);

/* The skill that a fact teaches, if it is enough to tell. */
ChessSkill chess_fact_get_skill (ChessFactKind kind);
