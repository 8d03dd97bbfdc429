/* What follows from a list of attempts, kept so that the list can grow without being gone through
 * again. */

#pragma once

#include "practice/ability.h"
#include "practice/schedule.h"

G_BEGIN_DECLS

/* The members are read-only. */
typedef struct
{
  GPtrArray *attempts; /* those taken in, which are borrowed and must outlive it */
  ChessAbility *ability;
  ChessSchedule *schedule;
} ChessDigest;

ChessDigest *chess_digest_new (void);
void chess_digest_free (ChessDigest *self);
void chess_digest_add (ChessDigest *self, const ChessAttempt *attempt);

/* Makes it the digest of @attempts. That is quick if they begin with those that it has. */
void chess_digest_follow (ChessDigest *self, const GPtrArray *attempts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessDigest, chess_digest_free)

G_END_DECLS
