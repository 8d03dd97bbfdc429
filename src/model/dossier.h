/* All that one learner has done, as plain values that it borrows. The day's plan, the badges and
 * the view of progress are functions of it, so they serve for a learner at this computer, one who
 * was read from the disk and a teacher's pupil alike. Times are Unix times, and days are local. */

#pragma once

#include "model/learner.h"
#include "practice/digest.h"

G_BEGIN_DECLS

typedef struct
{
  const ChessProfile *profile; /* their name, and their progress with every attempt counted */
  const GPtrArray *attempts;   /* of ChessAttempt, oldest first */
  const GArray *games;         /* of ChessGameResult, oldest first */
  ChessDigest *morning; /* of some of @attempts, which saves a ChessMorning work; may be NULL */
} ChessDossier;

/* Lent until the main loop runs. It is whole once the log of a current @learner has loaded. */
ChessDossier chess_dossier_of (ChessLearner *learner);

/* When the day that holds @time began, or the day @days after that one. */
gint64 chess_day_begin (gint64 time, int days);

/* Whether the last step that @profile did was on an earlier day than that of @now. */
gboolean chess_profile_is_resting (const ChessProfile *profile, gint64 now);

/* Of gint64: when each day began on which they did something, in order. */
GArray *chess_dossier_list_days (const ChessDossier *self);

/* How many of those days there are, counting no further than @most. */
int chess_dossier_count_days (const ChessDossier *self, int most);

/* When the last of those days before @dawn began; 0 for none. */
gint64 chess_dossier_find_last_day (const ChessDossier *self, gint64 dawn);

/* Of the games that were begun before @time. */
ChessLadder *chess_dossier_new_ladder (const ChessDossier *self, gint64 time);

/* Of ChessRatingPoint: the playing rating after each rated game. */
GArray *chess_dossier_list_playing_ratings (const ChessDossier *self);

/* The skills of the lessons that are done. */
ChessSkillSet chess_dossier_get_taught (const ChessDossier *self);

/* The lessons of our course that were done to their end, and not merely skipped. */
int chess_dossier_count_lessons (const ChessDossier *self);

/* The different items of @kind that were solved with no help. */
int chess_dossier_count_solved (const ChessDossier *self, ChessAttemptKind kind);
int chess_dossier_count_solved_up_to (const ChessDossier *self, ChessAttemptKind kind, int most);
int chess_dossier_count_wins (const ChessDossier *self);

G_END_DECLS
