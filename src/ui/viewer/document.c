/* A game that is being edited, and the place where it is saved. */

#include "ui/viewer/document.h"

#include "pgn/comment.h"
#include "pgn/writer.h"

struct _ChessDocument
{
  GObject parent_instance;

  ChessPgnGame *game;
  ChessPgnIndex *index;
  guint position;

  /* Set while the game's home is a file of its own. */
  GFile *own_file;
  char *etag;

  guint n_edits, n_saved_edits;
  gboolean saving;
};

G_DEFINE_FINAL_TYPE (ChessDocument, chess_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
chess_document_finalize (GObject *object)
{
  ChessDocument *self = CHESS_DOCUMENT (object);

  chess_pgn_game_free (self->game);
  g_clear_object (&self->index);
  g_clear_object (&self->own_file);
  g_free (self->etag);

  G_OBJECT_CLASS (chess_document_parent_class)->finalize (object);
}

static void
chess_document_class_init (ChessDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_document_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chess_document_init (ChessDocument *self)
{
}

ChessDocument *
chess_document_new (ChessPgnGame *game, ChessPgnIndex *index, guint position)
{
  ChessDocument *self = g_object_new (CHESS_TYPE_DOCUMENT, NULL);

  self->game = game;
  self->position = position;
  if (index != NULL && chess_pgn_index_get_file (index) != NULL)
    self->index = g_object_ref (index);
  return self;
}

const ChessPgnGame *
chess_document_get_game (ChessDocument *self)
{
  return self->game;
}

GFile *
chess_document_get_file (ChessDocument *self)
{
  if (self->own_file != NULL || self->index == NULL)
    return self->own_file;
  return chess_pgn_index_get_file (self->index);
}

static void
note_edit (ChessDocument *self)
{
  self->n_edits++;
  g_signal_emit (self, changed_signal, 0);
}

/* Moves tried after the end of a finished game are no part of it. PGN has no variation that starts
 * there, so they follow a copy of the last move. */
static ChessPgnNode *
find_branch_point (ChessDocument *self, ChessPgnNode *node, GError **error)
{
  if (node->depth > 0 || node->next != NULL || node->parent == NULL ||
      chess_pgn_game_get_result (self->game) == CHESS_RESULT_NONE)
    return node;
  for (ChessPgnNode *copy = node->alternative; copy != NULL; copy = copy->alternative)
    if (copy->move == node->move)
      return copy;
  return chess_pgn_game_add_move (self->game, node->parent, node->move, error);
}

ChessPgnNode *
chess_document_play (ChessDocument *self, ChessPgnNode *node, ChessMove move, GError **error)
{
  ChessPgnNode *parent = find_branch_point (self, node, error);
  ChessPgnNode *reply = parent != NULL ? chess_pgn_node_find_reply (parent, move) : NULL;

  if (parent == NULL || reply != NULL)
    return reply;
  reply = chess_pgn_game_add_move (self->game, parent, move, error);
  if (reply != NULL)
    note_edit (self);
  return reply;
}

void
chess_document_set_words (ChessDocument *self, ChessPgnNode *node, const char *words)
{
  g_autofree char *comment =
      chess_pgn_comment_replace_words (node->comments[CHESS_PGN_AFTER_MOVE], words);

  chess_pgn_node_set_comment (node, CHESS_PGN_AFTER_MOVE, comment);
  note_edit (self);
}

gboolean
chess_document_is_modified (ChessDocument *self)
{
  return self->n_edits != self->n_saved_edits;
}

gboolean
chess_document_is_saving (ChessDocument *self)
{
  return self->saving;
}

void
chess_document_forget_changes (ChessDocument *self)
{
  self->n_saved_edits = self->n_edits;
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  ChessDocument *self = g_task_get_source_object (task);
  GFile *own_file = G_IS_FILE (source) ? G_FILE (source) : NULL;
  GError *error = NULL;
  char *etag = NULL;

  if (own_file != NULL ? g_file_replace_contents_finish (own_file, result, &etag, &error)
                       : chess_pgn_index_save_finish (self->index, result, &error))
    {
      g_set_object (&self->own_file, own_file);
      g_free (self->etag);
      self->etag = etag;
      self->n_saved_edits = GPOINTER_TO_UINT (g_task_get_task_data (task));
    }
  self->saving = FALSE;
  g_signal_emit (self, changed_signal, 0);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
chess_document_save_async (ChessDocument *self,
                           GFile *file,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  GTask *task;

  g_return_if_fail (!self->saving);

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_task_data (task, GUINT_TO_POINTER (self->n_edits), NULL);
  if (self->index != NULL && g_file_equal (file, chess_pgn_index_get_file (self->index)))
    chess_pgn_index_save_async (self->index, self->position, self->game, saved_cb, task);
  else
    {
      char *text = chess_pgn_write (self->game);
      g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
      gboolean again = self->own_file != NULL && g_file_equal (file, self->own_file);

      g_file_replace_contents_bytes_async (file, bytes, again ? self->etag : NULL, FALSE,
                                           G_FILE_CREATE_NONE, NULL, saved_cb, task);
    }
  self->saving = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
chess_document_save_finish (ChessDocument *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

char *
chess_document_rescue (ChessDocument *self, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F-%H%M%S-%f.pgn");
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "ficheall", "unsaved", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = chess_pgn_write (self->game);

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents (path, text, -1, error))
    return NULL;
  chess_document_forget_changes (self);
  return g_steal_pointer (&path);
}
