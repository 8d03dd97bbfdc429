/* One topic of the rule book. */

#include "book/topic.h"

#include <stdlib.h>

#include "words/fold.h"

static void
block_free (gpointer data)
{
  ChessBlock *block = data;

  g_free (block->text);
  g_free (block->markup);
  g_free (block->term);
  g_free (block->english);
  g_free (block->action);
  g_clear_pointer (&block->diagram, chess_diagram_free);
  g_free (block);
}

ChessTopic *
chess_topic_new (const char *id)
{
  ChessTopic *self = g_new0 (ChessTopic, 1);

  self->id = g_strdup (id);
  self->blocks = g_ptr_array_new_with_free_func (block_free);
  self->related = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
chess_topic_free (ChessTopic *self)
{
  g_free (self->id);
  g_free (self->title);
  g_free (self->chapter);
  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->related);
  g_free (self);
}

ChessBlock *
chess_topic_add_block (ChessTopic *self, ChessBlockKind kind)
{
  ChessBlock *block = g_new0 (ChessBlock, 1);

  block->kind = kind;
  g_ptr_array_add (self->blocks, block);
  return block;
}

static gboolean
is_definition (const ChessBlock *block)
{
  return block->kind == CHESS_BLOCK_TERM && block->action == NULL;
}

static int
compare_terms (const void *a, const void *b)
{
  return chess_fold_compare ((*(ChessBlock *const *) a)->term, (*(ChessBlock *const *) b)->term);
}

void
chess_topic_sort_terms (ChessTopic *self)
{
  gpointer *blocks = self->blocks->pdata;

  for (guint start = 0, end; start < self->blocks->len; start = end + 1)
    {
      for (end = start; end < self->blocks->len && is_definition (blocks[end]);)
        end++;
      qsort (blocks + start, end - start, sizeof *blocks, compare_terms);
    }
}

char *
chess_block_dup_term (const ChessBlock *self)
{
  return self->english ? g_strdup_printf ("%s (%s)", self->term, self->english)
                       : g_strdup (self->term);
}

char *
chess_topic_to_text (const ChessTopic *self)
{
  GString *text = g_string_new (self->title);

  g_string_append_c (text, '\n');
  for (guint i = 0; i < self->blocks->len; i++)
    {
      const ChessBlock *block = self->blocks->pdata[i];

      if (block->kind == CHESS_BLOCK_BULLET)
        g_string_append (text, "• ");
      if (block->kind == CHESS_BLOCK_TERM)
        {
          g_autofree char *term = chess_block_dup_term (block);

          g_string_append_printf (text, "%s: ", term);
        }
      g_string_append_printf (text, "%s\n", block->text);
    }
  return g_string_free (text, FALSE);
}
