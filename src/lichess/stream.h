/* A reply that stays open and brings a JSON object on each line.
 *
 * Signals:
 *   opened ()
 *   line (JsonNode *)
 *   ended (GError *): NULL if the server closed it in good order.
 */

#pragma once

#include "lichess/api.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_STREAM (chess_lichess_stream_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessStream, chess_lichess_stream, CHESS, LICHESS_STREAM, GObject)

/* Opens again whenever it ends or falls silent, unless the error is final. The waits between tries
 * double from one second to @longest_wait. */
ChessLichessStream *
chess_lichess_stream_new (ChessLichessApi *api, const char *path, guint longest_wait);

/* Posts @form once. With @may_be_silent, silence does not end it. */
ChessLichessStream *chess_lichess_stream_new_post (ChessLichessApi *api,
                                                   const char *path,
                                                   const char *form,
                                                   gboolean may_be_silent);

/* Hangs up, without "ended", and opens again after the next wait. */
void chess_lichess_stream_restart (ChessLichessStream *self);

/* From now on, two seconds of silence are enough to end it. */
void chess_lichess_stream_expect_end (ChessLichessStream *self);

/* Hangs up for good and drops *@stream, which may be NULL. Safe in any of its signals. */
void chess_lichess_stream_clear (ChessLichessStream **stream);

G_END_DECLS
