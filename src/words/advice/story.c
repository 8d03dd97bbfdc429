/* The story of a review as translated sentences. */

#include "words/advice/story.h"

#include <glib/gi18n.h>

const char *
chess_describe_strength (const ChessStory *story)
{
  static const char *const sentences[CHESS_N_STRENGTHS] = {
    [CHESS_STRENGTH_CENTRE] =
        N_ ("You put a pawn in the centre, which makes room for your pieces."),
    [CHESS_STRENGTH_DEVELOPMENT] = N_ ("You brought a piece from home to a good square."),
    [CHESS_STRENGTH_CASTLING] = N_ ("You castled, to keep your king safe."),
    [CHESS_STRENGTH_RESCUE] = N_ ("You saw that a piece was in danger, and you saved it."),
    [CHESS_STRENGTH_CAPTURE] = N_ ("You spotted a piece that you could win, and you took it."),
    [CHESS_STRENGTH_STEADINESS] = N_ ("You played the whole game without giving a piece away."),
    [CHESS_STRENGTH_PROMOTION] = N_ ("You brought a pawn all the way across the board."),
    [CHESS_STRENGTH_DEFENCE] = N_ ("You saw a checkmate coming, and you stopped it."),
    [CHESS_STRENGTH_TACTIC] = N_ ("You looked ahead and found a move that wins something."),
    [CHESS_STRENGTH_MATE] = N_ ("You found the checkmate."),
  };

  return story->strength == CHESS_STRENGTH_NONE ? NULL : _ (sentences[story->strength]);
}

const char *
chess_describe_weakness (const ChessStory *story)
{
  static const char *const sentences[CHESS_N_CAUSES] = {
    [CHESS_CAUSE_HANGS] =
        N_ ("Before you move a piece, check whether it can be taken on its new square."),
    [CHESS_CAUSE_IGNORES_THREAT] =
        N_ ("After each move of the other side, look for pieces of yours that are attacked."),
    [CHESS_CAUSE_UNGUARDS] = N_ ("Before you move a piece, ask what it is guarding."),
    [CHESS_CAUSE_BAD_TRADE] = N_ ("Before you capture, count what you take and what you give."),
    [CHESS_CAUSE_ALLOWS_TACTIC] =
        N_ ("Before you move, look at the checks, captures and threats that could answer you."),
    [CHESS_CAUSE_ALLOWS_MATE] =
        N_ ("Before you move, look at every check that the other side could give."),
    [CHESS_CAUSE_ALLOWS_PROMOTION] =
        N_ ("Watch the pawns that are running to become queens, and stop them in time."),
    [CHESS_CAUSE_MISSES_CAPTURE] = N_ ("On every turn, look first for a piece that you can win."),
    [CHESS_CAUSE_MISSES_TACTIC] =
        N_ ("On every turn, try your checks, captures and threats in your head."),
    [CHESS_CAUSE_MISSES_MATE] =
        N_ ("When the other king has few squares, look at every check that you can give."),
    [CHESS_CAUSE_MISSES_PROMOTION] =
        N_ ("When a pawn of yours has a clear path, see whether it can become a queen."),
    [CHESS_CAUSE_STALEMATE] =
        N_ ("When you are winning, give check or leave the other side a move."),
    [CHESS_CAUSE_DRAW] =
        N_ ("When you are winning, watch out for the rules that end the game in a draw."),
    [CHESS_CAUSE_KING_SAFETY] = N_ ("Castle early, and keep pawns and pieces round your king."),
    [CHESS_CAUSE_DEVELOPMENT] = N_ ("Bring out your knights and bishops before you attack."),
    [CHESS_CAUSE_ACTIVITY] = N_ ("Put your pieces where they are safe and reach many squares."),
    [CHESS_CAUSE_PAWNS] = N_ ("Think about where your pawns belong, for they cannot move back."),
  };

  return story->weakness == CHESS_CAUSE_NONE ? NULL : _ (sentences[story->weakness]);
}
