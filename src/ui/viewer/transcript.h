/* Lays a game out as text, and notes which part is which. Offsets count characters. */

#pragma once

#include "pgn/game.h"

#define CHESS_TRANSCRIPT_N_INDENTS 6

typedef enum
{
  CHESS_SPAN_FAINT,
  CHESS_SPAN_COMMENT,
  CHESS_SPAN_MAIN_LINE,
  CHESS_SPAN_INDENT, /* and one more for each further level */
  CHESS_N_SPAN_STYLES = CHESS_SPAN_INDENT + CHESS_TRANSCRIPT_N_INDENTS,
} ChessSpanStyle;

typedef struct
{
  int start, end;
  ChessSpanStyle style;
} ChessSpan;

typedef struct
{
  int start, end;
  ChessPgnNode *node;
} ChessMoveSpan;

typedef struct
{
  GString *text;
  GArray *spans; /* of ChessSpan */
  GArray *moves; /* of ChessMoveSpan, in the order of the text */
} ChessTranscript;

ChessTranscript *chess_transcript_new (const ChessPgnGame *game, gboolean figurines);
void chess_transcript_free (ChessTranscript *self);

/* The words of @comment, cut short after @max_chars. */
char *chess_transcript_dup_words (const char *comment, int max_chars);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessTranscript, chess_transcript_free)
