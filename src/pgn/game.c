/* A recorded game: its tags, and a tree of moves with comments and glyphs. */

#include "core/fen.h"
#include "pgn/comment.h"
#include "pgn/game-private.h"

#define BLOCK_SIZE 128

static ChessPgnNode *
node_at (const ChessPgnGame *self, guint index)
{
  ChessPgnNode *block = g_ptr_array_index (self->blocks, index / BLOCK_SIZE);

  return &block[index % BLOCK_SIZE];
}

static ChessPgnNode *
add_node (ChessPgnGame *self)
{
  if (self->n_nodes % BLOCK_SIZE == 0)
    g_ptr_array_add (self->blocks, g_new0 (ChessPgnNode, BLOCK_SIZE));
  return node_at (self, self->n_nodes++);
}

static void
free_nodes (ChessPgnGame *self)
{
  for (guint i = 0; i < self->n_nodes; i++)
    {
      ChessPgnNode *node = node_at (self, i);

      for (int place = 0; place < CHESS_PGN_N_PLACES; place++)
        g_clear_pointer (&node->comments[place], g_free);
      g_clear_pointer (&node->glyphs, g_free);
    }
  g_ptr_array_set_size (self->blocks, 0);
  self->n_nodes = 0;
}

static void
set_start (ChessPgnGame *self, const ChessPosition *start)
{
  char fen[CHESS_FEN_SIZE], standard[CHESS_FEN_SIZE];

  chess_setup_write_fen (&self->start.setup, standard);
  chess_setup_write_fen (&start->setup, fen);
  self->start = *start;
  if (start->setup.chess960)
    chess_pgn_game_append_tag (self, "Variant", "Chess960");
  if (start->setup.chess960 || !g_str_equal (fen, standard))
    {
      chess_pgn_game_append_tag (self, "SetUp", "1");
      chess_pgn_game_append_tag (self, "FEN", fen);
    }
}

ChessPgnGame *
chess_pgn_game_new (const ChessPosition *start)
{
  ChessPgnGame *self = g_new0 (ChessPgnGame, 1);

  self->tags = g_array_sized_new (FALSE, FALSE, sizeof (ChessPgnTag), 16);
  self->strings = g_string_chunk_new (512);
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  add_node (self);
  chess_position_init_standard (&self->start);
  if (start != NULL)
    set_start (self, start);
  return self;
}

ChessPgnGame *
chess_pgn_game_new_from_history (const ChessHistory *history)
{
  ChessPgnGame *self = chess_pgn_game_new (chess_history_get_position (history, 0));
  ChessPgnNode *node = chess_pgn_game_get_root (self);

  for (int ply = 0; node != NULL && ply < chess_history_get_length (history); ply++)
    node =
        chess_pgn_game_add_move (self, node, chess_history_get_move (history, ply), &self->error);
  chess_pgn_game_append_tag (self, "Result",
                             chess_result_to_string (chess_history_get_outcome (history).result));
  return self;
}

void
chess_pgn_game_free (ChessPgnGame *self)
{
  free_nodes (self);
  g_ptr_array_unref (self->blocks);
  g_array_unref (self->tags);
  g_string_chunk_free (self->strings);
  g_clear_error (&self->error);
  g_free (self->note);
  g_free (self);
}

void
chess_pgn_game_clear_moves (ChessPgnGame *self)
{
  free_nodes (self);
  add_node (self);
}

static ChessPgnTag *
find_tag (const ChessPgnGame *self, const char *name)
{
  for (guint i = 0; i < self->tags->len; i++)
    {
      ChessPgnTag *tag = &g_array_index (self->tags, ChessPgnTag, i);

      if (g_ascii_strcasecmp (tag->name, name) == 0)
        return tag;
    }
  return NULL;
}

const char *
chess_pgn_game_get_tag (const ChessPgnGame *self, const char *name)
{
  const ChessPgnTag *tag = find_tag (self, name);

  return tag != NULL ? tag->value : NULL;
}

const char *
chess_pgn_game_get_known_tag (const ChessPgnGame *self, const char *name)
{
  const char *value = chess_pgn_game_get_tag (self, name);

  return value != NULL && value[strspn (value, "?.- ")] != '\0' ? value : NULL;
}

void
chess_pgn_game_append_tag (ChessPgnGame *self, const char *name, const char *value)
{
  ChessPgnTag tag = { g_string_chunk_insert (self->strings, name),
                      g_string_chunk_insert (self->strings, value) };

  g_array_append_val (self->tags, tag);
}

void
chess_pgn_game_set_tag (ChessPgnGame *self, const char *name, const char *value)
{
  ChessPgnTag *tag = find_tag (self, name);
  g_autofree char *valid = g_utf8_make_valid (value, -1);

  if (tag != NULL)
    tag->value = g_string_chunk_insert (self->strings, valid);
  else
    chess_pgn_game_append_tag (self, name, valid);
}

const ChessPgnTag *
chess_pgn_game_get_tags (const ChessPgnGame *self, guint *n_tags)
{
  *n_tags = self->tags->len;
  return &g_array_index (self->tags, ChessPgnTag, 0);
}

ChessResult
chess_pgn_game_get_result (const ChessPgnGame *self)
{
  const char *value = chess_pgn_game_get_tag (self, "Result");

  return value != NULL ? chess_result_from_string (value) : CHESS_RESULT_NONE;
}

gboolean
chess_pgn_game_is_running_online (const ChessPgnGame *self)
{
  const char *site = chess_pgn_game_get_tag (self, "Site");

  return site != NULL && strstr (site, "lichess.org") != NULL && strstr (site, "/study/") == NULL &&
         g_strcmp0 (chess_pgn_game_get_tag (self, "Result"), "*") == 0;
}

const GError *
chess_pgn_game_get_error (const ChessPgnGame *self)
{
  return self->error;
}

gboolean
chess_pgn_game_has_board (const ChessPgnGame *self)
{
  return self->error == NULL || (self->error->code != CHESS_PGN_ERROR_BAD_FEN &&
                                 self->error->code != CHESS_PGN_ERROR_VARIANT &&
                                 self->error->code != CHESS_PGN_ERROR_LIMIT);
}

const char *
chess_pgn_game_get_note (const ChessPgnGame *self)
{
  return self->note;
}

const ChessAlphabet *
chess_pgn_game_get_alphabet (const ChessPgnGame *self)
{
  return self->alphabet;
}

gboolean
chess_pgn_game_is_doubtful (const ChessPgnGame *self)
{
  return self->note != NULL || self->error != NULL;
}

gboolean
chess_pgn_game_has_kings (const ChessPgnGame *self)
{
  return chess_bitboard_count (self->start.setup.by_role[CHESS_KING]) == CHESS_N_COLORS;
}

ChessPgnNode *
chess_pgn_game_get_root (const ChessPgnGame *self)
{
  return node_at (self, 0);
}

ChessPgnNode *
chess_pgn_game_get_end (const ChessPgnGame *self)
{
  ChessPgnNode *node = chess_pgn_game_get_root (self);

  while (node->next != NULL)
    node = node->next;
  return node;
}

void
chess_pgn_play (ChessPosition *position, ChessMove move)
{
  if (move == CHESS_PGN_NULL_MOVE)
    chess_setup_pass (&position->setup);
  else
    chess_position_play (position, move);
}

static ChessMove *
dup_path (const ChessPgnNode *end)
{
  ChessMove *moves = g_new0 (ChessMove, end->ply);

  for (const ChessPgnNode *node = end; node->ply > 0; node = node->parent)
    moves[node->ply - 1] = node->move;
  return moves;
}

ChessPosition
chess_pgn_game_get_position (const ChessPgnGame *self, const ChessPgnNode *node)
{
  ChessMove *moves = dup_path (node);
  ChessPosition position = self->start;

  for (int ply = 0; ply < node->ply; ply++)
    chess_pgn_play (&position, moves[ply]);
  g_free (moves);
  return position;
}

ChessHistory *
chess_pgn_game_dup_history (const ChessPgnGame *self, const ChessPgnNode *node)
{
  const ChessPgnNode *end = node != NULL ? node : chess_pgn_game_get_end (self);
  ChessMove *moves = dup_path (end);
  ChessHistory *history = chess_history_new (&self->start);

  for (int ply = 0; ply < end->ply && moves[ply] != CHESS_PGN_NULL_MOVE; ply++)
    chess_history_push (history, moves[ply]);
  g_free (moves);
  return history;
}

ChessPgnNode *
chess_pgn_game_add_move (ChessPgnGame *self, ChessPgnNode *parent, ChessMove move, GError **error)
{
  int depth = parent->depth + (parent->next != NULL);
  ChessPgnNode *node;

  if (parent->ply == CHESS_PGN_MAX_PLIES || depth > CHESS_PGN_MAX_DEPTH ||
      self->n_nodes > CHESS_PGN_MAX_MOVES)
    {
      ChessPgnLimit limit = parent->ply == CHESS_PGN_MAX_PLIES ? CHESS_PGN_LIMIT_PLIES
                            : depth > CHESS_PGN_MAX_DEPTH      ? CHESS_PGN_LIMIT_DEPTH
                                                               : CHESS_PGN_LIMIT_MOVES;

      g_propagate_error (error, chess_pgn_error_new_limit (limit));
      return NULL;
    }

  node = add_node (self);
  node->parent = parent;
  node->move = move;
  node->ply = parent->ply + 1;
  node->depth = depth;
  if (parent->next == NULL)
    parent->next = node;
  else
    parent->last_reply->alternative = node;
  parent->last_reply = node;
  return node;
}

ChessPgnNode *
chess_pgn_node_find_reply (const ChessPgnNode *self, ChessMove move)
{
  ChessPgnNode *reply = self->next;

  while (reply != NULL && reply->move != move)
    reply = reply->alternative;
  return reply;
}

void
chess_pgn_node_set_comment (ChessPgnNode *self, ChessPgnPlace place, const char *text)
{
  GString *comment = g_string_new (NULL);

  if (text != NULL)
    chess_pgn_comment_append (comment, text, strlen (text));
  g_free (self->comments[place]);
  self->comments[place] = g_string_free (comment, comment->len == 0);
}

void
chess_pgn_node_add_glyph (ChessPgnNode *self, guint8 glyph)
{
  gsize count = self->glyphs != NULL ? strlen ((const char *) self->glyphs) : 0;

  if (glyph == 0 || (count > 0 && memchr (self->glyphs, glyph, count) != NULL))
    return;
  self->glyphs = g_renew (guint8, self->glyphs, count + 2);
  self->glyphs[count] = glyph;
  self->glyphs[count + 1] = 0;
}

/* Recurses once for each level of variation, so at most CHESS_PGN_MAX_DEPTH times. */
static void
walk_line (ChessPgnNode *node,
           ChessPosition position,
           const ChessPgnVisitor *visitor,
           gpointer data)
{
  for (; node != NULL; node = node->next)
    {
      ChessPgnNode *other = node->parent->next == node ? node->alternative : NULL;

      visitor->move (node, &position.setup, data);
      for (; other != NULL; other = other->alternative)
        {
          visitor->begin_variation (other, data);
          walk_line (other, position, visitor, data);
          visitor->end_variation (other, data);
        }
      chess_pgn_play (&position, node->move);
    }
}

void
chess_pgn_game_walk (const ChessPgnGame *self, const ChessPgnVisitor *visitor, gpointer data)
{
  walk_line (chess_pgn_game_get_root (self)->next, self->start, visitor, data);
}
