/* Lays a game out as text, and notes which part is which. Offsets count characters. */

#pragma once

#include "pgn/game.h"

#define CHESS_PGN_TRANSCRIPT_N_INDENTS 6

typedef enum
{
  CHESS_PGN_SPAN_FAINT,
  CHESS_PGN_SPAN_COMMENT,
  CHESS_PGN_SPAN_MAIN_LINE,
  CHESS_PGN_SPAN_EVAL,
  CHESS_PGN_SPAN_INDENT, /* and one more for each further level */
  CHESS_PGN_N_SPAN_STYLES = CHESS_PGN_SPAN_INDENT + CHESS_PGN_TRANSCRIPT_N_INDENTS,
} ChessPgnSpanStyle;

typedef struct
{
  int start, end;
  ChessPgnSpanStyle style;
} ChessPgnSpan;

typedef struct
{
  int start, end;
  ChessPgnNode *node;
} ChessPgnMoveSpan;

typedef struct
{
  GString *text;
  GArray *spans; /* of ChessPgnSpan */
  GArray *moves; /* of ChessPgnMoveSpan, in the order of the text */
} ChessPgnTranscript;

ChessPgnTranscript *chess_pgn_transcript_new (const ChessPgnGame *game, gboolean figurines);
void chess_pgn_transcript_free (ChessPgnTranscript *self);

/* The words of @comment, cut short after @max_chars. */
char *chess_pgn_transcript_dup_words (const char *comment, int max_chars);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPgnTranscript, chess_pgn_transcript_free)
