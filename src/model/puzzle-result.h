/* What the Puzzles page says of how the learner has done, in the language of the moment. Strings
 * that are not const belong to the caller. */

#pragma once

#include "model/challenge.h"
#include "puzzle/import.h"

G_BEGIN_DECLS

typedef struct
{
  char *score; /* in figures */
  const char *heading;
  char *text;
  char *detail;    /* may be NULL */
  gboolean earned; /* worth a celebration */
} ChessPuzzleResult;

/* @rating is what chess_find_shown_rating() gave before the set. */
ChessPuzzleResult *chess_puzzle_result_new (const ChessExerciseSummary *summary,
                                            const ChessAbility *ability,
                                            int rating);

/* @challenge has finished. */
ChessPuzzleResult *chess_puzzle_result_new_for_challenge (ChessChallenge *challenge);

void chess_puzzle_result_free (ChessPuzzleResult *self);

/* The puzzle rating, or 0 while it is too uncertain to show. */
int chess_find_shown_rating (const ChessAbility *ability);

/* Those ChessRatingPoints of @history that were certain enough. */
GArray *chess_list_shown_ratings (const GArray *history);

char *chess_describe_puzzle_rating (const ChessAbility *ability);

const char *chess_name_mastery (ChessMastery mastery);

/* The name of @skill's mastery, with its rating once there is one to speak of. */
char *chess_describe_standing (const ChessAbility *ability, ChessSkill skill);

/* NULL for 0. */
char *chess_describe_best (guint score);

/* What was added, and the first few rows that were not. */
char *chess_describe_puzzle_report (const ChessPuzzleReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPuzzleResult, chess_puzzle_result_free)

G_END_DECLS
