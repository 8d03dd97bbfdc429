/* Turns the text of one game into a game. */

#include "pgn/parser.h"

#include <glib/gi18n.h>

#include "pgn/comment.h"
#include "pgn/letters.h"
#include "pgn/result.h"
#include "pgn/start.h"

typedef struct
{
  ChessPgnGame *game;
  const ChessPgnText *text;
  gboolean starved; /* of no interest, as the whole game is in view */
  const char *fen_at, *variant_at;
  const char *termination;
  ChessPgnTagSpan odd_result; /* a Result tag whose value cannot end moves; or zeros */
  const char *tags_end;
  const char *moves; /* the first token that is not a tag */
} Parser;

static ChessPgnLexer
lexer_at (Parser *self, const char *at)
{
  return (ChessPgnLexer){ at, self->text->end, self->text->start, &self->starved };
}

static void
read_result_tag (Parser *self, const ChessPgnTagSpan *tag, GString *value)
{
  ChessPgnResult read;
  ChessResult usual;

  if (!chess_pgn_parse_result_tag (value->str, &read))
    return;
  if (!chess_pgn_parse_result (value->str, &usual))
    self->odd_result = *tag;
  self->termination = read.termination;
  g_string_assign (value, chess_result_to_string (read.result));
}

static void
read_tags (Parser *self)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  ChessPgnLexer lexer = lexer_at (self, self->text->start);
  ChessPgnToken token;

  self->tags_end = self->text->start;
  while (chess_pgn_lexer_next (&lexer, &token) == CHESS_PGN_TOKEN_TAG ||
         token.kind == CHESS_PGN_TOKEN_COMMENT)
    {
      if (token.kind == CHESS_PGN_TOKEN_COMMENT)
        {
          self->moves = self->moves != NULL ? self->moves : token.start;
          continue;
        }
      chess_pgn_tag_decode (&token.tag, name, value);
      if (self->fen_at == NULL && g_str_equal (name->str, "FEN"))
        self->fen_at = token.start;
      else if (self->variant_at == NULL && g_str_equal (name->str, "Variant"))
        self->variant_at = token.start;
      else if (g_str_equal (name->str, "Result"))
        read_result_tag (self, &token.tag, value);
      chess_pgn_game_append_tag (self->game, name->str, value->str);
      self->tags_end = token.end;
    }
  self->moves = self->moves != NULL ? self->moves : token.start;
  if (self->termination != NULL && chess_pgn_game_get_tag (self->game, "Termination") == NULL)
    chess_pgn_game_append_tag (self->game, "Termination", self->termination);
}

static gboolean
has_result (const ChessPgnGame *game)
{
  const char *value = chess_pgn_game_get_tag (game, "Result");
  ChessResult result;

  return value != NULL && chess_pgn_parse_result (value, &result);
}

/* The Result tag is believed over the token that ends the moves. */
static void
settle_result (ChessPgnGame *game, ChessResult closing)
{
  if (chess_pgn_game_get_tag (game, "Result") == NULL ||
      (closing != CHESS_RESULT_NONE && !has_result (game)))
    chess_pgn_game_set_tag (game, "Result", chess_result_to_string (closing));
}

/* Finds where the moves end by repeating a result such as "0-0" or "+/-", which would otherwise be
 * castling or a verdict. After a move number it is castling all the same. */
static void
find_odd_closing (Parser *self, ChessPgnReading *reading)
{
  const char *value = self->odd_result.value;
  gsize length = self->odd_result.value_end - value;
  ChessPgnLexer lexer = lexer_at (self, self->moves);
  gboolean numbered = FALSE;
  ChessPgnToken token;

  while (length > 0 && chess_pgn_lexer_next (&lexer, &token) != CHESS_PGN_TOKEN_END)
    {
      if (!numbered && (gsize) (lexer.end - token.start) >= length &&
          token.end <= token.start + length && memcmp (token.start, value, length) == 0)
        {
          reading->closing = token.start;
          reading->closing_end = lexer.at = token.start + length;
        }
      else if (token.kind != CHESS_PGN_TOKEN_COMMENT)
        reading->closing = NULL;
      numbered = token.kind == CHESS_PGN_TOKEN_NUMBER;
    }
}

static ChessResult
find_closing_result (Parser *self)
{
  ChessPgnLexer lexer = lexer_at (self, self->moves);
  ChessResult result = CHESS_RESULT_NONE;
  ChessPgnToken token;

  while (chess_pgn_lexer_next (&lexer, &token) != CHESS_PGN_TOKEN_END)
    if (token.kind == CHESS_PGN_TOKEN_RESULT)
      result = token.value;
  return result;
}

static void
keep_moves_as_comment (Parser *self)
{
  GString *comment = g_string_new (NULL);

  chess_pgn_comment_append (comment, self->tags_end, self->text->end - self->tags_end);
  chess_pgn_game_get_root (self->game)->comments[CHESS_PGN_AFTER_MOVE] =
      g_string_free (comment, comment->len == 0);
}

static char *
locate (const ChessPgnText *text, const char *at, const char *sentence)
{
  /* Translators: where in a file a fault lies, then a sentence about it. */
  return g_strdup_printf (_ ("Game %u, line %u: %s"), text->number,
                          text->line + chess_pgn_count_lines (text->start, at), sentence);
}

static void
read_body (Parser *self, ChessPgnReading *reading)
{
  ChessPgnGame *game = self->game;
  ChessPgnRules rules = chess_pgn_identify_rules (
      self->variant_at != NULL ? chess_pgn_game_get_tag (game, "Variant") : NULL);

  if (!chess_pgn_read_start (game, rules))
    {
      reading->fault =
          game->error->code == CHESS_PGN_ERROR_VARIANT ? self->variant_at : self->fen_at;
      reading->result = find_closing_result (self);
      keep_moves_as_comment (self);
      return;
    }
  reading->has_own_castles = rules == CHESS_PGN_RULES_WILD_CASTLE;
  find_odd_closing (self, reading);
  chess_pgn_read_in_any_letters (game, lexer_at (self, self->moves), reading);
}

ChessPgnGame *
chess_pgn_parse (const ChessPgnText *text)
{
  ChessPgnGame *game = chess_pgn_game_new (NULL);
  Parser self = { .game = game, .text = text };
  ChessPgnReading reading = { .fault = text->start };

  read_tags (&self);
  if (text->too_big)
    game->error = chess_pgn_error_new_limit (CHESS_PGN_LIMIT_BYTES);
  else
    read_body (&self, &reading);
  settle_result (game, reading.result);

  if (game->note != NULL)
    {
      g_autofree char *note = game->note;

      game->note = locate (text, reading.note, note);
    }
  if (game->error != NULL)
    {
      g_autofree char *cause = game->error->message;

      game->error->message = locate (text, reading.fault, cause);
      if (game->error->code == CHESS_PGN_ERROR_LIMIT)
        chess_pgn_game_clear_moves (game);
    }
  return game;
}

ChessPgnGame *
chess_pgn_parse_tags (const ChessPgnText *text)
{
  Parser self = { .game = chess_pgn_game_new (NULL), .text = text };

  read_tags (&self);
  if (!has_result (self.game))
    settle_result (self.game, find_closing_result (&self));
  return self.game;
}
