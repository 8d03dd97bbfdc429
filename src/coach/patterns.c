#include "coach/patterns.h"

#include "coach/tactics.h"

ChessBitboard
chess_pattern_forked (const ChessSetup *setup, ChessSquare square)
{
  ChessBitboard targets = chess_tactics_targets (setup, square);

  return chess_bitboard_count (targets) > 1 ? targets : 0;
}

static ChessBitboard
find_lined_up (const ChessSetup *setup, ChessSquare square, bool dearer_behind)
{
  ChessBitboard found = 0;

  for (ChessBitboard targets = chess_tactics_targets (setup, square); targets;)
    {
      ChessSquare front = chess_bitboard_pop (&targets);
      ChessSquare back = chess_tactics_behind (setup, square, front);

      if (back != CHESS_NO_SQUARE && dearer_behind == (chess_tactics_worth_at (setup, back) >
                                                       chess_tactics_worth_at (setup, front)))
        found |= chess_bit (front);
    }
  return found;
}

ChessBitboard
chess_pattern_pinned (const ChessSetup *setup, ChessSquare square)
{
  return find_lined_up (setup, square, true);
}

ChessBitboard
chess_pattern_skewered (const ChessSetup *setup, ChessSquare square)
{
  return find_lined_up (setup, square, false);
}

ChessBitboard
chess_pattern_discovered (const ChessSetup *before, const ChessSetup *after)
{
  ChessBitboard found = 0;

  for (ChessBitboard still = before->by_color[before->turn] & after->by_color[before->turn]; still;)
    {
      ChessSquare square = chess_bitboard_pop (&still);

      if (chess_tactics_targets (after, square) & ~chess_tactics_targets (before, square))
        found |= chess_bit (square);
    }
  return found;
}
