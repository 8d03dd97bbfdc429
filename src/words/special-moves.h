/* En passant, castling and promotion, for someone who has just seen one for the first time. In all
 * of these, @move is one of the three. */

#pragma once

#include <glib.h>

#include "core/types.h"

G_BEGIN_DECLS

/* The rule in a sentence, and the id of the rule book's topic that has the rest. */
const char *chess_explain_special_move (ChessMove move);
const char *chess_special_move_get_topic (ChessMove move);

G_END_DECLS
