/* JSON that other computers wrote, before json-glib sees it. Version 1.6 recurses without limit,
 * takes comments and single quotes that could hide depth, aborts on half a surrogate pair, and
 * leaks on a broken escape or a second value. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether any bytes may be handed to the parser: UTF-8 that opens one object or array at its first
 * byte, and has none of those faults. */
gboolean chess_json_is_safe (const char *text, gsize length, int max_depth);

/* Makes U+FFFD of each escape that is half of a surrogate pair, as a line cut short can hold. */
void chess_json_mend (char *text);

G_END_DECLS
