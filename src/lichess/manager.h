/* The Lichess clients of a model's learners. Each outlasts a change of learner, as its game may. */

#pragma once

#include "lichess/client.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_MANAGER (chess_lichess_manager_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessManager, chess_lichess_manager, CHESS, LICHESS_MANAGER, GObject)

/* @url and @second are as for chess_lichess_api_new(). */
ChessLichessManager *chess_lichess_manager_new (ChessModel *model, const char *url, guint second);

/* Lends the current learner's client. Their first call is what first touches the keyring. */
ChessLichessClient *chess_lichess_manager_ensure_client (ChessLichessManager *self);

/* What quitting now would break, as translated sentences, or NULL. */
const char *chess_lichess_manager_get_quit_warning (ChessLichessManager *self);

G_END_DECLS
