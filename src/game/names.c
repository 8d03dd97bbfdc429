#include "game/names.h"

#include <glib/gi18n.h>

#include "engine/levels.h"
#include "words/names.h"

static const struct
{
  const char *name;
  const char *manner;
} levels[CHESS_N_LEVELS] = {
  /* Translators: the name of the first opponent, a butterfly who plays any move at all. */
  { N_ ("Random"), N_ ("Plays any move at all. Start here!") },
  { N_ ("Chick"), N_ ("Has only just learnt the moves.") },
  { N_ ("Mouse"), N_ ("Nibbles your pieces, and forgets its own.") },
  { N_ ("Frog"), N_ ("Jumps in without looking.") },
  { N_ ("Rabbit"), N_ ("Quick to attack, slow to see danger.") },
  { N_ ("Cat"), N_ ("Pounces on a piece that you leave alone.") },
  { N_ ("Monkey"), N_ ("Knows a few tricks, and falls for some too.") },
  { N_ ("Fox"), N_ ("Looks ahead and sets traps.") },
  { N_ ("Owl"), N_ ("Patient and wise. Misses very little.") },
  { N_ ("Elephant"), N_ ("Strong and steady from start to finish.") },
  { N_ ("Tiger"), N_ ("Plays as well as it can. Good luck!") },
};

const char *
chess_name_player (const ChessRecord *record, ChessColor color)
{
  const ChessSeat *seat = &record->seats[color];

  if (seat->kind == CHESS_SEAT_LEVEL)
    return chess_name_opponent (seat);
  if (seat->name != NULL)
    return seat->name;
  if (seat->kind == CHESS_SEAT_HUMAN && chess_record_count_humans (record) == 1)
    return _ ("You");
  return chess_name_color (color);
}

const char *
chess_name_opponent (const ChessSeat *seat)
{
  if (seat->kind == CHESS_SEAT_ENGINE)
    return seat->name != NULL ? seat->name : seat->program;
  return _ (levels[seat->level].name);
}

const char *
chess_describe_opponent (const ChessSeat *seat)
{
  if (seat->kind == CHESS_SEAT_ENGINE)
    return _ ("Another chess program, at its full strength.");
  return _ (levels[seat->level].manner);
}
