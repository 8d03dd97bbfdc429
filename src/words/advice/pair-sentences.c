/* The sentences that name two pieces. */

#include <glib/gi18n.h>

#include "words/advice/sentences.h"

static const ChessPairSentences they_take = {
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_PAWN] = N_ ("The pawn can take your pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_KNIGHT] = N_ ("The pawn can take your knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_BISHOP] = N_ ("The pawn can take your bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_ROOK] = N_ ("The pawn can take your rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_QUEEN] = N_ ("The pawn can take your queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_PAWN] = N_ ("The knight can take your pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_KNIGHT] = N_ ("The knight can take your knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_BISHOP] = N_ ("The knight can take your bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_ROOK] = N_ ("The knight can take your rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_QUEEN] = N_ ("The knight can take your queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_PAWN] = N_ ("The bishop can take your pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_KNIGHT] = N_ ("The bishop can take your knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_BISHOP] = N_ ("The bishop can take your bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_ROOK] = N_ ("The bishop can take your rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_QUEEN] = N_ ("The bishop can take your queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_PAWN] = N_ ("The rook can take your pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_KNIGHT] = N_ ("The rook can take your knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_BISHOP] = N_ ("The rook can take your bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_ROOK] = N_ ("The rook can take your rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_QUEEN] = N_ ("The rook can take your queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_PAWN] = N_ ("The queen can take your pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_KNIGHT] = N_ ("The queen can take your knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_BISHOP] = N_ ("The queen can take your bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_ROOK] = N_ ("The queen can take your rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_QUEEN] = N_ ("The queen can take your queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_PAWN] = N_ ("The king can take your pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_KNIGHT] = N_ ("The king can take your knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_BISHOP] = N_ ("The king can take your bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_ROOK] = N_ ("The king can take your rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_QUEEN] = N_ ("The king can take your queen on %s."),
};

static const ChessPairSentences missed_capture = {
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_PAWN] = N_ ("Your pawn could have taken the pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_KNIGHT] = N_ ("Your pawn could have taken the knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_BISHOP] = N_ ("Your pawn could have taken the bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_ROOK] = N_ ("Your pawn could have taken the rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_PAWN][CHESS_QUEEN] = N_ ("Your pawn could have taken the queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_PAWN] = N_ ("Your knight could have taken the pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_KNIGHT] = N_ ("Your knight could have taken the knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_BISHOP] = N_ ("Your knight could have taken the bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_ROOK] = N_ ("Your knight could have taken the rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KNIGHT][CHESS_QUEEN] = N_ ("Your knight could have taken the queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_PAWN] = N_ ("Your bishop could have taken the pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_KNIGHT] = N_ ("Your bishop could have taken the knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_BISHOP] = N_ ("Your bishop could have taken the bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_ROOK] = N_ ("Your bishop could have taken the rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_BISHOP][CHESS_QUEEN] = N_ ("Your bishop could have taken the queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_PAWN] = N_ ("Your rook could have taken the pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_KNIGHT] = N_ ("Your rook could have taken the knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_BISHOP] = N_ ("Your rook could have taken the bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_ROOK] = N_ ("Your rook could have taken the rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_ROOK][CHESS_QUEEN] = N_ ("Your rook could have taken the queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_PAWN] = N_ ("Your queen could have taken the pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_KNIGHT] = N_ ("Your queen could have taken the knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_BISHOP] = N_ ("Your queen could have taken the bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_ROOK] = N_ ("Your queen could have taken the rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_QUEEN][CHESS_QUEEN] = N_ ("Your queen could have taken the queen on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_PAWN] = N_ ("Your king could have taken the pawn on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_KNIGHT] = N_ ("Your king could have taken the knight on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_BISHOP] = N_ ("Your king could have taken the bishop on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_ROOK] = N_ ("Your king could have taken the rook on %s."),
  /* Translators: %s is a square, such as e4. */
  [CHESS_KING][CHESS_QUEEN] = N_ ("Your king could have taken the queen on %s."),
};

static const ChessPairSentences gives_more = {
  [CHESS_KNIGHT][CHESS_PAWN] = N_ ("You give a knight and get only a pawn."),
  [CHESS_BISHOP][CHESS_PAWN] = N_ ("You give a bishop and get only a pawn."),
  [CHESS_ROOK][CHESS_PAWN] = N_ ("You give a rook and get only a pawn."),
  [CHESS_ROOK][CHESS_KNIGHT] = N_ ("You give a rook and get only a knight."),
  [CHESS_ROOK][CHESS_BISHOP] = N_ ("You give a rook and get only a bishop."),
  [CHESS_QUEEN][CHESS_PAWN] = N_ ("You give a queen and get only a pawn."),
  [CHESS_QUEEN][CHESS_KNIGHT] = N_ ("You give a queen and get only a knight."),
  [CHESS_QUEEN][CHESS_BISHOP] = N_ ("You give a queen and get only a bishop."),
  [CHESS_QUEEN][CHESS_ROOK] = N_ ("You give a queen and get only a rook."),
};

static const ChessPairSentences was_guarding = {
  [CHESS_PAWN][CHESS_PAWN] = N_ ("Your pawn was guarding the other pawn before it moved."),
  [CHESS_PAWN][CHESS_KNIGHT] = N_ ("Your pawn was guarding the knight before it moved."),
  [CHESS_PAWN][CHESS_BISHOP] = N_ ("Your pawn was guarding the bishop before it moved."),
  [CHESS_PAWN][CHESS_ROOK] = N_ ("Your pawn was guarding the rook before it moved."),
  [CHESS_PAWN][CHESS_QUEEN] = N_ ("Your pawn was guarding the queen before it moved."),
  [CHESS_KNIGHT][CHESS_PAWN] = N_ ("Your knight was guarding the pawn before it moved."),
  [CHESS_KNIGHT][CHESS_KNIGHT] = N_ ("Your knight was guarding the other knight before it moved."),
  [CHESS_KNIGHT][CHESS_BISHOP] = N_ ("Your knight was guarding the bishop before it moved."),
  [CHESS_KNIGHT][CHESS_ROOK] = N_ ("Your knight was guarding the rook before it moved."),
  [CHESS_KNIGHT][CHESS_QUEEN] = N_ ("Your knight was guarding the queen before it moved."),
  [CHESS_BISHOP][CHESS_PAWN] = N_ ("Your bishop was guarding the pawn before it moved."),
  [CHESS_BISHOP][CHESS_KNIGHT] = N_ ("Your bishop was guarding the knight before it moved."),
  [CHESS_BISHOP][CHESS_BISHOP] = N_ ("Your bishop was guarding the other bishop before it moved."),
  [CHESS_BISHOP][CHESS_ROOK] = N_ ("Your bishop was guarding the rook before it moved."),
  [CHESS_BISHOP][CHESS_QUEEN] = N_ ("Your bishop was guarding the queen before it moved."),
  [CHESS_ROOK][CHESS_PAWN] = N_ ("Your rook was guarding the pawn before it moved."),
  [CHESS_ROOK][CHESS_KNIGHT] = N_ ("Your rook was guarding the knight before it moved."),
  [CHESS_ROOK][CHESS_BISHOP] = N_ ("Your rook was guarding the bishop before it moved."),
  [CHESS_ROOK][CHESS_ROOK] = N_ ("Your rook was guarding the other rook before it moved."),
  [CHESS_ROOK][CHESS_QUEEN] = N_ ("Your rook was guarding the queen before it moved."),
  [CHESS_QUEEN][CHESS_PAWN] = N_ ("Your queen was guarding the pawn before it moved."),
  [CHESS_QUEEN][CHESS_KNIGHT] = N_ ("Your queen was guarding the knight before it moved."),
  [CHESS_QUEEN][CHESS_BISHOP] = N_ ("Your queen was guarding the bishop before it moved."),
  [CHESS_QUEEN][CHESS_ROOK] = N_ ("Your queen was guarding the rook before it moved."),
  [CHESS_QUEEN][CHESS_QUEEN] = N_ ("Your queen was guarding the other queen before it moved."),
  [CHESS_KING][CHESS_PAWN] = N_ ("Your king was guarding the pawn before it moved."),
  [CHESS_KING][CHESS_KNIGHT] = N_ ("Your king was guarding the knight before it moved."),
  [CHESS_KING][CHESS_BISHOP] = N_ ("Your king was guarding the bishop before it moved."),
  [CHESS_KING][CHESS_ROOK] = N_ ("Your king was guarding the rook before it moved."),
  [CHESS_KING][CHESS_QUEEN] = N_ ("Your king was guarding the queen before it moved."),
};

const ChessPairSentences *const chess_pair_sentences[CHESS_N_FACTS] = {
  [CHESS_FACT_THEY_TAKE] = &they_take,
  [CHESS_FACT_MISSED_CAPTURE] = &missed_capture,
  [CHESS_FACT_GIVES_MORE] = &gives_more,
  [CHESS_FACT_WAS_GUARDING] = &was_guarding,
};
