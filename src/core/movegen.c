/* Hands each request to the fastest build of the generator that this processor can run. */

#include "core/movegen.h"

#include "core/generator.h"

static const ChessGenerator *generator = &chess_generator_portable;

#ifdef __x86_64__
__attribute__ ((constructor)) static void
choose_generator (void)
{
  __builtin_cpu_init ();
  if (__builtin_cpu_supports ("popcnt") && __builtin_cpu_supports ("bmi") &&
      __builtin_cpu_supports ("bmi2"))
    generator = &chess_generator_bmi;
}
#endif

void
chess_setup_list_moves (const ChessSetup *self, ChessMoveList *list)
{
  list->count = generator->list_moves (self, list->moves);
}

void
chess_setup_list_captures (const ChessSetup *self, ChessMoveList *list)
{
  list->count = generator->list_captures (self, list->moves);
}

int
chess_setup_count_moves (const ChessSetup *self)
{
  return generator->count_moves (self);
}

bool
chess_setup_is_legal (const ChessSetup *self, ChessMove move)
{
  ChessMoveList list;

  chess_setup_list_moves (self, &list);
  for (int i = 0; i < list.count; i++)
    if (list.moves[i] == move)
      return true;
  return false;
}

bool
chess_setup_is_checkmate (const ChessSetup *self)
{
  return chess_setup_checkers (self) && chess_setup_count_moves (self) == 0;
}

uint64_t
chess_setup_perft (const ChessSetup *self, int depth)
{
  if (depth >= 2)
    return generator->perft (self, depth);
  return depth == 1 ? (uint64_t) chess_setup_count_moves (self) : 1;
}
