/* FIDE's Tournament Report File, TRF16, with the XXR, XXC, XXS and XXZ lines of pairing programs.
 */

#pragma once

#include <gio/gio.h>

#include "tournament/tournament.h"

G_BEGIN_DECLS

#define CHESS_TRF_MAX_BYTES 4000000

/* An error gives the faulty line and its cause. Loading blocks. */
ChessTournament *chess_trf_parse (const char *text, GError **error);
ChessTournament *chess_trf_load (GFile *file, GError **error);

/* UTF-8, with CR LF. A name is cut to the 33 characters that there is room for. */
char *chess_trf_write (const ChessTournament *tournament);

G_END_DECLS
