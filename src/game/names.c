#include "game/names.h"

#include <glib/gi18n.h>

#include "engine/opponents.h"
#include "words/names.h"

/* In the order of chess_opponents. */
static const struct
{
  const char *name;
  const char *manner;
} opponents[] = {
  /* Translators: the name of the first opponent, a butterfly who plays any move at all. */
  { N_ ("Random"), N_ ("Plays any move at all.") },
  { N_ ("Chick"), N_ ("Has only just learnt the moves.") },
  { N_ ("Mouse"), N_ ("Nibbles your pieces, and forgets its own.") },
  { N_ ("Frog"), N_ ("Jumps in without looking.") },
  { N_ ("Rabbit"), N_ ("Quick to attack, slow to see danger.") },
  { N_ ("Cat"), N_ ("Pounces on a piece that you leave alone.") },
  { N_ ("Hedgehog"), N_ ("Prickly at first, but leaves gaps.") },
  { N_ ("Monkey"), N_ ("Knows a few tricks, and falls for some too.") },
  { N_ ("Duck"), N_ ("Paddles along, and sometimes splashes.") },
  { N_ ("Penguin"), N_ ("Takes careful steps, and still slips.") },
  { N_ ("Fox"), N_ ("Looks ahead and sets traps.") },
  { N_ ("Dog"), N_ ("Guards its pieces, and chases yours.") },
  { N_ ("Goat"), N_ ("Stubborn, and hard to push back.") },
  { N_ ("Owl"), N_ ("Patient and wise. Misses very little.") },
  { N_ ("Otter"), N_ ("Playful, and slips out of trouble.") },
  { N_ ("Deer"), N_ ("Alert to every danger.") },
  { N_ ("Elephant"), N_ ("Strong and steady from start to finish.") },
  { N_ ("Panda"), N_ ("Looks gentle, but holds on tight.") },
  /* Translators: the animal, an opponent; not the knight. */
  { N_ ("Horse"), N_ ("Once ahead, it is hard to catch.") },
  { N_ ("Wolf"), N_ ("Its pieces hunt as a pack.") },
  { N_ ("Crocodile"), N_ ("Waits quietly for one mistake.") },
  { N_ ("Bear"), N_ ("Squeezes a little harder with every move.") },
  { N_ ("Lion"), N_ ("Fears nobody but Tiger.") },
  { N_ ("Tiger"), N_ ("Plays as well as it can. Good luck!") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (opponents) == CHESS_N_OPPONENTS);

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
  return _ (opponents[seat->opponent].name);
}

const char *
chess_describe_opponent (const ChessSeat *seat)
{
  if (seat->kind == CHESS_SEAT_ENGINE)
    return _ ("Another chess program, at its full strength.");
  return _ (opponents[seat->opponent].manner);
}
