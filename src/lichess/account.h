/* One learner's sign-in. Making it is the first thing to touch the keyring or the network.
 *
 * Properties, all read-only:
 *   stage, error, name, lobby, temporary, live: as their getters.
 *   problem (string): the message of the error or of the lobby's trouble, or NULL.
 */

#pragma once

#include "lichess/lobby.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_LICHESS_CONNECTING,
  CHESS_LICHESS_SIGNED_OUT,
  CHESS_LICHESS_IN_BROWSER,
  CHESS_LICHESS_UNREACHABLE, /* there is a token, but no connection */
  CHESS_LICHESS_SIGNED_IN,
} ChessLichessStage;

#define CHESS_TYPE_LICHESS_STAGE (chess_lichess_stage_get_type ())
GType chess_lichess_stage_get_type (void);

#define CHESS_TYPE_LICHESS_ACCOUNT (chess_lichess_account_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessAccount, chess_lichess_account, CHESS, LICHESS_ACCOUNT, GObject)

/* Signs in with the token in the keyring, if there is one for this server and @learner. */
ChessLichessAccount *chess_lichess_account_new (ChessLichessApi *api, ChessLearner *learner);

ChessLichessStage chess_lichess_account_get_stage (ChessLichessAccount *self);

/* What brought it to this stage, if something went wrong; otherwise NULL. */
const GError *chess_lichess_account_get_error (ChessLichessAccount *self);

/* NULL unless it is signed in. */
const char *chess_lichess_account_get_name (ChessLichessAccount *self);
ChessLichessLobby *chess_lichess_account_get_lobby (ChessLichessAccount *self);
ChessLichessGames *chess_lichess_account_get_games (ChessLichessAccount *self);

/* Whether a game with a clock is known to be running on it, here or anywhere else. */
gboolean chess_lichess_account_is_live (ChessLichessAccount *self);

/* Whether no keyring took the token, so that it lasts only as long as this object. */
gboolean chess_lichess_account_is_temporary (ChessLichessAccount *self);

/* Starts to wait for the browser, unless it already does, and lends the address to open there. NULL
 * if it cannot. */
const char *chess_lichess_account_sign_in (ChessLichessAccount *self);

/* Closes every connection, and stops waiting for the browser. A token is kept for a retry. */
void chess_lichess_account_disconnect (ChessLichessAccount *self);

/* For CHESS_LICHESS_UNREACHABLE. */
void chess_lichess_account_retry (ChessLichessAccount *self);

/* Stops waiting for the browser, or revokes and forgets the token. */
void chess_lichess_account_sign_out (ChessLichessAccount *self);

G_END_DECLS
