/* Something to tell the person at the board, as a plain value: words, a drawing, and what they can
 * do about it. */

#pragma once

#include <glib.h>

#include "coach/advice.h"
#include "core/refusal.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_MESSAGE_PLAIN,
  CHESS_MESSAGE_ADVICE,
  CHESS_MESSAGE_WARNING,
  CHESS_MESSAGE_SUCCESS,
} ChessMessageTone;

/* The choice that a message puts. */
typedef enum
{
  CHESS_PROMPT_NONE,
  CHESS_PROMPT_ANSWER_OFFER,
  CHESS_PROMPT_CLAIM_WIN,
  CHESS_PROMPT_CLAIM_DRAW,
  CHESS_PROMPT_CONNECT,
  CHESS_PROMPT_RETRY, /* of a player that failed */
  CHESS_PROMPT_RESUME,
  CHESS_PROMPT_RETURN, /* from an earlier position */
  CHESS_PROMPT_ASK_FOR_HELP,
  CHESS_PROMPT_MORE_HELP,
  CHESS_PROMPT_SECOND_TRY,
} ChessPrompt;

typedef struct
{
  ChessMessageTone tone;
  char *text;
  GArray *marks;      /* of ChessMark */
  const char *topic;  /* the rule book's, or NULL */
  const char *lesson; /* the id of one in our own course, or NULL */
  ChessPrompt prompt;

  ChessSetup line_start;
  GArray *line; /* of ChessMove: what Show Me plays, if any */
} ChessMessage;

/* Says those of @first and @second that are not NULL. */
ChessMessage *chess_message_new (ChessMessageTone tone, const char *first, const char *second);

/* Says @lead, unless it is NULL, and @advice, and draws @advice. */
ChessMessage *
chess_message_new_for_advice (ChessMessageTone tone, const char *lead, const ChessAdvice *advice);

/* Says why a move is refused in @setup, draws the cause and names the rule. One who @knows_ouk is
 * told when the move is Ouk Chaktrang's. */
ChessMessage *chess_message_new_for_refusal (const ChessSetup *setup,
                                             const ChessRefusal *refusal,
                                             gboolean knows_ouk);

void chess_message_free (ChessMessage *self);

/* Says @text after the rest. */
void chess_message_append (ChessMessage *self, const char *text);

/* Copies the legal @moves, which are played from @start. */
void chess_message_set_line (ChessMessage *self,
                             const ChessSetup *start,
                             const ChessMove *moves,
                             int n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessMessage, chess_message_free)

G_END_DECLS
