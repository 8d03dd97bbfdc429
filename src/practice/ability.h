/* What a learner's attempts say that they can do: a puzzle rating, and how each skill stands. It is
 * a function of the attempts alone, taken in one at a time, oldest first. It remembers what it has
 * measured, so one thread uses it at a time. */

#pragma once

#include "core/skill.h"
#include "practice/rating.h"
#include "store/attempt.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_MASTERY_NEW, /* never tried */
  CHESS_MASTERY_LEARNING,
  CHESS_MASTERY_CONFIDENT,
  CHESS_MASTERY_MASTERED,
} ChessMastery;

typedef struct
{
  ChessMastery mastery;
  gboolean stuck; /* most of the latest tries went wrong */

  /* Exercises of every kind, and errors in games. */
  int tries;
  int solved;  /* with no help */
  gint64 last; /* when it was last tried; 0 for never */

  /* Rated puzzles. With none, the rating is the overall one. */
  int n_rated;
  double rating, deviation;

  /* The log of how much likelier its results are if it is weak than if it is not. */
  double weakness;
} ChessSkillAbility;

typedef struct
{
  gint64 time;
  int rating;
  gboolean provisional; /* too uncertain to be shown */
} ChessRatingPoint;

typedef struct _ChessAbility ChessAbility;

/* @attempts are ChessAttempts, and may be NULL. */
ChessAbility *chess_ability_new (const GPtrArray *attempts);
void chess_ability_free (ChessAbility *self);
void chess_ability_add (ChessAbility *self, const ChessAttempt *attempt);

/* The puzzle rating. Only the first try at a puzzle is rated, and none in a run or a race. */
ChessRating chess_ability_get_rating (const ChessAbility *self);
int chess_ability_count_rated (const ChessAbility *self);
int chess_ability_count_rated_on (const ChessAbility *self, ChessSkill skill);

/* Whether it is still too uncertain to be shown as a plain number. */
gboolean chess_ability_is_provisional (const ChessAbility *self);

/* A ChessRatingPoint after each rated puzzle. */
const GArray *chess_ability_get_history (const ChessAbility *self);

/* The rated puzzles that were solved since the last that was not. */
int chess_ability_get_streak (const ChessAbility *self);

gboolean chess_ability_has_tried_puzzle (const ChessAbility *self, const char *id);

/* The main skill of the latest puzzle. */
ChessSkill chess_ability_get_last_skill (const ChessAbility *self);

ChessSkillAbility chess_ability_get_skill (const ChessAbility *self, ChessSkill skill);

/* Fills @skills with at most @size of @among that have been tried, weakest first, and counts them.
 */
int chess_ability_list_weakest (const ChessAbility *self,
                                ChessSkillSet among,
                                ChessSkill *skills,
                                int size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessAbility, chess_ability_free)

G_END_DECLS
