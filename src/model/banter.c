#include "model/banter.h"

#include "coach/tactics.h"

/* In points. A piece for a pawn is the least that counts as winning a piece. */
#define LEAST_GAIN 2

/* Taking back is no gain, even after a check in between. */
#define PLIES_IN_A_TRADE 4

/* Each has one line for a cue, which soon wears thin. */
#define PLIES_BETWEEN_LINES 6
#define PLIES_BETWEEN_REPEATS 30
#define MAX_REPEATS 2

static const ChessSetup *
get_setup (const ChessHistory *history, int plies_ago)
{
  int ply = MAX (chess_history_get_length (history) - plies_ago, 0);

  return &chess_history_get_position (history, ply)->setup;
}

static ChessMove
get_last_move (const ChessHistory *history)
{
  return chess_history_get_move (history, chess_history_get_length (history) - 1);
}

/* Whether the last move took a piece, and stays ahead by it once the captures are over. */
static gboolean
wins_piece (const ChessHistory *history)
{
  const ChessSetup *before = get_setup (history, 1), *now = get_setup (history, 0);
  ChessRole taken = chess_setup_captured_role (before, get_last_move (history));
  int balance;

  if (taken == CHESS_NO_ROLE || taken == CHESS_PAWN)
    return FALSE;

  balance = -chess_tactics_settle (now);
  for (int i = 1; i <= PLIES_IN_A_TRADE; i++)
    if (balance - chess_setup_balance (get_setup (history, i), before->turn) < LEAST_GAIN)
      return FALSE;
  return TRUE;
}

/* The pieces, other than pawns, that the side to move can win. */
static ChessBitboard
find_prey (const ChessSetup *setup)
{
  ChessBitboard prey = 0, pieces = setup->by_color[chess_color_other (setup->turn)] &
                                   ~setup->by_role[CHESS_PAWN] & ~setup->by_role[CHESS_KING];

  while (pieces)
    {
      ChessSquare square = chess_bitboard_pop (&pieces);

      if (chess_tactics_exchange (setup, square) >= LEAST_GAIN)
        prey |= chess_bit (square);
    }
  return prey;
}

/* Whether the last move newly threatens mate in one, or to win a piece. A check speaks for itself,
 * and a piece that can simply be taken frightens no one. */
static gboolean
makes_threat (const ChessHistory *history)
{
  const ChessSetup *before = get_setup (history, 1), *now = get_setup (history, 0);
  ChessSetup again;

  if (chess_setup_checkers (now) != 0 ||
      chess_tactics_exchange (now, chess_move_to (get_last_move (history))) > 0)
    return FALSE;

  again = chess_tactics_passed (now);
  if (chess_tactics_find_mate (&again) != CHESS_NO_MOVE)
    return chess_tactics_find_mate (before) == CHESS_NO_MOVE;
  return (find_prey (&again) & ~find_prey (before)) != 0 &&
         chess_tactics_settle (&again) - chess_setup_balance (now, again.turn) >= LEAST_GAIN;
}

static ChessCue
find_goodbye (ChessResult result, ChessColor speaker)
{
  if (result == CHESS_RESULT_NONE)
    return CHESS_CUE_NONE;
  if (result == CHESS_RESULT_DRAW)
    return CHESS_CUE_DRAW;
  return result == chess_result_win_for (speaker) ? CHESS_CUE_WON_GAME : CHESS_CUE_LOST_GAME;
}

static ChessCue
follow_move (ChessBanter *self, const ChessHistory *history, ChessColor speaker)
{
  int ply = chess_history_get_length (history);
  gboolean own = get_setup (history, 1)->turn == speaker;
  ChessCue cue = own ? CHESS_CUE_THREAT : CHESS_CUE_LOST_PIECE;

  if (ply < self->quiet_until || ply < self->cues[cue].quiet_until ||
      self->cues[cue].count == MAX_REPEATS ||
      !(own ? makes_threat (history) : wins_piece (history)))
    return CHESS_CUE_NONE;

  self->quiet_until = ply + PLIES_BETWEEN_LINES;
  self->cues[cue].quiet_until = ply + PLIES_BETWEEN_REPEATS;
  self->cues[cue].count++;
  return cue;
}

ChessCue
chess_banter_follow (ChessBanter *self, const ChessRecord *record, ChessGameEvent event)
{
  ChessColor speaker = chess_color_other (chess_record_get_home_color (record));

  if (chess_record_count_humans (record) != 1 || record->seats[speaker].kind != CHESS_SEAT_LEVEL)
    return CHESS_CUE_NONE;

  if (record->outcome.ending != CHESS_ENDING_NONE)
    return event == CHESS_GAME_MOVED || event == CHESS_GAME_ENDED
               ? find_goodbye (record->outcome.result, speaker)
               : CHESS_CUE_NONE;
  if (event == CHESS_GAME_MOVED)
    return follow_move (self, record->history, speaker);
  if (event != CHESS_GAME_RESUMED || chess_history_get_length (record->history) > 0 ||
      self->cues[CHESS_CUE_GREETING].count > 0)
    return CHESS_CUE_NONE;

  self->cues[CHESS_CUE_GREETING].count++;
  return CHESS_CUE_GREETING;
}
