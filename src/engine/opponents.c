/* Who stands where on the ladder. How each plays follows from its rating: see style.c. */

#include "engine/opponents.h"

#include <stdlib.h>
#include <string.h>

#include "engine/style.h"

const ChessOpponentInfo chess_opponents[CHESS_N_OPPONENTS] = {
  { "random", CHESS_RATING_RANDOM, 0 },
  { "chick", 150, 1 },
  { "mouse", 200, 2 },
  { "frog", 275, 3 },
  { "rabbit", 350, 4 },
  { "cat", 425, 5 },
  { "hedgehog", 500, CHESS_NO_LEVEL },
  { "monkey", 600, 6 },
  { "duck", 725, CHESS_NO_LEVEL },
  { "penguin", 850, CHESS_NO_LEVEL },
  { "fox", 1050, 7 },
  { "dog", 1275, CHESS_NO_LEVEL },
  { "goat", 1500, CHESS_NO_LEVEL },
  { "owl", 1725, 8 },
  { "otter", 1900, CHESS_NO_LEVEL },
  { "deer", 2050, CHESS_NO_LEVEL },
  { "elephant", 2150, 9 },
  { "panda", 2225, CHESS_NO_LEVEL },
  { "horse", 2300, CHESS_NO_LEVEL },
  { "wolf", 2375, CHESS_NO_LEVEL },
  { "crocodile", 2450, CHESS_NO_LEVEL },
  { "bear", 2525, CHESS_NO_LEVEL },
  { "lion", 2600, CHESS_NO_LEVEL },
  { "tiger", CHESS_RATING_STRONGEST, 10 },
};

int
chess_opponents_find_id (const char *id)
{
  for (int i = 0; i < CHESS_N_OPPONENTS; i++)
    if (strcmp (chess_opponents[i].id, id) == 0)
      return i;
  return CHESS_NO_OPPONENT;
}

int
chess_opponents_find_level (int level)
{
  for (int i = 0; i < CHESS_N_OPPONENTS && level != CHESS_NO_LEVEL; i++)
    if (chess_opponents[i].level == level)
      return i;
  return CHESS_NO_OPPONENT;
}

int
chess_opponents_parse (const char *text)
{
  long level;

  if (!*text || text[strspn (text, "0123456789")])
    return chess_opponents_find_id (text);
  level = strtol (text, NULL, 10);
  return level < CHESS_N_LEVELS ? chess_opponents_find_level ((int) level) : CHESS_NO_OPPONENT;
}
