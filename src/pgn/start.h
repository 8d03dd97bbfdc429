/* The position that a game starts from, by its Variant and FEN tags. */

#pragma once

#include "pgn/game-private.h"

typedef enum
{
  CHESS_PGN_RULES_UNKNOWN,
  CHESS_PGN_RULES_STANDARD,
  CHESS_PGN_RULES_CHESS960,
  CHESS_PGN_RULES_FROM_FEN,    /* the ordinary rules, but never from the ordinary start */
  CHESS_PGN_RULES_WILD_CASTLE, /* likewise, and a king may castle from the d-file */
} ChessPgnRules;

/* @variant may be NULL. */
ChessPgnRules chess_pgn_identify_rules (const char *variant);

/* Sets the game's start, and tidies its FEN tag. On failure it sets the game's error instead. */
gboolean chess_pgn_read_start (ChessPgnGame *game, ChessPgnRules rules);
