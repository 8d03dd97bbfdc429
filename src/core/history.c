/* Keeps every position of a line of play. */

#include "core/history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/play.h"

#define FIFTY_MOVES 100

typedef struct
{
  ChessPosition position;
  ChessMove move; /* the one played from it */
} Entry;

struct _ChessHistory
{
  Entry *entries; /* one more than there are moves */
  int length;
  int capacity;
};

/* Running out of memory ends the program, as it does in GLib. */
static void *
reallocate (void *memory, size_t size)
{
  void *resized = realloc (memory, size);

  if (!resized)
    abort ();
  return resized;
}

static ChessHistory *
new_from_entries (const Entry *entries, int length)
{
  ChessHistory *self = reallocate (NULL, sizeof *self);

  self->length = length;
  self->capacity = length + 1;
  self->entries = reallocate (NULL, self->capacity * sizeof (Entry));
  memcpy (self->entries, entries, self->capacity * sizeof (Entry));
  return self;
}

ChessHistory *
chess_history_new (const ChessPosition *start)
{
  return new_from_entries (&(Entry){ *start, CHESS_NO_MOVE }, 0);
}

ChessHistory *
chess_history_dup (const ChessHistory *self)
{
  return new_from_entries (self->entries, self->length);
}

void
chess_history_free (ChessHistory *self)
{
  if (self)
    free (self->entries);
  free (self);
}

int
chess_history_get_length (const ChessHistory *self)
{
  return self->length;
}

const ChessPosition *
chess_history_get_position (const ChessHistory *self, int ply)
{
  assert (ply >= 0 && ply <= self->length);
  return &self->entries[ply].position;
}

const ChessPosition *
chess_history_get_current (const ChessHistory *self)
{
  return &self->entries[self->length].position;
}

ChessMove
chess_history_get_move (const ChessHistory *self, int ply)
{
  assert (ply >= 0 && ply < self->length);
  return self->entries[ply].move;
}

void
chess_history_push (ChessHistory *self, ChessMove move)
{
  Entry next = { *chess_history_get_current (self), CHESS_NO_MOVE };

  if (self->length + 1 == self->capacity)
    {
      self->capacity *= 2;
      self->entries = reallocate (self->entries, self->capacity * sizeof (Entry));
    }
  chess_position_play (&next.position, move);
  self->entries[self->length++].move = move;
  self->entries[self->length] = next;
}

void
chess_history_truncate (ChessHistory *self, int length)
{
  assert (length >= 0 && length <= self->length);
  self->length = length;
}

static const ChessSetup *
setup_at (const ChessHistory *self, int ply)
{
  return &self->entries[ply].position.setup;
}

int
chess_history_count_shared (const ChessHistory *a, const ChessHistory *b)
{
  const ChessSetup *start_a = &chess_history_get_position (a, 0)->setup;
  const ChessSetup *start_b = &chess_history_get_position (b, 0)->setup;
  int ply = 0;

  if (!chess_setup_same (start_a, start_b) || start_a->move_number != start_b->move_number)
    return 0;
  while (ply < chess_history_get_length (a) && ply < chess_history_get_length (b) &&
         chess_history_get_move (a, ply) == chess_history_get_move (b, ply))
    ply++;
  return ply;
}

int
chess_history_count_repetitions (const ChessHistory *self)
{
  const ChessSetup *now = setup_at (self, self->length);
  int count = 1;

  for (int back = 2; back <= self->length && back <= now->halfmove_clock; back += 2)
    count += chess_setup_same (now, setup_at (self, self->length - back));
  return count;
}

ChessOutcome
chess_history_get_outcome (const ChessHistory *self)
{
  ChessOutcome outcome = chess_position_get_outcome (chess_history_get_current (self));

  if (outcome.ending == CHESS_ENDING_NONE && chess_history_count_repetitions (self) >= 5)
    return (ChessOutcome){ CHESS_RESULT_DRAW, CHESS_ENDING_FIVEFOLD };
  return outcome;
}

static bool
has_ended (const ChessHistory *self)
{
  return chess_history_get_outcome (self).ending != CHESS_ENDING_NONE;
}

ChessClaims
chess_history_get_claims (const ChessHistory *self)
{
  ChessClaims claims = 0;

  if (chess_history_count_repetitions (self) >= 3)
    claims |= CHESS_CLAIM_THREEFOLD;
  if (setup_at (self, self->length)->halfmove_clock >= FIFTY_MOVES)
    claims |= CHESS_CLAIM_FIFTY_MOVES;
  return claims && !has_ended (self) ? claims : 0;
}

/* A king's move is named before a rook's, as it settles both sides. */
static void
recall_right_lost (const ChessHistory *self, ChessRefusal *refusal)
{
  ChessSquare rook = chess_castle_rook (setup_at (self, 0), refusal->color, refusal->castle);

  for (int ply = 0; ply < self->length; ply++)
    {
      ChessMove move = self->entries[ply].move;

      if (chess_move_from (move) == chess_setup_king (setup_at (self, ply), refusal->color))
        {
          refusal->right_lost = CHESS_RIGHT_LOST_KING_MOVED;
          return;
        }
      if (chess_move_from (move) == rook || chess_move_to (move) == rook)
        {
          refusal->right_lost = chess_move_from (move) == rook ? CHESS_RIGHT_LOST_ROOK_MOVED
                                                               : CHESS_RIGHT_LOST_ROOK_GONE;
          rook = CHESS_NO_SQUARE;
        }
    }
}

/* Whether the pawn beside the one that tries en passant is known to have come by a single step or
 * a capture, so that there was never a chance to lose. */
static bool
came_without_skipping (const ChessHistory *self, const ChessRefusal *refusal)
{
  ChessSquare victim = refusal->attempt.to - chess_forward (refusal->color);

  for (int ply = self->length - 1; ply >= 0; ply--)
    if (chess_move_to (self->entries[ply].move) == victim)
      return setup_at (self, ply + 1)->skipped == CHESS_NO_SQUARE;
  return false;
}

static void
add_hindsight (const ChessHistory *self, ChessRefusal *refusal)
{
  if (has_ended (self))
    *refusal = (ChessRefusal){
      .reason = CHESS_REFUSAL_GAME_OVER,
      .attempt = refusal->attempt,
      .color = refusal->color,
      .role = refusal->role,
      .culprit = CHESS_NO_ROLE,
      .target = CHESS_NO_SQUARE,
    };
  else if (refusal->reason == CHESS_REFUSAL_CASTLE_RIGHT_LOST)
    recall_right_lost (self, refusal);
  else if (refusal->reason == CHESS_REFUSAL_EN_PASSANT_EXPIRED &&
           came_without_skipping (self, refusal))
    refusal->reason = CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE;
}

ChessRefusal
chess_history_judge (const ChessHistory *self, ChessMoveAttempt attempt)
{
  ChessRefusal refusal = chess_setup_judge (setup_at (self, self->length), attempt);

  add_hindsight (self, &refusal);
  return refusal;
}

ChessNotationStatus
chess_history_judge_text (const ChessHistory *self, const char *text, ChessRefusal *refusal)
{
  const ChessSetup *setup = setup_at (self, self->length);
  ChessNotationStatus status = chess_setup_judge_text (setup, text, refusal);

  if (status == CHESS_NOTATION_OK || status == CHESS_NOTATION_ILLEGAL)
    add_hindsight (self, refusal);
  else if (status != CHESS_NOTATION_BAD_SYNTAX && has_ended (self))
    *refusal = chess_history_judge (
        self, (ChessMoveAttempt){ CHESS_NO_SQUARE, CHESS_NO_SQUARE, CHESS_NO_ROLE });
  else
    return status;
  return refusal->reason == CHESS_REFUSAL_LEGAL ? CHESS_NOTATION_OK : CHESS_NOTATION_ILLEGAL;
}
