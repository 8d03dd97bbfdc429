/* A game between two of the built-in opponents, kept close so that it stays worth mining. */

#pragma once

#include <glib.h>

#include "core/history.h"

/* Told of each move that is played, and of the others that its player thought of. @chance is that
 * of a person playing it at a glance. */
typedef void (*SparringFunc) (const ChessPosition *position,
                              ChessMove move,
                              double chance,
                              gpointer data);

/* The same @seed gives the same game. */
void sparring_play (guint64 seed, SparringFunc func, gpointer data);
