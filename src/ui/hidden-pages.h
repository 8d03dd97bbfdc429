/* Keeps the hidden pages of stacks away from screen readers, which GTK 4.8 does not. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call once, after GTK has started. */
void chess_hide_hidden_pages (void);

G_END_DECLS
