/* The kind of game that is sought, offered or played. */

#pragma once

#include "game/record.h"
#include "lichess/fields.h"

G_BEGIN_DECLS

typedef struct
{
  ChessTimeControl control; /* all 0 in correspondence */
  int days;                 /* for each move; 0 with a clock, or with no limit at all */
  gboolean rated;
} ChessLichessTerms;

/* Whether there is a clock, which makes it a live game. */
gboolean chess_lichess_terms_are_live (const ChessLichessTerms *self);

/* Lichess lets other programs seek only rapid or slower games, and challenge to blitz or slower. */
gboolean chess_lichess_terms_allow_seek (const ChessLichessTerms *self);
gboolean chess_lichess_terms_allow_challenge (const ChessLichessTerms *self);

/* Such as "10 min + 5 s · Casual". */
char *chess_lichess_terms_describe (const ChessLichessTerms *self);
char *chess_lichess_terms_describe_clock (const ChessLichessTerms *self);

/* Reads where a game or a challenge starts. Fails for a variant that is not ours. */
gboolean chess_lichess_read_start (JsonNode *game, ChessPosition *start);

G_END_DECLS
