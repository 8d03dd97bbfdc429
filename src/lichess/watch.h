/* What Lichess leaves unsaid in a game: that the time for a first move is running out, and that it
 * has dropped an offer.
 *
 * Signals:
 *   changed (): the notice did.
 */

#pragma once

#include "lichess/api.h"
#include "lichess/state.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_WATCH (chess_lichess_watch_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessWatch, chess_lichess_watch, CHESS, LICHESS_WATCH, GObject)

ChessLichessWatch *chess_lichess_watch_new (ChessLichessApi *api);

/* A translated sentence, or NULL. */
const char *chess_lichess_watch_get_notice (ChessLichessWatch *self);

/* None of these emits "changed". */
void chess_lichess_watch_take_state (ChessLichessWatch *self,
                                     const ChessLichessState *state,
                                     ChessColor user);
void chess_lichess_watch_stop (ChessLichessWatch *self);

/* The user has asked for @action, which a state must confirm if it is an offer; and the server has
 * answered that request with 200. */
void chess_lichess_watch_expect (ChessLichessWatch *self, ChessAction action);
void chess_lichess_watch_note_answer (ChessLichessWatch *self);

G_END_DECLS
