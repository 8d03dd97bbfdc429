/* A sentence for each fault. */

#include "lichess/error.h"

#include <glib/gi18n.h>

static const char *const sentences[] = {
  [CHESS_LICHESS_ERROR_OFFLINE] = N_ ("Lichess cannot be reached. Check your internet connection."),
  [CHESS_LICHESS_ERROR_DROPPED] = N_ ("The connection to Lichess was lost. Trying again…"),
  [CHESS_LICHESS_ERROR_INSECURE] =
      N_ ("The connection to Lichess is not safe, so it was not used."),
  /* Translators: keep FICHEALL_LICHESS_URL and https as they are */
  [CHESS_LICHESS_ERROR_BAD_ADDRESS] = N_ ("FICHEALL_LICHESS_URL must be an https address."),
  [CHESS_LICHESS_ERROR_BAD_REPLY] =
      N_ ("Lichess sent an answer that cannot be read. It may be having trouble."),
  [CHESS_LICHESS_ERROR_EXPIRED] = N_ ("Your sign-in has expired. Sign in again."),
  [CHESS_LICHESS_ERROR_BUSY] = N_ ("Lichess is busy. Wait a minute."),
  [CHESS_LICHESS_ERROR_REFUSED] = N_ ("Lichess did not allow that."),
  [CHESS_LICHESS_ERROR_GONE] = N_ ("That is no longer on Lichess."),
  [CHESS_LICHESS_ERROR_NOT_SIGNED_IN] = N_ ("You were not signed in. Try again."),
  [CHESS_LICHESS_ERROR_NOT_REVOKED] = N_ (
      "You are signed out here, but Lichess could not be told. In your Lichess settings, under Security, revoke the app called 127.0.0.1."),
  [CHESS_LICHESS_ERROR_UNPLAYABLE] = N_ ("That kind of chess cannot be played here."),
  [CHESS_LICHESS_ERROR_BAD_CLOCK] = N_ ("That clock is too fast to be played here."),
  [CHESS_LICHESS_ERROR_NO_SUCH_PLAYER] = N_ ("Nobody on Lichess has that name."),
  [CHESS_LICHESS_ERROR_NOBODY_FOUND] = N_ ("No opponent was found. Try again."),
  [CHESS_LICHESS_ERROR_DECLINED] = N_ ("Your challenge was not accepted."),
};

G_DEFINE_QUARK (chess - lichess - error - quark, chess_lichess_error)

GError *
chess_lichess_error_new (ChessLichessError code)
{
  return g_error_new_literal (CHESS_LICHESS_ERROR, (int) code, _ (sentences[code]));
}

gboolean
chess_lichess_error_is_final (const GError *error)
{
  return chess_lichess_error_is (error, CHESS_LICHESS_ERROR_REFUSED) ||
         chess_lichess_error_is (error, CHESS_LICHESS_ERROR_GONE) ||
         chess_lichess_error_is (error, CHESS_LICHESS_ERROR_EXPIRED);
}
