/* The ladder of built-in opponents. Each is known by its index, from 0 for the weakest. Indexes and
 * ratings may change between releases, so store only an id or a level. */

#pragma once

#define CHESS_N_OPPONENTS 24
#define CHESS_OPPONENT_RANDOM 0
#define CHESS_OPPONENT_STRONGEST (CHESS_N_OPPONENTS - 1)
#define CHESS_NO_OPPONENT (-1)

/* Eleven of them also go by a level, from 0 to 10, in commands and stored games. */
#define CHESS_N_LEVELS 11
#define CHESS_LEVEL_STRONGEST (CHESS_N_LEVELS - 1)
#define CHESS_NO_LEVEL (-1)

typedef struct
{
  const char *id;
  int rating; /* approximate, on Lichess's scale; rises with the index */
  int level;  /* or CHESS_NO_LEVEL */
} ChessOpponentInfo;

extern const ChessOpponentInfo chess_opponents[CHESS_N_OPPONENTS];

/* Each gives an index, or CHESS_NO_OPPONENT. */
int chess_opponents_find_id (const char *id);
int chess_opponents_find_level (int level);

/* Takes an id, or a level as a plain number. */
int chess_opponents_parse (const char *text);
