/* GTK 4.8 leaves a scrolled window listening to the desktop's settings after it has been freed.
 * That leaks, and a change to how scroll bars are shown would then use freed memory. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call once, after GTK has started. It does no harm in a GTK without the fault. */
void chess_mend_scrollers (void);

G_END_DECLS
