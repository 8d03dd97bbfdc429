/* Talks to a UCI engine in another process. Any failure ends the program. */

#pragma once

#include <gio/gio.h>

#include "core/history.h"

typedef struct
{
  GSubprocess *process;
  GDataInputStream *output;
  GString *heard; /* the lines that the last peer_await() read */
} Peer;

Peer *peer_new (const char *const *argv);

/* NULL when it is not installed. */
Peer *peer_new_stockfish (void);

/* Ends its input and waits for it to leave. */
void peer_free (Peer *self);

void peer_send (Peer *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void peer_end_input (Peer *self);

/* Reads up to a line that begins with @prefix, and lends the rest of that line. */
const char *peer_await (Peer *self, const char *prefix);

/* Awaits `bestmove`, which must be legal in @setup. */
ChessMove peer_await_move (Peer *self, const ChessSetup *setup);

/* The last score that peer_await_move() heard, in centipawns; CHESS_SCORE_MATE for any mate. */
int peer_get_score (const Peer *self);

void peer_send_history (Peer *self, const ChessHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Peer, peer_free)
