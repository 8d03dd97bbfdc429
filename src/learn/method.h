/* The ways in which the basic endings are taught. The fastest win is often one that no lesson could
 * explain, so hints follow these instead. */

#pragma once

#include "learn/goal.h"
#include "marks/marks.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_METHOD_NONE,
  CHESS_METHOD_LADDER,   /* mate with two rooks */
  CHESS_METHOD_BOX,      /* mate with the queen */
  CHESS_METHOD_FENCE,    /* mate with one rook */
  CHESS_METHOD_ESCORT,   /* promote a lone pawn */
  CHESS_METHOD_BLOCKADE, /* hold the draw against one */
  CHESS_N_METHODS,
} ChessMethod;

/* Its word in a lesson file. */
const char *chess_method_to_string (ChessMethod self);

ChessGoalPart chess_method_get_goal (ChessMethod self);

/* Whether @setup, with the learner to move, has just the pieces that the method is for. */
gboolean chess_method_fits (ChessMethod self, const ChessSetup *setup);

/* The method's next move in a position that it fits, or CHESS_NO_MOVE if all is lost. */
ChessMove chess_method_choose (ChessMethod self, const ChessSetup *setup);

/* The idea behind that @move, translated, which does not give the move away. Adds its drawing to
 * @marks. */
const char *
chess_method_explain (ChessMethod self, const ChessSetup *setup, ChessMove move, GArray *marks);

G_END_DECLS
