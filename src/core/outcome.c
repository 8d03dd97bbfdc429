/* The endings that one position shows. */

#include "core/outcome.h"

#include <string.h>

#include "core/locked.h"
#include "core/movegen.h"

#define SEVENTY_FIVE_MOVES 150

static const char *const result_names[] = { "*", "1-0", "0-1", "1/2-1/2" };

static const char *const ending_names[CHESS_N_ENDINGS] = {
  [CHESS_ENDING_NONE] = "none",
  [CHESS_ENDING_CHECKMATE] = "checkmate",
  [CHESS_ENDING_STALEMATE] = "stalemate",
  [CHESS_ENDING_INSUFFICIENT_MATERIAL] = "insufficient-material",
  [CHESS_ENDING_DEAD_POSITION] = "dead-position",
  [CHESS_ENDING_FIVEFOLD] = "fivefold",
  [CHESS_ENDING_SEVENTY_FIVE_MOVES] = "seventy-five-moves",
  [CHESS_ENDING_TIMEOUT] = "timeout",
  [CHESS_ENDING_TIMEOUT_INSUFFICIENT_MATERIAL] = "timeout-insufficient-material",
  [CHESS_ENDING_THREEFOLD] = "threefold",
  [CHESS_ENDING_FIFTY_MOVES] = "fifty-moves",
  [CHESS_ENDING_AGREEMENT] = "agreement",
  [CHESS_ENDING_RESIGNATION] = "resignation",
  [CHESS_ENDING_ABORTED] = "aborted",
  [CHESS_ENDING_ABANDONED] = "abandoned",
  [CHESS_ENDING_OTHER] = "other",
};

/* The place of @text among @names, or 0. */
static int
find_name (const char *const *names, int n_names, const char *text)
{
  for (int i = 0; text && i < n_names; i++)
    if (strcmp (names[i], text) == 0)
      return i;
  return 0;
}

const char *
chess_result_to_string (ChessResult result)
{
  return result_names[result];
}

ChessResult
chess_result_from_string (const char *text)
{
  return find_name (result_names, CHESS_RESULT_DRAW + 1, text);
}

const char *
chess_ending_to_string (ChessEnding ending)
{
  return ending_names[ending];
}

ChessEnding
chess_ending_from_string (const char *text)
{
  return find_name (ending_names, CHESS_N_ENDINGS, text);
}

/* A lone knight, or bishops of one colour, can mate only a king that is hemmed in by its own side,
 * and by a piece that cannot then take the attacker or step in its way. */
static bool
has_mating_material (const ChessSetup *setup, ChessColor color)
{
  const ChessBitboard *roles = setup->by_role;
  ChessBitboard own = setup->by_color[color] & ~roles[CHESS_KING];
  ChessBitboard enemies = setup->by_color[chess_color_other (color)] & ~roles[CHESS_KING];
  ChessBitboard shade = own & CHESS_DARK_SQUARES ? CHESS_DARK_SQUARES : ~CHESS_DARK_SQUARES;

  if (!own)
    return false;
  if (own & roles[CHESS_KNIGHT] && chess_bitboard_count (own) == 1)
    return enemies & ~roles[CHESS_QUEEN];
  if (own & ~(roles[CHESS_BISHOP] & shade))
    return true;
  return enemies & (roles[CHESS_PAWN] | roles[CHESS_KNIGHT] | (roles[CHESS_BISHOP] & ~shade));
}

bool
chess_position_can_mate (const ChessPosition *self, ChessColor color)
{
  if (chess_setup_count_moves (&self->setup) == 0)
    return color != self->setup.turn && chess_setup_checkers (&self->setup);
  return has_mating_material (&self->setup, color) && !chess_position_is_locked_out (self, color);
}

static ChessEnding
find_ending (const ChessPosition *self)
{
  const ChessSetup *setup = &self->setup;

  if (chess_setup_count_moves (setup) == 0)
    return chess_setup_checkers (setup) ? CHESS_ENDING_CHECKMATE : CHESS_ENDING_STALEMATE;
  if (!has_mating_material (setup, CHESS_WHITE) && !has_mating_material (setup, CHESS_BLACK))
    return CHESS_ENDING_INSUFFICIENT_MATERIAL;
  if (!chess_position_can_mate (self, CHESS_WHITE) && !chess_position_can_mate (self, CHESS_BLACK))
    return CHESS_ENDING_DEAD_POSITION;
  if (setup->halfmove_clock >= SEVENTY_FIVE_MOVES)
    return CHESS_ENDING_SEVENTY_FIVE_MOVES;
  return CHESS_ENDING_NONE;
}

ChessOutcome
chess_position_get_outcome (const ChessPosition *self)
{
  ChessEnding ending = find_ending (self);

  if (ending == CHESS_ENDING_CHECKMATE)
    return (ChessOutcome){ chess_result_win_for (chess_color_other (self->setup.turn)), ending };
  return (ChessOutcome){ ending == CHESS_ENDING_NONE ? CHESS_RESULT_NONE : CHESS_RESULT_DRAW,
                         ending };
}

ChessOutcome
chess_position_get_timeout (const ChessPosition *self, ChessColor color)
{
  ChessColor other = chess_color_other (color);

  if (chess_position_can_mate (self, other))
    return (ChessOutcome){ chess_result_win_for (other), CHESS_ENDING_TIMEOUT };
  return (ChessOutcome){ CHESS_RESULT_DRAW, CHESS_ENDING_TIMEOUT_INSUFFICIENT_MATERIAL };
}
