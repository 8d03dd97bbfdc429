/* Whole folders. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Removes as much as it can, and follows no link. It blocks. */
void chess_remove_tree (const char *path);

G_END_DECLS
