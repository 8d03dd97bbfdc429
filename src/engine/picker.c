/* Move ordering: the table's move, sound captures, the killer, quiet moves, losing captures. */

#include "engine/picker.h"

#include "engine/exchange.h"
#include "engine/numbers.h"

enum
{
  RANK_FIRST = 400000,
  RANK_CAPTURE = 200000,
  RANK_KILLER = 100000,
  RANK_LOSING = -200000,
};

int
chess_move_hints_merit (const ChessMoveHints *self, const ChessSetup *setup, ChessMove move)
{
  ChessRole role = chess_setup_role_at (setup, chess_move_from (move));
  ChessSquare to = chess_move_to (move);

  return (*self->merits[0])[role][to] + (*self->merits[1])[role][to] + (*self->merits[2])[role][to];
}

static int
rank_capture (const ChessSetup *setup, ChessMove move)
{
  ChessRole promotion = chess_move_promotion (move);

  if (promotion < CHESS_QUEEN)
    return RANK_LOSING;
  return RANK_CAPTURE + chess_exchange_role_value (chess_setup_captured_role (setup, move)) +
         chess_exchange_role_value (promotion) -
         (int) chess_setup_role_at (setup, chess_move_from (move));
}

void
chess_picker_start (ChessPicker *self,
                    const ChessSetup *setup,
                    ChessMove first,
                    const ChessMoveHints *hints)
{
  self->setup = setup;
  self->next = 0;

  for (int i = 0; i < self->list.count; i++)
    {
      ChessMove move = self->list.moves[i];

      if (move == first)
        self->ranks[i] = RANK_FIRST;
      else if (!chess_move_is_quiet (move, setup))
        self->ranks[i] = rank_capture (setup, move);
      else if (move == hints->killer)
        self->ranks[i] = RANK_KILLER;
      else
        self->ranks[i] = chess_move_hints_merit (hints, setup, move);
    }
}

ChessMove
chess_picker_next (ChessPicker *self)
{
  while (self->next < self->list.count)
    {
      int best = self->next, rank = self->ranks[best];
      ChessMove move;

      for (int i = best + 1; i < self->list.count; i++)
        if (self->ranks[i] > rank)
          {
            best = i;
            rank = self->ranks[i];
          }
      move = self->list.moves[best];

      /* Exchanges are worked out only now, as most captures are never reached. */
      if (rank > RANK_KILLER && rank < RANK_FIRST && chess_exchange_move (self->setup, move) < 0)
        {
          self->ranks[best] += RANK_LOSING - RANK_CAPTURE;
          continue;
        }

      self->list.moves[best] = self->list.moves[self->next];
      self->ranks[best] = self->ranks[self->next];
      self->list.moves[self->next++] = move;
      self->losing = rank < RANK_LOSING / 2;
      return move;
    }
  return CHESS_NO_MOVE;
}

void
chess_picker_reward (const ChessPicker *self, const ChessMoveHints *hints, int depth)
{
  int bonus = chess_min (120 * depth - 60, 1200);

  for (int i = 0; i < self->next; i++)
    {
      ChessMove move = self->list.moves[i];
      ChessRole role = chess_setup_role_at (self->setup, chess_move_from (move));

      if (!chess_move_is_quiet (move, self->setup))
        continue;
      for (int kind = 0; kind < 3; kind++)
        {
          int16_t *merit = &(*hints->merits[kind])[role][chess_move_to (move)];

          *merit += (i == self->next - 1 ? bonus : -bonus) - *merit * bonus / CHESS_MAX_MERIT;
        }
    }
}
