/* What a review comes to: one thing that a player did well, and one to work on. */

#pragma once

#include "coach/review.h"

/* From the least to the most worth telling. */
typedef enum
{
  CHESS_STRENGTH_NONE,
  CHESS_STRENGTH_CENTRE,      /* put a pawn there */
  CHESS_STRENGTH_DEVELOPMENT, /* brought out a piece */
  CHESS_STRENGTH_CASTLING,
  CHESS_STRENGTH_RESCUE,     /* saved a piece that was in danger */
  CHESS_STRENGTH_CAPTURE,    /* took one that the opponent left */
  CHESS_STRENGTH_STEADINESS, /* gave nothing away in a game of some length */
  CHESS_STRENGTH_PROMOTION,
  CHESS_STRENGTH_DEFENCE, /* stopped a mate */
  CHESS_STRENGTH_TACTIC,
  CHESS_STRENGTH_MATE,
  CHESS_N_STRENGTHS,
} ChessStrength;

typedef struct
{
  ChessStrength strength;
  int strength_ply; /* the move that shows it, or -1 */

  ChessCause weakness; /* CHESS_CAUSE_NONE when no error has a cause */
  ChessSkill skill;    /* what to work on */
  int weakness_ply;    /* the worst move of that kind, or -1 */
  int n_errors;        /* of any kind */

  int n_moments;
  int moments[CHESS_REVIEW_MAX_MOMENTS]; /* as chess_review_list_moments() */
} ChessStory;

/* The story of @learner's moves in a finished review. The @n_helped plies in @helped were played
 * with help, and earn no praise. */
ChessStory
chess_story_tell (const ChessReview *review, ChessColor learner, const int *helped, int n_helped);
