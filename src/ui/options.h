/* The command line. It is checked before any window opens, so that mistakes need no display. */

#pragma once

#include <gio/gio.h>

#include "game/record.h"

G_BEGIN_DECLS

void chess_options_add_to (GApplication *application);

/* Prints what is wrong and returns the exit status, or -1 to go on. */
int chess_options_check (GVariantDict *options);

/* The text given for the option @name, or NULL. */
char *chess_options_dup (GVariantDict *options, const char *name);

/* The game that --play asks for, or NULL. */
ChessRecord *chess_options_create_record (GVariantDict *options, GError **error);

G_END_DECLS
