/* The notes on a game: the game as annotated PGN or, where they were written on several computers,
 * one such text from each. The store never looks inside a text, so merging loses none. */

#pragma once

#include "store/database.h"

G_BEGIN_DECLS

/* The texts of @notes, which may be NULL. */
GStrv chess_notes_split (const char *notes);

/* Puts the texts of @new in place of those of @old in the game @id, and keeps any others that it
 * has come by meanwhile. Either may be NULL. */
gboolean chess_db_change_notes (
    sqlite3 *db, const char *id, const char *old, const char *new, GError **error);

G_END_DECLS
