/* Dates as people write them. The names are our own, since the learner's language need not have a
 * locale on this computer. Times are Unix times, shown in local time. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* "5 March 2027". Empty for a time that no calendar has. */
char *chess_name_date (gint64 time);

/* "5 March 2027, 14:05". Likewise. */
char *chess_name_time (gint64 time);

G_END_DECLS
