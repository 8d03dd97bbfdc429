/* Why a room said no, or why a visit ended. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A translated sentence for any @reason, even one that this version does not know. */
const char *chess_room_describe_reason (const char *reason);

G_END_DECLS
