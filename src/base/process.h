/* What is safe only while the process has one thread. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Call it first in main(). */
void chess_process_init (void);

G_END_DECLS
