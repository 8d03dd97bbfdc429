#include "pgn/document.h"

#include "pgn/comment.h"
#include "pgn/draft.h"
#include "pgn/writer.h"

/* Milliseconds from an edit to its draft, so that typing does not write one for every key. */
#define DRAFT_DELAY 300

struct _ChessPgnDocument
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

  GFile *draft;
  guint draft_id; /* set while the draft lacks an edit */
  gboolean draft_failed;
};

G_DEFINE_FINAL_TYPE (ChessPgnDocument, chess_pgn_document, G_TYPE_OBJECT)

enum
{
  PROP_MODIFIED = 1,
  PROP_SAVING,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint draft_failed_signal;

static void
chess_pgn_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessPgnDocument *self = CHESS_PGN_DOCUMENT (object);

  switch (id)
    {
    case PROP_MODIFIED:
      g_value_set_boolean (value, chess_pgn_document_is_modified (self));
      break;
    case PROP_SAVING:
      g_value_set_boolean (value, self->saving);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_pgn_document_finalize (GObject *object)
{
  ChessPgnDocument *self = CHESS_PGN_DOCUMENT (object);

  if (self->draft_id != 0)
    chess_pgn_document_write_draft (self, NULL, NULL);
  g_clear_object (&self->draft);
  chess_pgn_game_free (self->game);
  g_clear_object (&self->index);
  g_clear_object (&self->own_file);
  g_free (self->etag);

  G_OBJECT_CLASS (chess_pgn_document_parent_class)->finalize (object);
}

static void
chess_pgn_document_class_init (ChessPgnDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_pgn_document_get_property;
  object_class->finalize = chess_pgn_document_finalize;

  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_SAVING] = g_param_spec_boolean ("saving", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  draft_failed_signal = g_signal_new ("draft-failed", CHESS_TYPE_PGN_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_pgn_document_init (ChessPgnDocument *self)
{
}

ChessPgnDocument *
chess_pgn_document_new (ChessPgnGame *game, ChessPgnIndex *index, guint position)
{
  ChessPgnDocument *self = g_object_new (CHESS_TYPE_PGN_DOCUMENT, NULL);
  GFile *file = index != NULL ? chess_pgn_index_get_file (index) : NULL;

  self->game = game;
  self->position = position;
  if (file != NULL && chess_pgn_is_draft (file) && chess_pgn_index_get_length (index) == 1)
    {
      self->draft = g_object_ref (file);
      self->n_edits = 1;
    }
  else if (file != NULL)
    self->index = g_object_ref (index);
  return self;
}

const ChessPgnGame *
chess_pgn_document_get_game (ChessPgnDocument *self)
{
  return self->game;
}

GFile *
chess_pgn_document_get_file (ChessPgnDocument *self)
{
  if (self->own_file != NULL || self->index == NULL)
    return self->own_file;
  return chess_pgn_index_get_file (self->index);
}

static void
draft_written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessPgnDocument) self = data;
  g_autoptr (GFile) draft = chess_pgn_draft_write_finish (result, NULL);
  gboolean was_told = self->draft_failed;

  self->draft_failed = draft == NULL && chess_pgn_document_is_modified (self);
  if (self->draft_failed && !was_told)
    g_signal_emit (self, draft_failed_signal, 0);
}

static void
draft_due_cb (gpointer data)
{
  ChessPgnDocument *self = data;

  self->draft_id = 0;
  chess_pgn_document_write_draft (self, draft_written_cb, g_object_ref (self));
}

static void
note_edit (ChessPgnDocument *self)
{
  if (self->draft_id == 0)
    self->draft_id = g_timeout_add_once (DRAFT_DELAY, draft_due_cb, self);
  if (self->n_edits++ == self->n_saved_edits)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

/* The first @n_edits are safe now, or unwanted. */
static void
settle_edits (ChessPgnDocument *self, guint n_edits)
{
  if (n_edits <= self->n_saved_edits)
    return;

  self->n_saved_edits = n_edits;
  if (chess_pgn_document_is_modified (self))
    return;

  g_clear_handle_id (&self->draft_id, g_source_remove);
  if (self->draft != NULL)
    chess_pgn_draft_remove (self->draft);
  g_clear_object (&self->draft);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

static void
set_saving (ChessPgnDocument *self, gboolean saving)
{
  self->saving = saving;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SAVING]);
}

/* Moves tried after the end of a finished game are no part of it. PGN has no variation that starts
 * there, so they follow a copy of the last move. */
static ChessPgnNode *
find_branch_point (ChessPgnDocument *self, ChessPgnNode *node, GError **error)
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
chess_pgn_document_play (ChessPgnDocument *self, ChessPgnNode *node, ChessMove move, GError **error)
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
chess_pgn_document_set_words (ChessPgnDocument *self, ChessPgnNode *node, const char *words)
{
  g_autofree char *comment =
      chess_pgn_comment_replace_words (node->comments[CHESS_PGN_AFTER_MOVE], words);

  chess_pgn_node_set_comment (node, CHESS_PGN_AFTER_MOVE, comment);
  note_edit (self);
}

gboolean
chess_pgn_document_is_modified (ChessPgnDocument *self)
{
  return self->n_edits != self->n_saved_edits;
}

gboolean
chess_pgn_document_is_saving (ChessPgnDocument *self)
{
  return self->saving;
}

void
chess_pgn_document_forget_changes (ChessPgnDocument *self)
{
  settle_edits (self, self->n_edits);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  ChessPgnDocument *self = g_task_get_source_object (task);
  GFile *own_file = G_IS_FILE (source) ? G_FILE (source) : NULL;
  GError *error = NULL;
  char *etag = NULL;

  if (own_file != NULL ? g_file_replace_contents_finish (own_file, result, &etag, &error)
                       : chess_pgn_index_save_finish (self->index, result, &error))
    {
      g_set_object (&self->own_file, own_file);
      g_free (self->etag);
      self->etag = etag;
      /* A draft that the user has saved over is a draft no more. */
      if (own_file != NULL && self->draft != NULL && g_file_equal (own_file, self->draft))
        g_clear_object (&self->draft);
      settle_edits (self, GPOINTER_TO_UINT (g_task_get_task_data (task)));
    }
  set_saving (self, FALSE);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
chess_pgn_document_save_async (ChessPgnDocument *self,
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
  set_saving (self, TRUE);
}

gboolean
chess_pgn_document_save_finish (ChessPgnDocument *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
chess_pgn_document_write_draft (ChessPgnDocument *self,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_return_if_fail (chess_pgn_document_is_modified (self));

  g_clear_handle_id (&self->draft_id, g_source_remove);
  if (self->draft == NULL)
    self->draft = chess_pgn_draft_new ();
  chess_pgn_draft_write_async (self->draft, chess_pgn_write (self->game), callback, user_data);
}
