/* The engine's side of a UCI conversation. One thread reads commands; another obeys them. */

#pragma once

#include <glib.h>

#include "engine/levels.h"

G_BEGIN_DECLS

/* What the reader tells searches without waiting its turn. Searches are numbered from 1 in the
 * order of their `go`, and each field holds for all of them up to that number. Read atomically;
 * write with chess_uci_signal(). */
typedef struct
{
  GMutex mutex;
  GCond changed;
  int stopped;
  int ponder_hit;
  int abandoned; /* the input has ended, so no `stop` can come */
  int answered;  /* set by the search itself */
} ChessUciSignals;

typedef struct
{
  ChessUciSignals signals;
  ChessOpponent *opponent;
  ChessHistory *history;
  int level, elo;
  size_t table_size;
  bool limit_strength; /* @elo counts, and not @level */
  bool variety, chess960;
  guint64 seed;
  int n_searches;
} ChessUciSession;

void chess_uci_session_init (ChessUciSession *self);
void chess_uci_session_clear (ChessUciSession *self);

/* Obeys the command in @words[0], and returns when it is done. */
void chess_uci_session_obey (ChessUciSession *self, char **words);
void chess_uci_session_go (ChessUciSession *self, char **words);

void chess_uci_signal (ChessUciSignals *signals, int *field, int search);

/* Writes one line at once, from either thread. */
void chess_uci_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Reports bad input. Like the rest of the protocol, this is not translated. */
void chess_uci_complain (const char *problem, const char *text);

G_END_DECLS
