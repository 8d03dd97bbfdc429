/* Badges: a few things that took real work. Each is a count of something in the record, so none is
 * stored, and none is lost by staying away. */

#pragma once

#include "model/dossier.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_BADGE_FIRST_LESSON,
  CHESS_BADGE_FIRST_WIN,
  CHESS_BADGE_RULES,
  CHESS_BADGE_STARS,
  CHESS_BADGE_DAYS,
  CHESS_BADGE_MENDED,
  CHESS_BADGE_PUZZLES,
  CHESS_BADGE_UNAIDED,
  CHESS_N_BADGES,
} ChessBadgeKind;

typedef struct
{
  const char *icon_name;
  const char *name, *description; /* translated */
  int count, goal;                /* the count stops at the goal */
} ChessBadge;

/* With no @dossier, the count is 0. */
ChessBadge chess_badge_get (ChessBadgeKind kind, const ChessDossier *dossier);

gboolean chess_badge_is_earned (ChessBadgeKind kind, const ChessDossier *dossier);

G_END_DECLS
