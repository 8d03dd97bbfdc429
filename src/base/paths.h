/* Where this copy of the program is installed. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

char *chess_dup_program_dir (void);

/* The share folder beside the running program, so that a prefix which the desktop has not been told
 * of still works. It need not exist. */
char *chess_dup_installed_data_dir (void);

G_END_DECLS
