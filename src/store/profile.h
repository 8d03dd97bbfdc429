/* One of the people who share a computer, as a plain value. */

#pragma once

#include "store/progress.h"

G_BEGIN_DECLS

#define CHESS_LEARNER_MAX_NAME 40 /* characters */

typedef struct
{
  char *id;        /* on this computer */
  char *identity;  /* the same on every computer */
  char *name;      /* NULL until one is given */
  char *language;  /* a code; empty follows the desktop */
  char *place;     /* the step that is open, or NULL */
  char *place_uri; /* the lesson file that is open; NULL for our own course */
  gint64 sequence; /* as read from the store: highest for the learner chosen last */

  int n_games, n_attempts; /* as read from the store */
  GHashTable *progress;    /* from a step's key to its ChessProgress */
} ChessProfile;

/* A NULL @id or @identity is made up. */
ChessProfile *
chess_profile_new (const char *id, const char *identity, const char *name, const char *language);

/* A copy with no progress: enough to name them to the store. */
ChessProfile *chess_profile_copy_head (const ChessProfile *self);
void chess_profile_free (ChessProfile *self);

/* Never NULL: a step that was never done has no stars. */
const ChessProgress *chess_profile_get_progress (const ChessProfile *self, const char *key);
void chess_profile_set_progress (ChessProfile *self, const char *key, ChessProgress progress);

/* Counts @attempt in its step's progress, if it is at a step. */
void chess_profile_add_attempt (ChessProfile *self, const ChessAttempt *attempt, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessProfile, chess_profile_free)

G_END_DECLS
