/* Reads keys as the Latin characters that moves are written in, under any keyboard layout. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The ASCII character, with '\n' for Enter and '\b' for Backspace, or 0. A key that writes another
 * script is read in the user's Latin layout, or else as on a US keyboard. @display may be NULL. */
char chess_key_to_latin (GdkDisplay *display, guint keyval, guint keycode, GdkModifierType state);

G_END_DECLS
