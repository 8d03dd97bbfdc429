/* Finds where games begin and end, without playing their moves. */

#include "pgn/splitter.h"

#include "pgn/move.h"

/* This many tokens are enough to tell moves from prose. */
#define SAMPLE_TOKENS 48

#define EVENT_BIT 1U

/* What the start of a line holds. */
typedef struct
{
  int moves, other_words;
  gboolean numbered;      /* it starts with a number */
  const char *first_move; /* its "1." */
  gboolean has_result, before_tag;
  const char *end;
} Line;

/* What a game has shown so far. */
typedef struct
{
  guint roster; /* a bit for each tag of the roster */
  int n_moves, depth;
  gboolean in_moves;
} Progress;

/* Looks at the line that @token starts. @lexer stands just after @token. */
static Line
sample_line (ChessPgnLexer lexer, ChessPgnToken token)
{
  Line line = { .numbered = token.kind == CHESS_PGN_TOKEN_NUMBER };
  int count = 0;

  do
    {
      if (chess_pgn_looks_like_move (&token))
        line.moves++;
      else if (token.kind == CHESS_PGN_TOKEN_WORD)
        line.other_words += !chess_pgn_is_stray_mark (&token);
      else if (token.kind == CHESS_PGN_TOKEN_NUMBER && token.value && line.first_move == NULL)
        line.first_move = token.start;
      line.has_result |= token.kind == CHESS_PGN_TOKEN_RESULT;
      line.end = token.end;
      chess_pgn_lexer_next (&lexer, &token);
      line.before_tag = token.kind == CHESS_PGN_TOKEN_TAG;
    }
  while (token.kind != CHESS_PGN_TOKEN_END && !line.before_tag && token.line_ends == 0 &&
         ++count < SAMPLE_TOKENS);
  return line;
}

/* Where the moves start in a line with no tags above it, or NULL if it is prose. */
static const char *
find_moves (const Line *line, const char *start)
{
  if (line->moves == 0)
    return NULL;
  if (line->other_words == 0)
    return start;
  if (line->before_tag && !line->has_result &&
      (!line->numbered || line->other_words >= line->moves))
    return NULL;
  if (line->first_move != NULL && (line->moves > 1 || (line->numbered && line->other_words == 1)))
    return line->first_move;
  return line->moves > line->other_words ? start : NULL;
}

static guint
roster_bit (const ChessPgnToken *token)
{
  int known = chess_pgn_tag_identify (&token->tag);

  return known >= 0 && known < CHESS_PGN_N_ROSTER_TAGS ? 1U << known : 0;
}

/* A game may have no moves. The next then shows itself by repeating a tag of the roster after a
 * blank line, or by repeating Event and one more. */
static gboolean
tag_starts_game (Progress *game, const ChessPgnLexer *lexer, const ChessPgnToken *token)
{
  guint bit = roster_bit (token);
  gboolean again = (game->roster & bit) && token->line_ends > 1;

  if (!again && (game->roster & bit) == EVENT_BIT)
    {
      ChessPgnLexer ahead = *lexer;
      ChessPgnToken next;

      again = chess_pgn_lexer_next (&ahead, &next) == CHESS_PGN_TOKEN_TAG &&
              (game->roster & roster_bit (&next) & ~EVENT_BIT);
    }
  game->roster |= bit;
  return game->in_moves || again;
}

/* Whether @token starts something new, though the game so far has no result. */
static gboolean
interrupts (Progress *game, const ChessPgnLexer *lexer, const ChessPgnToken *token)
{
  Line line;

  if (token->kind == CHESS_PGN_TOKEN_TAG)
    return tag_starts_game (game, lexer, token);
  if (token->line_ends == 0 || game->depth > 0 || game->n_moves == 0)
    return FALSE;
  if (token->kind == CHESS_PGN_TOKEN_NUMBER)
    return token->value && (game->n_moves > 1 || token->line_ends > 1);
  if (token->kind != CHESS_PGN_TOKEN_WORD || token->line_ends == 1)
    return FALSE;
  line = sample_line (*lexer, *token);
  return line.before_tag && line.moves == 0 && !line.has_result;
}

/* Comments close below a result belong to its game, and so do any at the end of the file. */
static const char *
take_last_comments (ChessPgnLexer *lexer)
{
  const char *close = lexer->at, *last = close;
  ChessPgnToken token;

  while (chess_pgn_lexer_next (lexer, &token) == CHESS_PGN_TOKEN_COMMENT)
    {
      if (close == last && token.line_ends < 2)
        close = token.end;
      last = token.end;
    }
  return token.kind == CHESS_PGN_TOKEN_END ? last : close;
}

/* Inside brackets, a result ends the game only if the bracket was left open. */
static gboolean
ends_game (const Progress *game, ChessPgnLexer lexer)
{
  ChessPgnToken next;

  return game->depth == 0 ||
         (chess_pgn_lexer_next (&lexer, &next) == CHESS_PGN_TOKEN_NUMBER && next.value);
}

static const char *
find_game_end (ChessPgnLexer *lexer)
{
  Progress game = { 0 };
  const char *end = lexer->at;
  ChessPgnToken token;

  while (chess_pgn_lexer_next (lexer, &token) != CHESS_PGN_TOKEN_END &&
         !interrupts (&game, lexer, &token))
    {
      end = token.end;
      if (token.kind == CHESS_PGN_TOKEN_WORD)
        game.n_moves += game.depth == 0;
      else if (token.kind == CHESS_PGN_TOKEN_OPEN)
        game.depth++;
      else if (token.kind == CHESS_PGN_TOKEN_CLOSE)
        game.depth -= game.depth > 0;
      else if (token.kind == CHESS_PGN_TOKEN_RESULT && ends_game (&game, *lexer))
        return take_last_comments (lexer);
      game.in_moves |= token.kind != CHESS_PGN_TOKEN_TAG && token.kind != CHESS_PGN_TOKEN_COMMENT;
      if (token.kind == CHESS_PGN_TOKEN_WORD && game.n_moves > 1)
        chess_pgn_lexer_skip_moves (lexer);
    }
  return end;
}

gboolean
chess_pgn_split (ChessPgnLexer lexer, ChessPgnPiece *piece)
{
  ChessPgnToken token;

  if (chess_pgn_lexer_next (&lexer, &token) == CHESS_PGN_TOKEN_END)
    return FALSE;

  /* Comments in braces go with the game that follows them. */
  *piece = (ChessPgnPiece){ .start = token.start };
  while (token.kind == CHESS_PGN_TOKEN_COMMENT && *token.start == '{')
    chess_pgn_lexer_next (&lexer, &token);

  if (token.kind != CHESS_PGN_TOKEN_TAG)
    {
      Line line = sample_line (lexer, token);
      const char *moves = find_moves (&line, token.start);

      piece->end = line.end;
      if (moves == NULL)
        return TRUE;
      if (moves != token.start)
        piece->start = moves;
    }
  lexer.at = piece->start;
  piece->is_game = TRUE;
  piece->end = find_game_end (&lexer);
  return TRUE;
}
