/* The moves of Ouk Chaktrang, Cambodian chess, that chess refuses. */

#pragma once

#include <glib.h>

#include "core/refusal.h"

G_BEGIN_DECLS

/* The id of the lesson in our own course where its players begin. */
#define CHESS_OUK_FIRST_STOP "ouk-pieces"

/* Says that the refused move is one of Ouk's, and what holds here instead. Translated. NULL if Ouk
 * would refuse it too. */
const char *chess_ouk_describe_refusal (const ChessSetup *setup, const ChessRefusal *refusal);

G_END_DECLS
