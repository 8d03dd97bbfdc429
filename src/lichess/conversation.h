/* Carries one game's chat between Lichess and a ChessChat.
 *
 * Signals:
 *   failed (GError *): a line was not sent.
 */

#pragma once

#include "chat/chat.h"
#include "lichess/api.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_CONVERSATION (chess_lichess_conversation_get_type ())
G_DECLARE_FINAL_TYPE (
    ChessLichessConversation, chess_lichess_conversation, CHESS, LICHESS_CONVERSATION, GObject)

ChessLichessConversation *
chess_lichess_conversation_new (ChessLichessApi *api, const char *game_id, const char *user_id);

ChessChat *chess_lichess_conversation_get_chat (ChessLichessConversation *self);

/* Takes a "chatLine" message. */
void chess_lichess_conversation_hear (ChessLichessConversation *self, JsonNode *message);

/* Fetches the lines that were missed, since a stream replays none. */
void chess_lichess_conversation_catch_up (ChessLichessConversation *self);

G_END_DECLS
