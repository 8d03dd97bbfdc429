/* Builds a game's tree from its moves, variations, comments and glyphs. */

#include "pgn/movetext.h"

#include <glib/gi18n.h>

#include "pgn/characters.h"
#include "pgn/comment.h"
#include "pgn/move.h"
#include "pgn/plain-move.h"
#include "words/rules.h"

/* The main line, or a variation that is still open. */
typedef struct
{
  ChessPgnNode *first; /* NULL until it has a move */
  ChessPgnNode *node;  /* the latest move, or what the first will follow */
  ChessPosition before, after;
  gsize comment_mark; /* how much of the waiting comment came before its bracket */
  const char *bracket;
} Line;

typedef struct
{
  ChessPgnGame *game;
  ChessPgnLexer lexer;
  const char *alphabet;
  gboolean english;
  const char *fault;
  ChessResult result;

  /* Comments wait here until the next move, so that joining many takes linear time. */
  GString *comment;
  char **comment_home;

  Line *line;
  Line lines[CHESS_PGN_MAX_DEPTH + 1];
} Builder;

/* Keeps the first fault, unless a limit comes to refuse the whole game. */
static void
fail (Builder *self, const char *at, GError *error)
{
  if (self->fault != NULL && error->code != CHESS_PGN_ERROR_LIMIT)
    {
      g_error_free (error);
      return;
    }
  g_clear_error (&self->game->error);
  self->game->error = error;
  self->fault = at;
}

static void
fail_syntax (Builder *self, const char *at, const char *message)
{
  if (self->fault == NULL)
    fail (self, at, g_error_new_literal (CHESS_PGN_ERROR, CHESS_PGN_ERROR_SYNTAX, message));
}

static void
fail_bracket (Builder *self, const char *at)
{
  fail_syntax (self, at, _ ("A bracket is missing or out of place."));
}

static void
store_comment (char **home, const char *text, gsize length)
{
  for (; length > 0 && g_ascii_isspace (*text); length--)
    text++;
  if (length > 0)
    *home = g_strndup (text, length);
}

/* Gives the first @length bytes of the waiting comment to their home, and finds a new one. */
static void
settle_comment (Builder *self, gsize length, char **next_home)
{
  if (self->comment->len > 0)
    {
      store_comment (self->comment_home, self->comment->str, length);
      g_string_truncate (self->comment, 0);
    }
  self->comment_home = next_home;
}

/* Keeps the rest of the current line, from @start, as a comment. */
static void
give_up_line (Builder *self, const char *start)
{
  ChessPgnLexer ahead = self->lexer;
  ChessPgnToken token;
  int depth = 0;

  while (chess_pgn_lexer_next (&ahead, &token) != CHESS_PGN_TOKEN_END)
    {
      depth += (token.kind == CHESS_PGN_TOKEN_OPEN) - (token.kind == CHESS_PGN_TOKEN_CLOSE);
      if (self->line > self->lines ? depth < 0 : token.kind == CHESS_PGN_TOKEN_RESULT && depth <= 0)
        break;
      self->lexer = ahead;
    }
  chess_pgn_comment_append (self->comment, start, self->lexer.at - start);
}

static char *
dup_quoted (const ChessPgnToken *token)
{
  g_autoptr (GString) text = g_string_new (NULL);

  chess_encoding_append_bytes (text, token->start, token->end - token->start);
  return chess_excerpt (text->str);
}

static GError *
explain_move (const ChessSetup *setup,
              const ChessPgnToken *token,
              const char *text,
              ChessNotationStatus status)
{
  g_autofree char *written = dup_quoted (token);
  g_autofree char *cause = NULL;
  ChessRefusal refusal;

  if (status != CHESS_NOTATION_ILLEGAL)
    {
      cause = chess_describe_notation_error (status, setup,
                                             status == CHESS_NOTATION_BAD_SYNTAX ? written : text);
      return g_error_new_literal (CHESS_PGN_ERROR,
                                  status == CHESS_NOTATION_BAD_SYNTAX
                                      ? CHESS_PGN_ERROR_SYNTAX
                                      : CHESS_PGN_ERROR_AMBIGUOUS_MOVE,
                                  cause);
    }

  if (chess_setup_judge_text (setup, text, &refusal) == CHESS_NOTATION_ILLEGAL)
    cause = chess_describe_refusal (&refusal);
  else
    cause = g_strdup (_ ("A player in check cannot pass."));
  /* Translators: a move as a file spells it, then a sentence that gives the reason. */
  return g_error_new (CHESS_PGN_ERROR, CHESS_PGN_ERROR_ILLEGAL_MOVE, _ ("“%s” is illegal. %s"),
                      written, cause);
}

static gboolean
find_move (Builder *self, const ChessPgnToken *token, ChessMove *move)
{
  const ChessSetup *setup = &self->line->after.setup;
  char text[CHESS_PGN_WORD_SIZE];
  ChessNotationStatus status;

  *move =
      self->english ? chess_pgn_read_plain_move (token->start, token->end, setup) : CHESS_NO_MOVE;
  if (*move != CHESS_NO_MOVE)
    return TRUE;

  status = chess_pgn_move_resolve (text, chess_pgn_move_spell (token, self->alphabet, text), setup,
                                   move);
  if (status != CHESS_NOTATION_OK && self->fault == NULL)
    fail (self, token->start, explain_move (setup, token, text, status));
  return status == CHESS_NOTATION_OK;
}

static gboolean
read_move (Builder *self, const ChessPgnToken *token)
{
  Line *line = self->line;
  gsize mark = self->comment->len;
  GError *error = NULL;
  ChessPgnNode *node;
  ChessMove move;

  if (!find_move (self, token, &move))
    {
      give_up_line (self, token->start);
      return TRUE;
    }

  node = chess_pgn_game_add_move (self->game, line->node, move, &error);
  if (node == NULL)
    {
      fail (self, token->start, error);
      return FALSE;
    }
  if (line->first == NULL && line > self->lines)
    {
      mark = MIN (line->comment_mark, mark);
      store_comment (&node->comments[CHESS_PGN_BEFORE_VARIATION], self->comment->str + mark,
                     self->comment->len - mark);
    }
  settle_comment (self, mark, &node->comments[CHESS_PGN_AFTER_MOVE]);

  line->first = line->first != NULL ? line->first : node;
  line->node = node;
  line->before = line->after;
  chess_pgn_play (&line->after, move);
  return TRUE;
}

static gboolean
open_variation (Builder *self, const ChessPgnToken *token)
{
  const Line *outer = self->line;

  if (outer == &self->lines[CHESS_PGN_MAX_DEPTH])
    {
      fail (self, token->start, chess_pgn_error_new_limit (CHESS_PGN_LIMIT_DEPTH));
      return FALSE;
    }

  *++self->line = (Line){ .node = outer->first != NULL ? outer->node->parent : outer->node,
                          .after = outer->first != NULL ? outer->before : outer->after,
                          .comment_mark = self->comment->len,
                          .bracket = token->start };
  if (self->line->node->next == NULL)
    {
      /* There is no move yet for it to stand in for. */
      fail_bracket (self, token->start);
      give_up_line (self, token->end);
    }
  return TRUE;
}

static void
close_variation (Builder *self, const ChessPgnToken *token)
{
  if (self->line == self->lines)
    {
      fail_bracket (self, token->start);
      give_up_line (self, token->start);
      return;
    }
  if (self->line->first != NULL)
    settle_comment (self, self->comment->len,
                    &self->line->first->comments[CHESS_PGN_AFTER_VARIATION]);
  self->line--;
}

/* A glyph before the first move of a variation goes to the move that it stands in for. */
static void
read_glyph (Builder *self, const ChessPgnToken *token)
{
  const Line *line = self->line;

  while (line > self->lines && line->first == NULL)
    line--;
  chess_pgn_node_add_glyph (line->node, token->value);
}

static gboolean
read_token (Builder *self, const ChessPgnToken *token)
{
  switch (token->kind)
    {
    case CHESS_PGN_TOKEN_WORD:
      return read_move (self, token);
    case CHESS_PGN_TOKEN_OPEN:
      return open_variation (self, token);
    case CHESS_PGN_TOKEN_CLOSE:
      close_variation (self, token);
      break;
    case CHESS_PGN_TOKEN_GLYPH:
      read_glyph (self, token);
      break;
    case CHESS_PGN_TOKEN_UNCLOSED_COMMENT:
      fail_syntax (self, token->start, _ ("A comment is never closed."));
      chess_pgn_comment_append (self->comment, token->start + 1, token->end - token->start - 1);
      break;
    case CHESS_PGN_TOKEN_COMMENT:
      chess_pgn_comment_append (self->comment, token->start + 1,
                                token->end - token->start - 1 - (*token->start == '{'));
      break;
    case CHESS_PGN_TOKEN_RESULT:
      if (self->line == self->lines)
        self->result = token->value;
      break;
    default:
      break;
    }
  return TRUE;
}

const char *
chess_pgn_read_movetext (ChessPgnGame *game,
                         ChessPgnLexer lexer,
                         const char *alphabet,
                         ChessResult *result)
{
  g_autoptr (GString) comment = g_string_new (NULL);
  ChessPgnNode *root = chess_pgn_game_get_root (game);
  ChessPgnToken token;
  Builder self; /* mostly lines that are never used, so it is not cleared */

  self.game = game;
  self.lexer = lexer;
  self.alphabet = alphabet;
  self.english = g_str_equal (alphabet, CHESS_PGN_ENGLISH);
  self.fault = NULL;
  self.result = CHESS_RESULT_NONE;
  self.comment = comment;
  self.comment_home = &root->comments[CHESS_PGN_AFTER_MOVE];
  self.line = self.lines;
  self.lines[0] = (Line){ .node = root, .after = game->start };

  while (chess_pgn_lexer_next (&self.lexer, &token) != CHESS_PGN_TOKEN_END &&
         read_token (&self, &token))
    ;
  if (self.line > self.lines)
    fail_bracket (&self, self.line->bracket);
  settle_comment (&self, comment->len, NULL);
  *result = self.result;
  return self.fault;
}
