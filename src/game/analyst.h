/* An engine that looks for the best few lines of play in a position, ever deeper, until it has
 * spent its budget. Dropping it ends its search.
 *
 * Signals:
 *   found (const ChessEngineLines *): the best so far, for the position that was given last.
 *   failed (const char *): why it cannot go on, translated.
 */

#pragma once

#include <glib-object.h>

#include "core/history.h"

G_BEGIN_DECLS

#define CHESS_MAX_ENGINE_LINES 3
#define CHESS_ENGINE_LINE_PLIES 12

typedef struct
{
  int score; /* as the engine's search scores: for the side to move */
  int depth;
  int length; /* at least 1 */
  ChessMove moves[CHESS_ENGINE_LINE_PLIES];
} ChessEngineLine;

/* The best first, and each with a first move of its own. */
typedef struct
{
  int count;
  ChessEngineLine lines[CHESS_MAX_ENGINE_LINES];
  gboolean finished;
} ChessEngineLines;

/* Puts @line in its place by score, unless they are full or one begins as it does. */
void chess_engine_lines_add (ChessEngineLines *self, const ChessEngineLine *line);

#define CHESS_TYPE_ANALYST (chess_analyst_get_type ())
G_DECLARE_INTERFACE (ChessAnalyst, chess_analyst, CHESS, ANALYST, GObject)

struct _ChessAnalystInterface
{
  GTypeInterface parent_iface;

  void (*analyse) (ChessAnalyst *self, const ChessHistory *history);
};

/* Turns to the position where @history ends, which has a legal move; or with NULL, rests. */
void chess_analyst_analyse (ChessAnalyst *self, const ChessHistory *history);

/* For implementations. */
void chess_analyst_report (ChessAnalyst *self, const ChessEngineLines *lines);
void chess_analyst_fail (ChessAnalyst *self, const char *message);

G_END_DECLS
