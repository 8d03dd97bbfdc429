/* The four basic tactics: their shapes, and when they pay. */

#include "coach/patterns.h"

#include "coach/tactics.h"
#include "engine/exchange.h"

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

/* The targets of the piece on @square that are its prey, or that have too few guards. */
static ChessBitboard
threatened_by (const ChessSetup *setup, ChessSquare square)
{
  ChessBitboard threatened = chess_tactics_prey (setup, square);
  ChessBitboard others = chess_tactics_targets (setup, square) & ~threatened &
                         ~chess_tactics_attackers (setup, square);

  while (others)
    {
      ChessSquare target = chess_bitboard_pop (&others);

      if (chess_exchange_square (setup, target) > 0)
        threatened |= chess_bit (target);
    }
  return threatened;
}

bool
chess_pattern_find_fork (const ChessSetup *setup,
                         ChessMove move,
                         ChessBitboard wanted,
                         ChessPattern *pattern)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessSquare to = chess_move_landing (move), prize, other;
  ChessBitboard prongs = chess_pattern_forked (&after, to) & threatened_by (&after, to);

  wanted &= prongs & ~after.by_role[CHESS_KING];
  if (!wanted || chess_tactics_exchange (&after, to) > 0)
    return false;
  prize = chess_tactics_most_valuable (&after, wanted);
  prongs &= ~chess_bit (prize) & ~after.by_role[CHESS_PAWN];
  if (!prongs)
    return false;

  other = chess_tactics_most_valuable (&after, prongs);
  if (chess_tactics_worth_at (&after, other) > chess_tactics_worth_at (&after, prize))
    *pattern = (ChessPattern){ to, other, prize };
  else
    *pattern = (ChessPattern){ to, prize, other };
  return true;
}

static bool
find_alignment (const ChessSetup *setup,
                ChessMove move,
                ChessBitboard wanted,
                bool skewer,
                ChessPattern *pattern)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessSquare to = chess_move_landing (move);
  ChessBitboard fronts = chess_pattern_pinned (&after, to) & wanted;

  if (skewer)
    fronts = chess_pattern_skewered (&after, to) & chess_tactics_prey (&after, to) &
             ~after.by_role[CHESS_PAWN];
  while (fronts)
    {
      ChessSquare front = chess_bitboard_pop (&fronts);
      ChessSquare back = chess_tactics_behind (&after, to, front);

      if (!skewer || wanted & chess_bit (back))
        {
          *pattern = (ChessPattern){ to, front, back };
          return true;
        }
    }
  return false;
}

bool
chess_pattern_find_pin (const ChessSetup *setup,
                        ChessMove move,
                        ChessBitboard wanted,
                        ChessPattern *pattern)
{
  return find_alignment (setup, move, wanted, false, pattern);
}

bool
chess_pattern_find_skewer (const ChessSetup *setup,
                           ChessMove move,
                           ChessBitboard wanted,
                           ChessPattern *pattern)
{
  return find_alignment (setup, move, wanted, true, pattern);
}

bool
chess_pattern_find_discovery (const ChessSetup *setup,
                              ChessMove move,
                              ChessBitboard wanted,
                              ChessPattern *pattern)
{
  ChessSetup after = chess_setup_after (setup, move);
  ChessBitboard attackers = chess_pattern_discovered (setup, &after);

  if (chess_move_kind (move) == CHESS_MOVE_CASTLE)
    return false;
  while (attackers)
    {
      ChessSquare square = chess_bitboard_pop (&attackers);
      ChessBitboard uncovered =
          chess_tactics_targets (&after, square) & ~chess_tactics_targets (setup, square) & wanted;

      if (uncovered)
        {
          *pattern = (ChessPattern){ square, chess_tactics_most_valuable (&after, uncovered),
                                     chess_move_from (move) };
          return true;
        }
    }
  return false;
}
