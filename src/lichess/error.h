/* What can go wrong between here and Lichess. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CHESS_LICHESS_ERROR (chess_lichess_error_quark ())

typedef enum
{
  CHESS_LICHESS_ERROR_OFFLINE,
  CHESS_LICHESS_ERROR_DROPPED,
  CHESS_LICHESS_ERROR_INSECURE,
  CHESS_LICHESS_ERROR_BAD_ADDRESS,
  CHESS_LICHESS_ERROR_BAD_REPLY, /* an HTML page, a redirect, too much text, impossible moves */
  CHESS_LICHESS_ERROR_EXPIRED,
  CHESS_LICHESS_ERROR_BUSY,
  CHESS_LICHESS_ERROR_REFUSED,
  CHESS_LICHESS_ERROR_GONE,
  CHESS_LICHESS_ERROR_NOT_SIGNED_IN,
  CHESS_LICHESS_ERROR_NOT_REVOKED,
  CHESS_LICHESS_ERROR_UNPLAYABLE,
  CHESS_LICHESS_ERROR_BAD_CLOCK,
  CHESS_LICHESS_ERROR_NO_SUCH_PLAYER,
  CHESS_LICHESS_ERROR_NOBODY_FOUND,
  CHESS_LICHESS_ERROR_DECLINED,
} ChessLichessError;

GQuark chess_lichess_error_quark (void);

/* An error with the translated sentence for @code. */
GError *chess_lichess_error_new (ChessLichessError code);

/* @error may be NULL. */
static inline gboolean
chess_lichess_error_is (const GError *error, ChessLichessError code)
{
  return g_error_matches (error, CHESS_LICHESS_ERROR, (int) code);
}

/* Whether Lichess understood and said no, so that asking again is of no use. */
gboolean chess_lichess_error_is_final (const GError *error);

G_END_DECLS
