/* A learner's record as it stood when a day began. The day's plan is chosen from this, so nothing
 * that they do during the day can change it. What the placement check skips counts at once. */

#pragma once

#include "model/dossier.h"
#include "model/standing.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 dawn, dusk; /* when the day began, and when the next one does */
  gint64 last_day;   /* when the last day on which they played began; 0 for none */

  ChessProfile *profile;
  GPtrArray *attempts; /* borrowed from the dossier, as are @todays */
  ChessDigest *digest; /* of @attempts */
  ChessLadder *ladder;

  GPtrArray *todays; /* the attempts since */

  ChessDigest *own_digest; /* private: @digest, if the dossier lent none */
} ChessMorning;

ChessMorning *chess_morning_new (const ChessDossier *dossier, gint64 now);
void chess_morning_free (ChessMorning *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessMorning, chess_morning_free)

G_END_DECLS
