/* One go at a personal best. Each exercise that is solved with no wrong answer and no hint scores
 * one. The score joins the learner's record when its session finishes, or when it is left.
 *
 * Properties, all read-only:
 *   score, misses (uint)
 *   seconds (uint): what is left on its clock, which starts with the first answer.
 */

#pragma once

#include "model/exercise-session.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_CHALLENGE_RUN,     /* puzzles, until three misses */
  CHESS_CHALLENGE_RACE,    /* puzzles, for three minutes */
  CHESS_CHALLENGE_SQUARES, /* squares to find by name, for one minute */
  CHESS_N_CHALLENGES,
} ChessChallengeKind;

#define CHESS_CHALLENGE_MAX_MISSES 3

/* The item of its attempts. Parsing gives CHESS_N_CHALLENGES for any other text. */
const char *chess_challenge_kind_to_string (ChessChallengeKind kind);
ChessChallengeKind chess_challenge_kind_from_string (const char *text);

/* Translated. */
const char *chess_challenge_kind_get_title (ChessChallengeKind kind);

/* 0 if there is none. */
guint chess_challenge_find_best (ChessAttemptLog *log, ChessChallengeKind kind);

#define CHESS_TYPE_CHALLENGE (chess_challenge_get_type ())
G_DECLARE_FINAL_TYPE (ChessChallenge, chess_challenge, CHESS, CHALLENGE, GObject)

/* For the model's current learner. Start its session to begin. */
ChessChallenge *chess_challenge_new (ChessModel *model, ChessChallengeKind kind);

ChessChallengeKind chess_challenge_get_kind (ChessChallenge *self);
ChessExerciseSession *chess_challenge_get_session (ChessChallenge *self);
guint chess_challenge_get_score (ChessChallenge *self);
guint chess_challenge_get_misses (ChessChallenge *self);
guint chess_challenge_get_seconds (ChessChallenge *self);

/* The best before this go. */
guint chess_challenge_get_best (ChessChallenge *self);

/* Takes a second off its clock, as it does by itself. At none, the session finishes. */
void chess_challenge_tick (ChessChallenge *self);

/* Stops the clock while nobody can see it. */
void chess_challenge_set_paused (ChessChallenge *self, gboolean paused);

G_END_DECLS
