/* One topic of the rule book, as plain values that any reader can lay out. */

#pragma once

#include "book/diagram.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_BLOCK_PARAGRAPH,
  CHESS_BLOCK_HEADING,
  CHESS_BLOCK_BULLET,
  CHESS_BLOCK_TERM,
  CHESS_BLOCK_DIAGRAM,
} ChessBlockKind;

typedef struct
{
  ChessBlockKind kind;
  char *text;    /* one line: for a term its meaning, for a diagram its caption */
  char *markup;  /* the same in Pango markup */
  char *term;    /* for CHESS_BLOCK_TERM */
  char *english; /* the term in English, where that differs; or NULL */
  char *action;  /* the GAction that does what the term says, or NULL */
  ChessDiagram *diagram;
} ChessBlock;

typedef struct
{
  char *id;
  char *title;
  char *chapter;      /* the title of its group in the contents */
  GPtrArray *blocks;  /* of ChessBlock */
  GPtrArray *related; /* the ids of topics to read as well */
} ChessTopic;

ChessTopic *chess_topic_new (const char *id);
void chess_topic_free (ChessTopic *self);

/* Appends an empty block, which @self owns. */
ChessBlock *chess_topic_add_block (ChessTopic *self, ChessBlockKind kind);

/* Puts each run of terms in alphabetical order. Terms with an action are steps, and stay put. */
void chess_topic_sort_terms (ChessTopic *self);

/* Plain text, with a line for the title and for each block. */
char *chess_topic_to_text (const ChessTopic *self);

/* The term, with its English in brackets where it has any. */
char *chess_block_dup_term (const ChessBlock *self);

G_END_DECLS
