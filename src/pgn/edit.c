#include "pgn/edit.h"

#include "pgn/comment.h"
#include "pgn/game-private.h"

/* The value that a part of the game does not have now. Swapping the two undoes it, or redoes it. */
typedef struct
{
  ChessPgnNode *node;
  GPtrArray *replies; /* the node's, in their order; or else */
  gpointer *field;    /* a comment, the glyphs or the tags */
  gpointer value;
  GDestroyNotify free_value;
} Change;

static void
change_clear (gpointer data)
{
  Change *change = data;

  g_clear_pointer (&change->replies, g_ptr_array_unref);
  if (change->value != NULL)
    change->free_value (change->value);
}

ChessPgnEdit *
chess_pgn_edit_new (ChessPgnGame *game, ChessPgnNode *node)
{
  ChessPgnEdit *self = g_new0 (ChessPgnEdit, 1);

  *self = (ChessPgnEdit){ game, g_array_new (FALSE, FALSE, sizeof (Change)), node, node };
  g_array_set_clear_func (self->changes, change_clear);
  return self;
}

void
chess_pgn_edit_free (ChessPgnEdit *self)
{
  g_array_unref (self->changes);
  g_free (self);
}

static GPtrArray *
list_replies (const ChessPgnNode *node)
{
  GPtrArray *replies = g_ptr_array_new ();

  for (ChessPgnNode *reply = node->next; reply != NULL; reply = reply->alternative)
    g_ptr_array_add (replies, reply);
  return replies;
}

/* Gives all that follows @node its depth, and returns the greatest. */
static int
measure_depths (ChessPgnNode *node)
{
  int deepest = node->depth;

  for (; node->next != NULL; node = node->next)
    {
      node->next->depth = node->depth;
      for (ChessPgnNode *other = node->next->alternative; other != NULL; other = other->alternative)
        {
          int depth;

          other->depth = node->depth + 1;
          depth = measure_depths (other);
          deepest = MAX (deepest, depth);
        }
    }
  return deepest;
}

static int
link_replies (ChessPgnNode *node, const GPtrArray *replies)
{
  ChessPgnNode **link = &node->next;

  node->last_reply = NULL;
  for (guint i = 0; i < replies->len; i++)
    {
      *link = node->last_reply = replies->pdata[i];
      link = &node->last_reply->alternative;
    }
  *link = NULL;
  return measure_depths (node);
}

static void
swap (Change *change)
{
  if (change->field != NULL)
    {
      gpointer value = *change->field;

      *change->field = change->value;
      change->value = value;
    }
  else
    {
      g_autoptr (GPtrArray) replies = change->replies;

      change->replies = list_replies (change->node);
      link_replies (change->node, replies);
    }
}

/* These two come before the change. Takes @old, which is the caller's copy of @field. */
static void
remember_field (ChessPgnEdit *self, gpointer field, gpointer old, GDestroyNotify free_old)
{
  Change change = { .field = field, .value = old, .free_value = free_old };

  g_array_append_val (self->changes, change);
}

static void
remember_replies (ChessPgnEdit *self, ChessPgnNode *node)
{
  Change change = { node, list_replies (node) };

  g_array_append_val (self->changes, change);
}

/* The reply with @move from @first on, or else a new one. */
static ChessPgnNode *
ensure_reply (
    ChessPgnEdit *self, ChessPgnNode *node, ChessPgnNode *first, ChessMove move, GError **error)
{
  for (ChessPgnNode *reply = first; reply != NULL; reply = reply->alternative)
    if (reply->move == move)
      return reply;

  remember_replies (self, node);
  return chess_pgn_game_add_move (self->game, node, move, error);
}

ChessPgnNode *
chess_pgn_edit_play (
    ChessPgnEdit *self, ChessPgnNode *node, ChessMove move, ChessPgnNode *end, GError **error)
{
  if (node == end && node->parent != NULL && node->depth == 0 && node->next == NULL)
    node = ensure_reply (self, end->parent, end->alternative, end->move, error);
  return node != NULL ? ensure_reply (self, node, node->next, move, error) : NULL;
}

/* Only a variation has a place for comments before and after it. */
static void
gather_comments (ChessPgnEdit *self, ChessPgnNode *node)
{
  g_autofree char *start = chess_pgn_comment_merge (node->comments[CHESS_PGN_BEFORE_VARIATION],
                                                    node->comments[CHESS_PGN_AFTER_MOVE]);
  g_autofree char *all = chess_pgn_comment_merge (start, node->comments[CHESS_PGN_AFTER_VARIATION]);

  if (node->comments[CHESS_PGN_BEFORE_VARIATION] == NULL &&
      node->comments[CHESS_PGN_AFTER_VARIATION] == NULL)
    return;

  chess_pgn_edit_set_comment (self, node, CHESS_PGN_AFTER_MOVE, all);
  chess_pgn_edit_set_comment (self, node, CHESS_PGN_BEFORE_VARIATION, NULL);
  chess_pgn_edit_set_comment (self, node, CHESS_PGN_AFTER_VARIATION, NULL);
}

static gboolean
set_replies (ChessPgnEdit *self, ChessPgnNode *node, const GPtrArray *replies)
{
  if (replies->len > 0)
    gather_comments (self, replies->pdata[0]);
  remember_replies (self, node);
  return link_replies (node, replies) <= CHESS_PGN_MAX_DEPTH;
}

void
chess_pgn_edit_remove (ChessPgnEdit *self, ChessPgnNode *node)
{
  g_autoptr (GPtrArray) replies = list_replies (node->parent);

  g_ptr_array_remove (replies, node);
  set_replies (self, node->parent, replies);
}

gboolean
chess_pgn_edit_raise (ChessPgnEdit *self, ChessPgnNode *node)
{
  g_autoptr (GPtrArray) replies = list_replies (node->parent);

  g_ptr_array_remove (replies, node);
  g_ptr_array_insert (replies, 0, node);
  return set_replies (self, node->parent, replies);
}

void
chess_pgn_edit_set_comment (ChessPgnEdit *self,
                            ChessPgnNode *node,
                            ChessPgnPlace place,
                            const char *text)
{
  if (g_strcmp0 (node->comments[place], text != NULL && *text != '\0' ? text : NULL) == 0)
    return;

  remember_field (self, &node->comments[place], g_strdup (node->comments[place]), g_free);
  chess_pgn_node_set_comment (node, place, text);
}

void
chess_pgn_edit_set_glyphs (ChessPgnEdit *self, ChessPgnNode *node, const guint8 *glyphs)
{
  remember_field (self, &node->glyphs, g_steal_pointer (&node->glyphs), g_free);
  for (; *glyphs != 0; glyphs++)
    chess_pgn_node_add_glyph (node, *glyphs);
}

void
chess_pgn_edit_set_tag (ChessPgnEdit *self, const char *name, const char *value)
{
  const char *old = chess_pgn_game_get_known_tag (self->game, name);
  GArray *tags = self->game->tags;

  if (g_str_equal (old != NULL ? old : "", value))
    return;

  remember_field (self, &self->game->tags, g_array_copy (tags), (GDestroyNotify) g_array_unref);
  if (*value != '\0')
    chess_pgn_game_set_tag (self->game, name, value);
  for (guint i = tags->len; *value == '\0' && i-- > 0;)
    if (g_ascii_strcasecmp (g_array_index (tags, ChessPgnTag, i).name, name) == 0)
      g_array_remove_index (tags, i);
}

void
chess_pgn_edit_undo (ChessPgnEdit *self)
{
  for (guint i = self->changes->len; i-- > 0;)
    swap (&g_array_index (self->changes, Change, i));
}

void
chess_pgn_edit_redo (ChessPgnEdit *self)
{
  for (guint i = 0; i < self->changes->len; i++)
    swap (&g_array_index (self->changes, Change, i));
}
