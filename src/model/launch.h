/* What the window's command line asks for. It is read before any window opens, so that mistakes
 * need no display. */

#pragma once

#include <gio/gio.h>

#include "core/skill.h"
#include "game/record.h"

G_BEGIN_DECLS

/* Any pointer may be NULL. */
typedef struct
{
  char *language; /* a code */
  char *lesson;   /* its id */
  char *topic;    /* of the rule book */
  gboolean puzzles;
  ChessSkill theme; /* of the puzzles; none for a mix */
  ChessRecord *record;
  GStrv arguments; /* paths, URIs and invitations, as bytes */
} ChessLaunch;

const GOptionEntry *chess_launch_get_entries (void);

/* Reads and checks @options, in the language that they name, which stays set. An error is in
 * G_OPTION_ERROR if an option was misused, and in another domain if its value names nothing. */
ChessLaunch *chess_launch_new (GVariantDict *options, GError **error);
void chess_launch_free (ChessLaunch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessLaunch, chess_launch_free)

G_END_DECLS
