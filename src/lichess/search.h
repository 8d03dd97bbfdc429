/* A wait for an opponent: anyone, or a friend who has been challenged. It lasts as long as its
 * connection does.
 *
 * Signals:
 *   failed (GError *). Success is known only from the event stream.
 */

#pragma once

#include "lichess/api.h"
#include "lichess/terms.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_SEARCH (chess_lichess_search_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessSearch, chess_lichess_search, CHESS, LICHESS_SEARCH, GObject)

/* @name is NULL for anyone. Fails for a name or a clock that Lichess would refuse. */
ChessLichessSearch *chess_lichess_search_new (ChessLichessApi *api,
                                              const char *name,
                                              const ChessLichessTerms *terms,
                                              GError **error);

const char *chess_lichess_search_get_name (ChessLichessSearch *self);
const ChessLichessTerms *chess_lichess_search_get_terms (ChessLichessSearch *self);

/* The challenge's id, which its game will share. NULL until the server has said it. */
const char *chess_lichess_search_get_id (ChessLichessSearch *self);

/* Whether Lichess has asked for a pause, so that it has not begun. The lobby's "search" is notified
 * when that changes. */
gboolean chess_lichess_search_is_held (ChessLichessSearch *self);

/* For when the event stream says it first. */
void chess_lichess_search_set_id (ChessLichessSearch *self, const char *id);

/* Does nothing the second time. */
void chess_lichess_search_start (ChessLichessSearch *self);

G_END_DECLS
