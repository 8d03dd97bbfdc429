/* One learner's sign-in. Making it is the first thing to touch the keyring or the network.
 *
 * Signals:
 *   changed ()
 */

#pragma once

#include "lichess/lobby.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_LICHESS_CONNECTING,
  CHESS_LICHESS_SIGNED_OUT,
  CHESS_LICHESS_IN_BROWSER,
  CHESS_LICHESS_UNREACHABLE, /* there is a token, but it could not be used */
  CHESS_LICHESS_SIGNED_IN,
} ChessLichessStage;

#define CHESS_TYPE_LICHESS_ACCOUNT (chess_lichess_account_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessAccount, chess_lichess_account, CHESS, LICHESS_ACCOUNT, GObject)

/* Signs in with the token in the keyring, if there is one for this server and @learner. */
ChessLichessAccount *chess_lichess_account_new (ChessLichessApi *api, const char *learner);

ChessLichessStage chess_lichess_account_get_stage (ChessLichessAccount *self);

/* What brought it to this stage, if something went wrong; otherwise NULL. */
const GError *chess_lichess_account_get_error (ChessLichessAccount *self);

/* NULL unless it is signed in. */
const char *chess_lichess_account_get_name (ChessLichessAccount *self);
ChessLichessLobby *chess_lichess_account_get_lobby (ChessLichessAccount *self);

/* Whether no keyring took the token, so that it lasts only as long as this object. */
gboolean chess_lichess_account_is_temporary (ChessLichessAccount *self);

/* Starts to wait for the browser, unless it already does, and lends the address to open there. NULL
 * if it cannot. */
const char *chess_lichess_account_sign_in (ChessLichessAccount *self);

/* For CHESS_LICHESS_UNREACHABLE. */
void chess_lichess_account_retry (ChessLichessAccount *self);

/* Stops waiting for the browser, or revokes and forgets the token. */
void chess_lichess_account_sign_out (ChessLichessAccount *self);

G_END_DECLS
