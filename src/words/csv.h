/* Tables for a spreadsheet. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @text, which may be NULL, as a quoted cell that no spreadsheet takes for a formula. */
char *chess_csv_quote (const char *text);

G_END_DECLS
