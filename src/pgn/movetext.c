/* Builds a game's tree from its moves, variations, comments and glyphs. */

#include "pgn/movetext.h"

#include <glib/gi18n.h>

#include "pgn/characters.h"
#include "pgn/comment.h"
#include "pgn/move.h"
#include "pgn/numbering.h"
#include "pgn/plain-move.h"
#include "words/rules.h"

/* This many bytes of a comment are enough to tell moves from prose. */
#define SEMICOLON_SAMPLE 200

/* The main line, or a variation that is still open. */
typedef struct
{
  ChessPgnNode *first; /* NULL until it has a move */
  ChessPgnNode *node;  /* the latest move, or what the first will follow */
  ChessPosition before, after;
  gsize comment_mark; /* how much of the waiting comment came before its bracket */
  const char *bracket;
  ChessPgnNumbering numbering;
} Line;

typedef struct
{
  ChessPgnGame *game;
  ChessPgnLexer lexer;
  ChessPgnReading *reading;
  gboolean english;
  gboolean small;  /* a piece has had a small letter */
  gboolean spaced; /* a move has had a space inside it */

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
  if (self->reading->fault != NULL && error->code != CHESS_PGN_ERROR_LIMIT)
    {
      g_error_free (error);
      return;
    }
  g_clear_error (&self->game->error);
  self->game->error = error;
  self->reading->fault = at;
}

static void
fail_syntax (Builder *self, const char *at, const char *message)
{
  if (self->reading->fault == NULL)
    fail (self, at, g_error_new_literal (CHESS_PGN_ERROR, CHESS_PGN_ERROR_SYNTAX, message));
}

static void
fail_bracket (Builder *self, const char *at)
{
  fail_syntax (self, at, _ ("A bracket is missing or out of place."));
}

/* Takes @text. */
static void
add_note (Builder *self, const char *at, char *text)
{
  if (self->reading->note != NULL)
    {
      g_free (text);
      return;
    }
  self->reading->note = at;
  self->game->note = text;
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

static GError *
explain_move (const Builder *self, const ChessPgnMove *written)
{
  const ChessSetup *setup = &self->line->after.setup;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *quoted = NULL;
  g_autofree char *cause = NULL;
  ChessRefusal refusal;

  chess_encoding_append_bytes (text, written->start, written->end - written->start);
  if (written->status != CHESS_NOTATION_ILLEGAL)
    {
      cause = chess_describe_notation_error (written->status, setup, text->str);
      return g_error_new_literal (CHESS_PGN_ERROR,
                                  written->status == CHESS_NOTATION_BAD_SYNTAX
                                      ? CHESS_PGN_ERROR_SYNTAX
                                      : CHESS_PGN_ERROR_AMBIGUOUS_MOVE,
                                  cause);
    }

  if (self->reading->has_own_castles && strchr (written->english, 'o') != NULL &&
      chess_square_file (chess_setup_king (setup, setup->turn)) == 3)
    return g_error_new_literal (CHESS_PGN_ERROR, CHESS_PGN_ERROR_ILLEGAL_MOVE,
                                _ ("Castling with a king on the d-file is not supported."));

  if (*written->english == '\0')
    cause = g_strdup (_ ("A player in check cannot pass."));
  else if (chess_setup_judge_text (setup, written->english, &refusal) == CHESS_NOTATION_ILLEGAL)
    cause = chess_describe_refusal (&refusal);
  quoted = chess_excerpt (text->str);
  /* Translators: a move as a file spells it, then a sentence that gives the reason. */
  return g_error_new (CHESS_PGN_ERROR, CHESS_PGN_ERROR_ILLEGAL_MOVE, _ ("“%s” is illegal. %s"),
                      quoted, cause != NULL ? cause : "");
}

static GError *
explain_missing_move (const Line *line)
{
  const ChessSetup *setup = &line->after.setup;
  int number = setup->move_number + line->numbering.offset;

  return g_error_new (CHESS_PGN_ERROR, CHESS_PGN_ERROR_MISSING_MOVE,
                      /* Translators: %d is the number of a move, as in a game's record. */
                      setup->turn == CHESS_WHITE ? _ ("White’s move %d is missing.")
                                                 /* Translators: %d is the number of a move. */
                                                 : _ ("Black’s move %d is missing."),
                      number);
}

/* Whether the move, which the side to move cannot play, is written where the other side's would be,
 * and is legal for it. */
static gboolean
is_out_of_turn (const Builder *self, const ChessPgnMove *written)
{
  const ChessPgnNumbering *numbering = &self->line->numbering;
  ChessSetup passed = self->line->after.setup;
  char english[CHESS_WRITTEN_MOVE_SIZE];
  ChessPgnLexer ahead = self->lexer;
  ChessPgnToken next;
  ChessMove move;

  if (passed.turn == CHESS_BLACK)
    return chess_pgn_numbering_get_lead (numbering, &passed) > 0;
  if (numbering->at == NULL || numbering->by_ply || chess_setup_checkers (&passed))
    return FALSE;

  chess_setup_pass (&passed);
  if (chess_alphabet_read_move (self->reading->alphabet, written->word, &passed, &move, english) !=
      CHESS_NOTATION_OK)
    return FALSE;
  return g_strstr_len (numbering->at, written->start - numbering->at, "..") != NULL ||
         g_strstr_len (numbering->at, written->start - numbering->at, "…") != NULL ||
         (chess_pgn_lexer_next (&ahead, &next) == CHESS_PGN_TOKEN_NUMBER &&
          next.number > numbering->number);
}

/* Notes what a move in another alphabet would have been in English. */
static void
weigh_letter (Builder *self, const ChessPgnMove *written)
{
  char english[CHESS_WRITTEN_MOVE_SIZE];
  ChessMove move;
  ChessNotationStatus status = chess_alphabet_read_move (
      chess_alphabet_get_english (), written->word, &self->line->after.setup, &move, english);

  if (written->move == CHESS_PGN_NULL_MOVE)
    return;
  if (status == CHESS_NOTATION_OK && move == written->move)
    self->reading->n_shared += g_ascii_isupper (*english);
  else if (status == CHESS_NOTATION_BAD_SYNTAX || (guchar) *written->word >= 0x80)
    self->reading->n_foreign++;
  else
    self->reading->n_changed++;
}

/* From one who gives pieces small letters, "bxc3" may be a bishop's move as well as a pawn's. */
static void
check_case (Builder *self, const ChessPgnMove *written)
{
  char english[CHESS_WRITTEN_MOVE_SIZE];
  gunichar first = g_utf8_get_char (written->word);
  g_autoptr (GString) capital = NULL;
  ChessMove move;

  if (!g_unichar_islower (first) || written->move == CHESS_PGN_NULL_MOVE)
    return;
  self->small |= g_ascii_isupper (*written->english);
  if (!self->small)
    return;

  capital = g_string_new (g_utf8_next_char (written->word));
  g_string_prepend_unichar (capital, g_unichar_toupper (first));
  if (chess_alphabet_read_move (self->reading->alphabet, capital->str, &self->line->after.setup,
                                &move, english) == CHESS_NOTATION_OK &&
      move != written->move)
    add_note (self, written->start,
              /* Translators: %s is a move as a file spells it, such as bxc3. */
              g_strdup_printf (_ ("“%s” was read as a pawn’s move, but could be another piece’s."),
                               written->word));
}

/* Deals with a word that is no legal move. */
static void
pass_over (Builder *self, const ChessPgnToken *token, const ChessPgnMove *written)
{
  gboolean is_move = written->status != CHESS_NOTATION_BAD_SYNTAX;

  if (!is_move && chess_pgn_is_stray_mark (token))
    return;
  if (self->reading->fault == NULL && (is_move || !chess_pgn_starts_remark (token, self->lexer)))
    fail (self, token->start,
          is_move && is_out_of_turn (self, written) ? explain_missing_move (self->line)
                                                    : explain_move (self, written));
  give_up_line (self, token->start);
}

static gboolean
find_move (Builder *self, const ChessPgnToken *token, ChessMove *move)
{
  const ChessSetup *setup = &self->line->after.setup;
  ChessPgnMove written;

  *move = self->english && !self->small
              ? chess_pgn_read_plain_move (token->start, token->end, setup)
              : CHESS_NO_MOVE;
  if (*move != CHESS_NO_MOVE)
    return TRUE;

  chess_pgn_read_move (&written, self->reading->alphabet, setup, token, &self->lexer);
  if (written.status != CHESS_NOTATION_OK)
    {
      pass_over (self, token, &written);
      return FALSE;
    }
  if (!self->english)
    weigh_letter (self, &written);
  check_case (self, &written);
  self->spaced |= written.end > token->end;
  self->lexer.at = written.end;
  *move = written.move;
  return TRUE;
}

/* A legal move may still have a number that shows a gap before it. Variations are numbered too
 * carelessly to tell. */
static gboolean
check_number (Builder *self, const ChessPgnToken *token)
{
  ChessPgnNumbering *numbering = &self->line->numbering;
  const ChessSetup *setup = &self->line->after.setup;

  if (chess_pgn_numbering_get_lead (numbering, setup) > 0 && self->line == self->lines)
    {
      if (setup->turn == CHESS_WHITE)
        add_note (self, numbering->at,
                  g_strdup_printf (_ ("The move numbers jump from %d to %d."), numbering->previous,
                                   numbering->number));
      else if (numbering->paired)
        {
          fail (self, token->start, explain_missing_move (self->line));
          give_up_line (self, token->start);
          return FALSE;
        }
    }
  chess_pgn_numbering_take_move (numbering, setup);
  return TRUE;
}

static gboolean
read_move (Builder *self, const ChessPgnToken *token)
{
  Line *line = self->line;
  gsize mark = self->comment->len;
  GError *error = NULL;
  ChessPgnNode *node;
  ChessMove move;

  if (!find_move (self, token, &move) || !check_number (self, token))
    return TRUE;

  self->reading->digest = self->reading->digest * 65599 + move;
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
      ChessPgnLexer ahead = self->lexer;
      ChessPgnToken next;

      /* There is no move yet for it to stand in for. */
      if (chess_pgn_lexer_next (&ahead, &next) != CHESS_PGN_TOKEN_WORD ||
          !chess_pgn_starts_remark (&next, ahead))
        fail_bracket (self, token->start);
      give_up_line (self, token->end);
    }
  return TRUE;
}

/* Whether the next move has the number that is due, or there is none. */
static gboolean
numbers_go_on (const Builder *self)
{
  ChessPgnNumbering numbering = self->line->numbering;
  ChessPgnLexer ahead = self->lexer;
  ChessPgnToken next;

  if (chess_pgn_lexer_next (&ahead, &next) != CHESS_PGN_TOKEN_NUMBER)
    return numbering.previous != 0;
  chess_pgn_numbering_see (&numbering, &next);
  return numbering.previous != 0 &&
         chess_pgn_numbering_get_lead (&numbering, &self->line->after.setup) == 0;
}

static void
close_variation (Builder *self, const ChessPgnToken *token)
{
  if (self->line == self->lines)
    {
      /* Had a "(" been lost, the variation's numbers would have gone back. */
      if (self->line->numbering.went_back || !numbers_go_on (self))
        {
          fail_bracket (self, token->start);
          give_up_line (self, token->start);
        }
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

/* A lone "N" marks a novelty, but not straight after a number, nor from one who writes "B c4". */
static gboolean
is_spaced_knight (const Builder *self, const ChessPgnToken *token)
{
  ChessPgnMove written;

  if (*token->start != 'N' || (self->line->numbering.at == NULL && !self->spaced))
    return FALSE;
  chess_pgn_read_move (&written, self->reading->alphabet, &self->line->after.setup, token,
                       &self->lexer);
  return written.status == CHESS_NOTATION_OK || self->line->numbering.at != NULL;
}

/* People put ";" between moves, not knowing that it starts a comment. */
static void
check_semicolon (Builder *self, const ChessPgnToken *comment)
{
  ChessPgnLexer lexer = self->lexer;
  ChessPgnToken token;
  int balance = 0;

  lexer.at = comment->start + 1;
  lexer.end = MIN (comment->end, comment->start + SEMICOLON_SAMPLE);
  for (int count = 0; chess_pgn_lexer_next (&lexer, &token) != CHESS_PGN_TOKEN_END;)
    if (token.kind == CHESS_PGN_TOKEN_COMMENT && *token.start == ';')
      lexer.at = token.start + 1;
    else if (token.kind == CHESS_PGN_TOKEN_WORD && !chess_pgn_is_stray_mark (&token))
      {
        balance += chess_pgn_looks_like_move (&token) ? 1 : -1;
        if (count++ == 0 && balance < 0)
          return;
      }
  if (balance > 0)
    add_note (self, comment->start,
              g_strdup (_ ("The moves after “;” were read as a comment. Remove each “;” to play "
                           "them.")));
}

static gboolean
read_token (Builder *self, const ChessPgnToken *token)
{
  switch (token->kind)
    {
    case CHESS_PGN_TOKEN_WORD:
      return read_move (self, token);
    case CHESS_PGN_TOKEN_NUMBER:
      chess_pgn_numbering_see (&self->line->numbering, token);
      break;
    case CHESS_PGN_TOKEN_OPEN:
      return open_variation (self, token);
    case CHESS_PGN_TOKEN_CLOSE:
      close_variation (self, token);
      break;
    case CHESS_PGN_TOKEN_GLYPH:
      if (is_spaced_knight (self, token))
        return read_move (self, token);
      read_glyph (self, token);
      break;
    case CHESS_PGN_TOKEN_UNCLOSED_COMMENT:
      fail_syntax (self, token->start, _ ("A comment is never closed."));
      chess_pgn_comment_append (self->comment, token->start + 1, token->end - token->start - 1);
      break;
    case CHESS_PGN_TOKEN_COMMENT:
      if (*token->start == ';')
        check_semicolon (self, token);
      chess_pgn_comment_append (self->comment, token->start + 1,
                                token->end - token->start - 1 - (*token->start == '{'));
      break;
    case CHESS_PGN_TOKEN_RESULT:
      if (self->line == self->lines)
        self->reading->result = token->value;
      break;
    default:
      break;
    }
  return TRUE;
}

static void
start_afresh (ChessPgnGame *game, ChessPgnReading *reading)
{
  const ChessAlphabet *alphabet = reading->alphabet;

  if (game->n_nodes > 1 || chess_pgn_game_get_root (game)->glyphs != NULL ||
      chess_pgn_game_get_root (game)->comments[CHESS_PGN_AFTER_MOVE] != NULL)
    chess_pgn_game_clear_moves (game);
  g_clear_error (&game->error);
  g_clear_pointer (&game->note, g_free);
  game->alphabet = g_str_equal (alphabet->language, "en") ? NULL : alphabet;
  *reading = (ChessPgnReading){ alphabet, reading->is_trial, reading->has_own_castles,
                                reading->closing, reading->closing_end };
}

static gboolean
read_until (Builder *self, const char *end)
{
  ChessPgnToken token;

  self->lexer.end = end;
  while (chess_pgn_lexer_next (&self->lexer, &token) != CHESS_PGN_TOKEN_END)
    if (!read_token (self, &token) || (self->reading->is_trial && self->reading->fault != NULL))
      return FALSE;
  return TRUE;
}

void
chess_pgn_read_movetext (ChessPgnGame *game, ChessPgnLexer lexer, ChessPgnReading *reading)
{
  g_autoptr (GString) comment = g_string_new (NULL);
  ChessPgnNode *root;
  Builder self; /* mostly lines that are never used, so it is not cleared */

  start_afresh (game, reading);
  root = chess_pgn_game_get_root (game);
  self.game = game;
  self.lexer = lexer;
  self.reading = reading;
  self.english = reading->alphabet == chess_alphabet_get_english ();
  self.small = self.spaced = FALSE;
  self.comment = comment;
  self.comment_home = &root->comments[CHESS_PGN_AFTER_MOVE];
  self.line = self.lines;
  self.lines[0] = (Line){ .node = root, .after = game->start };

  if (reading->closing == NULL)
    read_until (&self, lexer.end);
  else if (read_until (&self, reading->closing))
    {
      self.lexer.at = reading->closing_end;
      read_until (&self, lexer.end);
    }
  if (self.line > self.lines)
    fail_bracket (&self, self.line->bracket);
  settle_comment (&self, comment->len, NULL);
}
