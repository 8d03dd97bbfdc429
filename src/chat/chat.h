/* A conversation: a GListModel of the latest ChessChatLines, without those of muted people.
 * Whoever carries it listens to "send", and calls chess_chat_add() for every line, the user's too.
 *
 * Properties, read-only:
 *   mode
 *   n-muted: how many people the user has muted.
 *
 * Signals:
 *   send (const char *phrase, const char *text): the user says one of the two; the other is NULL.
 */

#pragma once

#include <gio/gio.h>

#include "chat/line.h"

G_BEGIN_DECLS

#define CHESS_CHAT_MAX_LINES 100

/* What the user may say. */
typedef enum
{
  CHESS_CHAT_OPEN,
  CHESS_CHAT_PHRASES_ONLY,
  CHESS_CHAT_CLOSED,
} ChessChatMode;

#define CHESS_TYPE_CHAT_MODE (chess_chat_mode_get_type ())
GType chess_chat_mode_get_type (void);

#define CHESS_TYPE_CHAT (chess_chat_get_type ())
G_DECLARE_FINAL_TYPE (ChessChat, chess_chat, CHESS, CHAT, GObject)

ChessChat *chess_chat_new (void);

/* Takes the arguments of chess_chat_line_new(). A line with nothing to read is dropped. */
void chess_chat_add (
    ChessChat *self, const char *sender, const char *name, const char *phrase, const char *text);

/* These emit "send", or return FALSE if the mode forbids it or there is nothing to say. */
gboolean chess_chat_send_phrase (ChessChat *self, const char *phrase);
gboolean chess_chat_send_text (ChessChat *self, const char *text);

ChessChatMode chess_chat_get_mode (ChessChat *self);
void chess_chat_set_mode (ChessChat *self, ChessChatMode mode);

/* Muting removes what @sender has said, and drops what they say next. */
gboolean chess_chat_is_muted (ChessChat *self, const char *sender);
void chess_chat_set_muted (ChessChat *self, const char *sender, gboolean muted);
void chess_chat_unmute_all (ChessChat *self);

/* @sender, a teacher, cannot be muted, and what they say outlasts a clearing. */
void chess_chat_set_teacher (ChessChat *self, const char *sender);
gboolean chess_chat_is_teacher (ChessChat *self, const char *sender);

/* For a new game. */
void chess_chat_clear (ChessChat *self);

G_END_DECLS
