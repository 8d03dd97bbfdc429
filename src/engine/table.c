/* The transposition table, in pairs of entries: one keeps the deepest, the other the latest. */

#include "engine/table.h"

#include <stdlib.h>
#include <string.h>

#include "engine/search.h"

void
chess_table_init (ChessTable *self, size_t size)
{
  size_t count = 16;

  while (count * 2 * sizeof (ChessTableEntry) <= size)
    count *= 2;
  *self = (ChessTable){ .entries = calloc (count, sizeof (ChessTableEntry)), .mask = count - 2 };
  if (!self->entries)
    abort ();
}

void
chess_table_destroy (ChessTable *self)
{
  free (self->entries);
}

void
chess_table_clear (ChessTable *self)
{
  memset (self->entries, 0, (self->mask + 2) * sizeof (ChessTableEntry));
  self->age = 0;
}

void
chess_table_age (ChessTable *self)
{
  self->age = (self->age + 1) % 64;
}

static int16_t
postpone_mate (int score, int plies)
{
  if (chess_score_is_mate (score))
    score -= score > 0 ? plies : -plies;
  return (int16_t) score;
}

ChessTableEntry
chess_table_find (const ChessTable *self, uint64_t key, int ply)
{
  const ChessTableEntry *pair = &self->entries[key & self->mask];
  ChessTableEntry entry = pair[pair[0].key != key];

  if (entry.key != key)
    return (ChessTableEntry){ .key = key };
  entry.score = postpone_mate (entry.score, ply);
  return entry;
}

void
chess_table_store (ChessTable *self, ChessTableEntry entry, int ply)
{
  ChessTableEntry *slot = &self->entries[entry.key & self->mask];

  if (slot->key != entry.key && slot->age == self->age && slot->depth > entry.depth)
    slot++;
  if (slot->key == entry.key)
    {
      if (entry.bound != CHESS_BOUND_EXACT && slot->age == self->age &&
          slot->depth > entry.depth + 3)
        return;
      if (entry.move == CHESS_NO_MOVE)
        entry.move = slot->move;
    }
  entry.score = postpone_mate (entry.score, -ply);
  entry.age = self->age;
  *slot = entry;
}
