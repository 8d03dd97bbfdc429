/* Turns the text of one game into a game. */

#include "pgn/parser.h"

#include <glib/gi18n.h>

#include "pgn/comment.h"
#include "pgn/move.h"
#include "pgn/movetext.h"
#include "words/rules.h"

typedef struct
{
  ChessPgnGame *game;
  const ChessPgnText *text;
  gboolean starved; /* of no interest, as the whole game is in view */
  const char *fen_at, *variant_at;
  const char *tags_end;
  const char *moves; /* the first token that is not a tag */
} Parser;

static ChessPgnLexer
lexer_at (Parser *self, const char *at)
{
  return (ChessPgnLexer){ at, self->text->end, self->text->start, &self->starved };
}

/* The tags that are read as data may come from a word processor, with its spaces and dashes. */
static void
make_plain (GString *value)
{
  const char *at = value->str, *end = at + value->len;
  gsize length = 0;

  while (at < end)
    {
      const char *next = g_utf8_next_char (at);
      char folded[CHESS_PGN_WORD_SIZE];

      if (chess_pgn_fold_word (at, next, folded) == 1)
        value->str[length++] = folded[0];
      else if (chess_pgn_skip_space (&at, end))
        value->str[length++] = ' ';
      else
        while (at < next)
          value->str[length++] = *at++;
      at = next;
    }
  g_string_truncate (value, length);
}

static void
read_tags (Parser *self)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  ChessPgnLexer lexer = lexer_at (self, self->text->start);
  ChessPgnToken token;
  ChessResult result;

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
        {
          self->fen_at = token.start;
          make_plain (value);
        }
      else if (self->variant_at == NULL && g_str_equal (name->str, "Variant"))
        self->variant_at = token.start;
      else if (g_str_equal (name->str, "Result") && chess_pgn_parse_result (value->str, &result))
        g_string_assign (value, chess_result_to_string (result));
      chess_pgn_game_append_tag (self->game, name->str, value->str);
      self->tags_end = token.end;
    }
  self->moves = self->moves != NULL ? self->moves : token.start;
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

static gboolean
read_variant (const char *name, gboolean *chess960)
{
  static const char *const standard[] = { "",          "standard", "normal",       "chess",
                                          "classical", "classic",  "fromposition", "standardchess",
                                          NULL };
  static const char *const shuffled[] = {
    "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "freestyle",
    "wildfr",   NULL
  };
  g_autoptr (GString) key = g_string_new (NULL);

  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_isalnum (g_utf8_get_char (c)))
      g_string_append_c (key, g_ascii_tolower (*c));
  *chess960 = g_strv_contains (shuffled, key->str);
  return *chess960 || g_strv_contains (standard, key->str);
}

/* Returns the place of the fault, if the tags give no position to start from. */
static const char *
read_start (Parser *self)
{
  ChessPgnGame *game = self->game;
  const char *variant = self->variant_at != NULL ? chess_pgn_game_get_tag (game, "Variant") : NULL;
  const char *fen = self->fen_at != NULL ? chess_pgn_game_get_tag (game, "FEN") : "";
  gboolean chess960 = FALSE;
  g_autofree char *words = NULL;
  ChessFenError fault;

  if (variant != NULL && !read_variant (variant, &chess960))
    {
      words = chess_excerpt (variant);
      game->error =
          g_error_new (CHESS_PGN_ERROR, CHESS_PGN_ERROR_VARIANT,
                       /* Translators: a kind of chess with other rules, such as Atomic. */
                       _ ("The variant “%s” is not supported."), words);
      return self->variant_at;
    }

  game->start.setup.chess960 = chess960;
  if (*fen == '\0' || chess_position_parse_fen (&game->start, fen, chess960, &fault))
    return NULL;
  words = chess_describe_fen_error (&fault, fen);
  game->error = g_error_new_literal (CHESS_PGN_ERROR, CHESS_PGN_ERROR_BAD_FEN, words);
  return self->fen_at;
}

static const char *
read_moves_in (Parser *self, const char *alphabet, ChessResult *result)
{
  g_clear_error (&self->game->error);
  chess_pgn_game_clear_moves (self->game);
  return chess_pgn_read_movetext (self->game, lexer_at (self, self->moves), alphabet, result);
}

/* A game has one alphabet, and a game that is legal in English is English. Moves with no letter but
 * R are a French king's only if they all fit, and if a lone one cannot be a slip for a rook's. */
static const char *
read_moves (Parser *self, ChessResult *result)
{
  ChessPgnLexer lexer = lexer_at (self, self->moves);
  const char *fault = chess_pgn_read_movetext (self->game, lexer, CHESS_PGN_ENGLISH, result);
  ChessPgnLetters letters;

  if (fault == NULL || self->game->error->code == CHESS_PGN_ERROR_LIMIT)
    return fault;

  letters = chess_pgn_survey_letters (lexer);
  if (!g_str_equal (letters.alphabet, CHESS_PGN_ENGLISH))
    return read_moves_in (self, letters.alphabet, result);
  if (!letters.only_r || self->game->error->code != CHESS_PGN_ERROR_ILLEGAL_MOVE ||
      letters.n_lettered < (self->game->start.setup.by_role[CHESS_ROOK] ? 2 : 1))
    return fault;
  if (read_moves_in (self, CHESS_PGN_FRENCH, result) == NULL)
    return NULL;
  return read_moves_in (self, CHESS_PGN_ENGLISH, result);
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

ChessPgnGame *
chess_pgn_parse (const ChessPgnText *text)
{
  Parser self = { .game = chess_pgn_game_new (NULL), .text = text };
  ChessResult result = CHESS_RESULT_NONE;
  const char *fault = text->start;

  read_tags (&self);
  if (text->too_big)
    self.game->error = chess_pgn_error_new_limit (CHESS_PGN_LIMIT_BYTES);
  else if ((fault = read_start (&self)) != NULL)
    {
      keep_moves_as_comment (&self);
      result = find_closing_result (&self);
    }
  else
    fault = read_moves (&self, &result);
  settle_result (self.game, result);

  if (fault != NULL)
    {
      g_autoptr (GError) cause = self.game->error;

      if (cause->code == CHESS_PGN_ERROR_LIMIT)
        chess_pgn_game_clear_moves (self.game);
      self.game->error = g_error_new (
          /* Translators: where in a file a fault lies, then a sentence about it. */
          CHESS_PGN_ERROR, cause->code, _ ("Game %u, line %u: %s"), text->number,
          text->line + chess_pgn_count_lines (text->start, fault), cause->message);
    }
  return self.game;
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
