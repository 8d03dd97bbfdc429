/* The latest lines of the log, kept in memory for a bug report. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CHESS_LOG_LINES 100

/* Becomes the process's log writer, so call it once. What is printed does not change. */
void chess_log_init (void);

/* Oldest first, with the home folder written as "~". Our own domains log no token, chat or name;
 * another library may quote anything, so its warnings are listed without their text. */
char *chess_log_dup_recent (void);

G_END_DECLS
