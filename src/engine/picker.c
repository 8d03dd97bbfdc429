/* Move ordering: the table's move, sound captures, the killer, quiet moves, losing captures. */

#include "engine/picker.h"

#include "engine/exchange.h"
#include "engine/numbers.h"

/* What a cutoff adds to the history of its move. */
#define BONUS_PER_PLY 150
#define BONUS_OFFSET 50
#define MAX_BONUS 1200

void
chess_picker_start (ChessPicker *self,
                    const ChessSetup *setup,
                    const ChessMoveHints *hints,
                    ChessWanted wanted)
{
  self->setup = setup;
  self->hints = hints;
  self->wanted = wanted;
  self->stage = CHESS_PICK_FIRST;
  self->started = false;
  self->n_waiting = self->losing.count = self->quiet_given.count = 0;
}

int
chess_picker_get_history (const ChessPicker *self, ChessMove move)
{
  ChessPieceToHistory *const *history = self->hints->history;
  ChessRole role = chess_setup_occupant (self->setup, chess_move_from (move));
  ChessSquare to = chess_move_to (move);

  return (*history[0])[role][to] + (*history[1])[role][to] + (*history[2])[role][to];
}

static inline void
enqueue (ChessPicker *self, ChessMove move, int rank)
{
  self->waiting[self->n_waiting] = rank * 0x10000 + move;
  self->n_waiting += move != self->hints->first;
}

static void
list_captures (ChessPicker *self)
{
  const ChessSetup *setup = self->setup;
  ChessMoveList list;

  chess_setup_list_captures (setup, &list);
  for (int i = 0; i < list.count; i++)
    {
      ChessMove move = list.moves[i];

      enqueue (self, move,
               chess_exchange_role_value (chess_setup_occupant (setup, chess_move_to (move))) +
                   chess_exchange_role_value (chess_move_promotion (move)) -
                   (int) chess_setup_occupant (setup, chess_move_from (move)));
    }
}

static void
keep_checks (ChessPicker *self)
{
  const ChessSetup *setup = self->setup;
  ChessColor other = chess_color_other (setup->turn);
  ChessSquare king = chess_bitboard_first (chess_setup_pieces (setup, other, CHESS_KING));
  ChessBitboard diagonal = chess_bishop_attacks (king, chess_setup_occupied (setup));
  ChessBitboard straight = chess_rook_attacks (king, chess_setup_occupied (setup));
  const ChessBitboard checks[CHESS_N_ROLES] = {
    chess_pawn_attacks (other, king),
    chess_knight_attacks (king),
    diagonal,
    straight,
    diagonal | straight,
  };
  int kept = 0;

  for (int i = 0; i < self->n_waiting; i++)
    {
      ChessMove move = (ChessMove) self->waiting[i];

      self->waiting[kept] = self->waiting[i];
      kept +=
          checks[chess_setup_occupant (setup, chess_move_from (move))] >> chess_move_to (move) & 1;
    }
  self->n_waiting = kept;
}

static void
list_quiet (ChessPicker *self)
{
  ChessMoveList list;

  chess_setup_list_moves (self->setup, &list);
  for (int i = 0; i < list.count; i++)
    if (chess_move_is_quiet (list.moves[i], self->setup))
      enqueue (self, list.moves[i], 0);
  if (self->wanted == CHESS_WANT_FORCING)
    keep_checks (self);

  for (int i = 0; i < self->n_waiting; i++)
    {
      ChessMove move = (ChessMove) self->waiting[i];

      self->waiting[i] +=
          0x10000 *
          (move == self->hints->killer ? INT16_MAX : chess_picker_get_history (self, move));
    }
}

void
chess_picker_skip_quiet (ChessPicker *self)
{
  if (self->wanted == CHESS_WANT_ALL && self->stage == CHESS_PICK_QUIET)
    keep_checks (self);
  self->wanted = CHESS_WANT_FORCING;
}

static ChessMove
take_best (ChessPicker *self)
{
  int32_t best = self->waiting[--self->n_waiting];

  for (int i = 0; i < self->n_waiting; i++)
    {
      int32_t other = self->waiting[i];

      self->waiting[i] = chess_min (best, other);
      best = chess_max (best, other);
    }
  return (ChessMove) best;
}

static bool
is_losing (const ChessSetup *setup, ChessMove move)
{
  if (chess_move_kind (move) == CHESS_MOVE_NORMAL &&
      chess_setup_occupant (setup, chess_move_to (move)) >=
          chess_setup_occupant (setup, chess_move_from (move)))
    return false;
  return chess_move_promotion (move) < CHESS_QUEEN || chess_exchange_move (setup, move) < 0;
}

static ChessMove
pick (ChessPicker *self)
{
  ChessMove first = self->hints->first;
  bool captures_only = self->wanted == CHESS_WANT_SOUND_CAPTURES;

  if (!self->started)
    {
      self->started = true;
      if (first && !(captures_only && chess_move_is_quiet (first, self->setup)))
        return first;
    }
  if (self->stage == CHESS_PICK_FIRST)
    {
      self->stage = CHESS_PICK_CAPTURES;
      list_captures (self);
    }
  if (self->stage == CHESS_PICK_CAPTURES)
    {
      while (self->n_waiting > 0)
        {
          ChessMove move = take_best (self);

          if (!is_losing (self->setup, move))
            return move;
          self->losing.moves[self->losing.count++] = move;
        }
      if (captures_only)
        return CHESS_NO_MOVE;
      self->stage = CHESS_PICK_QUIET;
      list_quiet (self);
    }
  if (self->n_waiting > 0)
    return take_best (self);

  self->stage = CHESS_PICK_LOSING;
  return self->losing.count > 0 ? self->losing.moves[--self->losing.count] : CHESS_NO_MOVE;
}

ChessMove
chess_picker_next (ChessPicker *self)
{
  ChessMove move = pick (self);

  if (move && chess_move_is_quiet (move, self->setup))
    self->quiet_given.moves[self->quiet_given.count++] = move;
  return move;
}

void
chess_picker_update_history (const ChessPicker *self, int depth)
{
  const ChessMoveList *given = &self->quiet_given;
  int bonus = chess_min (BONUS_PER_PLY * depth - BONUS_OFFSET, MAX_BONUS);

  for (int i = 0; i < given->count; i++)
    {
      ChessRole role = chess_setup_occupant (self->setup, chess_move_from (given->moves[i]));

      for (int kind = 0; kind < 3; kind++)
        {
          int16_t *entry = &(*self->hints->history[kind])[role][chess_move_to (given->moves[i])];

          *entry += (i == given->count - 1 ? bonus : -bonus) - *entry * bonus / CHESS_MAX_HISTORY;
        }
    }
}
