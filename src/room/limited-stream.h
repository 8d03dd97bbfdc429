/* Reads a connection, and fails once it has sent too much too fast. libsoup limits one frame, but
 * not a request's body, a message's fragments or a flood of control frames. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CHESS_TYPE_LIMITED_STREAM (chess_limited_stream_get_type ())
G_DECLARE_FINAL_TYPE (
    ChessLimitedStream, chess_limited_stream, CHESS, LIMITED_STREAM, GFilterInputStream)

/* @burst and @interval are those of a ChessRate of bytes. */
GInputStream *
chess_limited_stream_new (GSocketConnection *connection, gint64 burst, gint64 interval);

void chess_limited_stream_set_rate (ChessLimitedStream *self, gint64 burst, gint64 interval);

G_END_DECLS
