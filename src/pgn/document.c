#include "pgn/document.h"

#include "pgn/comment.h"
#include "pgn/draft.h"
#include "pgn/edit.h"
#include "pgn/graft.h"
#include "pgn/writer.h"

/* Milliseconds from an edit to its draft, so that typing does not write one for every key. */
#define DRAFT_DELAY 300

#define NEVER_SAVED G_MAXUINT

struct _ChessPgnDocument
{
  GObject parent_instance;

  ChessPgnGame *game;
  ChessPgnIndex *index;
  guint position;

  /* Set while the game's home is a file of its own. */
  GFile *own_file;
  char *etag;

  ChessPgnNode *end; /* of a game that was over when it was opened, or of a record */
  gboolean is_record;

  GPtrArray *edits;     /* of ChessPgnEdit */
  guint n_done;         /* the rest can be redone */
  ChessPgnNode *worded; /* set while the last edit is of this node's words */

  /* A state of the game is known by the serial of the edit that led to it, or by 0. */
  guint last_serial, saved_state;
  gboolean modified, saving;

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
static guint changed_signal, draft_failed_signal;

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
  g_ptr_array_unref (self->edits);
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

  changed_signal = g_signal_new ("changed", CHESS_TYPE_PGN_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  draft_failed_signal = g_signal_new ("draft-failed", CHESS_TYPE_PGN_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_pgn_document_init (ChessPgnDocument *self)
{
  self->edits = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_pgn_edit_free);
}

ChessPgnDocument *
chess_pgn_document_new (ChessPgnGame *game, ChessPgnIndex *index, guint position)
{
  ChessPgnDocument *self = g_object_new (CHESS_TYPE_PGN_DOCUMENT, NULL);
  GFile *file = index != NULL ? chess_pgn_index_get_file (index) : NULL;

  self->game = game;
  self->position = position;
  if (chess_pgn_game_get_result (game) != CHESS_RESULT_NONE)
    self->end = chess_pgn_game_get_end (game);
  if (file != NULL && chess_pgn_is_draft (file) && chess_pgn_index_get_length (index) == 1)
    {
      self->draft = g_object_ref (file);
      self->saved_state = NEVER_SAVED;
      self->modified = TRUE;
    }
  else if (file != NULL)
    self->index = g_object_ref (index);
  return self;
}

ChessPgnDocument *
chess_pgn_document_new_for_record (ChessPgnGame *game)
{
  ChessPgnDocument *self = chess_pgn_document_new (game, NULL, 0);

  self->end = chess_pgn_game_get_end (game);
  self->is_record = TRUE;
  return self;
}

gboolean
chess_pgn_document_is_record (ChessPgnDocument *self)
{
  return self->is_record;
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

static ChessPgnEdit *
get_last_edit (ChessPgnDocument *self)
{
  return self->edits->pdata[self->n_done - 1];
}

static guint
get_state (ChessPgnDocument *self)
{
  return self->n_done > 0 ? get_last_edit (self)->serial : 0;
}

/* A draft is kept for as long as the game differs from what was saved. */
static void
update_modified (ChessPgnDocument *self)
{
  gboolean modified = !self->is_record && get_state (self) != self->saved_state;

  if (modified && self->draft_id == 0)
    self->draft_id = g_timeout_add_once (DRAFT_DELAY, draft_due_cb, self);
  if (modified == self->modified)
    return;

  self->modified = modified;
  if (!modified)
    {
      g_clear_handle_id (&self->draft_id, g_source_remove);
      if (self->draft != NULL)
        chess_pgn_draft_remove (self->draft);
      g_clear_object (&self->draft);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

static void
report_change (ChessPgnDocument *self, ChessPgnNode *worded)
{
  self->worded = worded;
  update_modified (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes @edit, unless it changed nothing. */
static void
commit (ChessPgnDocument *self, ChessPgnEdit **edit, ChessPgnNode *worded)
{
  if ((*edit)->changes->len == 0)
    return;

  /* The edit before holds the words as they first were, and undoing it takes the latest. */
  if (worded == NULL || worded != self->worded)
    {
      g_ptr_array_set_size (self->edits, (int) self->n_done++);
      g_ptr_array_add (self->edits, g_steal_pointer (edit));
    }
  get_last_edit (self)->serial = ++self->last_serial;
  report_change (self, worded);
}

static void
set_saving (ChessPgnDocument *self, gboolean saving)
{
  self->saving = saving;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SAVING]);
}

ChessPgnNode *
chess_pgn_document_play (
    ChessPgnDocument *self, ChessPgnNode *node, const ChessMove *moves, int n_moves, GError **error)
{
  g_autoptr (ChessPgnEdit) edit = chess_pgn_edit_new (self->game, node);

  for (int i = 0; node != NULL && i < n_moves; i++)
    node = chess_pgn_edit_play (edit, node, moves[i], self->end, error);
  edit->after = node;
  if (node != NULL)
    commit (self, &edit, NULL);
  else
    chess_pgn_edit_undo (edit);
  return node;
}

gboolean
chess_pgn_document_can_delete (ChessPgnDocument *self, const ChessPgnNode *node)
{
  return node->parent != NULL && (!self->is_record || node->depth > 0);
}

void
chess_pgn_document_delete (ChessPgnDocument *self, ChessPgnNode *node)
{
  g_autoptr (ChessPgnEdit) edit = chess_pgn_edit_new (self->game, node);

  g_return_if_fail (chess_pgn_document_can_delete (self, node));

  edit->after = node->parent;
  chess_pgn_edit_remove (edit, node);
  commit (self, &edit, NULL);
}

gboolean
chess_pgn_document_can_promote (ChessPgnDocument *self, const ChessPgnNode *node, int levels)
{
  return levels > 0 && node->depth - levels >= (self->is_record ? 1 : 0);
}

gboolean
chess_pgn_document_promote (ChessPgnDocument *self, ChessPgnNode *node, int levels, GError **error)
{
  g_autoptr (ChessPgnEdit) edit = chess_pgn_edit_new (self->game, node);

  g_return_val_if_fail (chess_pgn_document_can_promote (self, node, levels), FALSE);

  for (; levels > 0; levels--)
    {
      while (node->parent->next == node)
        node = node->parent;
      if (!chess_pgn_edit_raise (edit, node))
        {
          chess_pgn_edit_undo (edit);
          g_propagate_error (error, chess_pgn_error_new_limit (CHESS_PGN_LIMIT_DEPTH));
          return FALSE;
        }
    }
  commit (self, &edit, NULL);
  return TRUE;
}

void
chess_pgn_document_set_words (ChessPgnDocument *self, ChessPgnNode *node, const char *words)
{
  g_autoptr (ChessPgnEdit) edit = chess_pgn_edit_new (self->game, node);
  g_autofree char *comment =
      chess_pgn_comment_replace_words (node->comments[CHESS_PGN_AFTER_MOVE], words);

  chess_pgn_edit_set_comment (edit, node, CHESS_PGN_AFTER_MOVE, comment);
  commit (self, &edit, node);
}

void
chess_pgn_document_set_marks (ChessPgnDocument *self, ChessPgnNode *node, const GArray *marks)
{
  g_autoptr (ChessPgnEdit) edit = chess_pgn_edit_new (self->game, node);
  g_autofree char *comment =
      chess_pgn_comment_replace_marks (node->comments[CHESS_PGN_AFTER_MOVE], marks);

  chess_pgn_edit_set_comment (edit, node, CHESS_PGN_AFTER_MOVE, comment);
  commit (self, &edit, NULL);
}

/* A glyph that judges the move goes first, where it is printed against it. */
void
chess_pgn_document_toggle_glyph (ChessPgnDocument *self, ChessPgnNode *node, guint8 glyph)
{
  g_autoptr (ChessPgnEdit) edit = chess_pgn_edit_new (self->game, node);
  g_autoptr (GString) glyphs = g_string_new (NULL);
  ChessPgnGlyphKind kind = chess_pgn_glyph_get_kind (glyph);
  gboolean is_new = TRUE;

  for (const guint8 *old = node->glyphs; old != NULL && *old != 0; old++)
    if (*old == glyph)
      is_new = FALSE;
    else if (kind == CHESS_PGN_GLYPH_OTHER || chess_pgn_glyph_get_kind (*old) != kind)
      g_string_append_c (glyphs, (char) *old);
  if (is_new)
    g_string_insert_c (glyphs, kind == CHESS_PGN_GLYPH_MOVE ? 0 : -1, (char) glyph);

  chess_pgn_edit_set_glyphs (edit, node, (const guint8 *) glyphs->str);
  commit (self, &edit, NULL);
}

void
chess_pgn_document_set_tags (ChessPgnDocument *self, const ChessPgnTag *tags, guint n_tags)
{
  g_autoptr (ChessPgnEdit) edit = chess_pgn_edit_new (self->game, NULL);

  for (guint i = 0; i < n_tags; i++)
    if (!chess_pgn_tag_describes_play (tags[i].name) ||
        (!self->is_record && g_str_equal (tags[i].name, "Result")))
      chess_pgn_edit_set_tag (edit, tags[i].name, tags[i].value);
  commit (self, &edit, NULL);
}

gboolean
chess_pgn_document_can_undo (ChessPgnDocument *self)
{
  return self->n_done > 0;
}

gboolean
chess_pgn_document_can_redo (ChessPgnDocument *self)
{
  return self->n_done < self->edits->len;
}

ChessPgnNode *
chess_pgn_document_undo (ChessPgnDocument *self)
{
  ChessPgnEdit *edit;

  g_return_val_if_fail (chess_pgn_document_can_undo (self), NULL);

  edit = self->edits->pdata[--self->n_done];
  chess_pgn_edit_undo (edit);
  report_change (self, NULL);
  return edit->before;
}

ChessPgnNode *
chess_pgn_document_redo (ChessPgnDocument *self)
{
  ChessPgnEdit *edit;

  g_return_val_if_fail (chess_pgn_document_can_redo (self), NULL);

  edit = self->edits->pdata[self->n_done++];
  chess_pgn_edit_redo (edit);
  report_change (self, NULL);
  return edit->after;
}

gboolean
chess_pgn_document_is_modified (ChessPgnDocument *self)
{
  return self->modified;
}

gboolean
chess_pgn_document_is_saving (ChessPgnDocument *self)
{
  return self->saving;
}

void
chess_pgn_document_forget_changes (ChessPgnDocument *self)
{
  self->saved_state = get_state (self);
  update_modified (self);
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
      self->saved_state = GPOINTER_TO_UINT (g_task_get_task_data (task));
      update_modified (self);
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
  g_task_set_task_data (task, GUINT_TO_POINTER (get_state (self)), NULL);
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
