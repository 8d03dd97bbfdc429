/* One game on Lichess, and that game's ChessAuthority.
 *
 * Signals:
 *   began (ChessGame *): the learner's one game of this id. Keep a reference to it.
 *   changed (): the game, the connection or the chat's presence.
 *   lost (GError *): the game cannot be followed any further.
 */

#pragma once

#include "chat/chat.h"
#include "game/game.h"
#include "lichess/api.h"
#include "lichess/terms.h"
#include "model/learner.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_MATCH (chess_lichess_match_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessMatch, chess_lichess_match, CHESS, LICHESS_MATCH, GObject)

ChessLichessMatch *chess_lichess_match_new (ChessLichessApi *api,
                                            const char *game_id,
                                            const char *user_id,
                                            ChessLearner *learner);

const char *chess_lichess_match_get_id (ChessLichessMatch *self);

/* These two have their values once it has begun. */
ChessGame *chess_lichess_match_get_game (ChessLichessMatch *self);
const ChessLichessTerms *chess_lichess_match_get_terms (ChessLichessMatch *self);

gboolean chess_lichess_match_is_connected (ChessLichessMatch *self);

/* There is no chat until it is allowed, and what is said before then is not kept. */
void chess_lichess_match_allow_chat (ChessLichessMatch *self);
ChessChat *chess_lichess_match_get_chat (ChessLichessMatch *self);

/* Word from elsewhere that the game is over, which its own stream may never say. */
void chess_lichess_match_conclude (ChessLichessMatch *self, const char *status, const char *winner);

/* Hangs up for good. An unfinished game goes on at Lichess, and waits here for another match. */
void chess_lichess_match_close (ChessLichessMatch *self);

G_END_DECLS
