/* What the end of a game means to the learner: a first win, or one thing to learn. For the latter
 * it has the game reviewed in the background, which also stores the review.
 *
 * Signals:
 *   advised (): the thing to learn has been found, and is now part of the message.
 */

#pragma once

#include "model/message.h"
#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_EPILOGUE (chess_epilogue_get_type ())
G_DECLARE_FINAL_TYPE (ChessEpilogue, chess_epilogue, CHESS, EPILOGUE, GObject)

/* Call it as @game ends, while the learner's ladder has yet to count it. */
ChessEpilogue *chess_epilogue_new (ChessModel *model, ChessGame *game);

/* Whether the learner had never beaten this computer opponent before. */
gboolean chess_epilogue_is_first_win (ChessEpilogue *self);

/* As chess_narrate(), with all that the epilogue knows by now. */
ChessMessage *chess_epilogue_narrate (ChessEpilogue *self);

G_END_DECLS
