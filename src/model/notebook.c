#include "model/notebook.h"

#include "model/record-pgn.h"
#include "pgn/writer.h"

/* Milliseconds from an edit to its saving, so that typing does not write for every key. */
#define SAVE_DELAY 300

struct _ChessNotebook
{
  GObject parent_instance;

  ChessLibrary *library;
  ChessGame *game;
  ChessPgnDocument *document;
  guint save_id; /* set while an edit is unsaved */
};

G_DEFINE_FINAL_TYPE (ChessNotebook, chess_notebook, G_TYPE_OBJECT)

static void
save (gpointer data)
{
  ChessNotebook *self = data;
  g_autofree char *pgn = NULL;

  if (self->save_id == 0)
    return;

  g_clear_handle_id (&self->save_id, g_source_remove);
  pgn = chess_pgn_write (chess_pgn_document_get_game (self->document));
  chess_library_save_notes (self->library, self->game, pgn);
}

static void
changed_cb (ChessNotebook *self)
{
  if (self->save_id == 0)
    self->save_id = g_timeout_add_once (SAVE_DELAY, save, self);
}

static void
chess_notebook_finalize (GObject *object)
{
  ChessNotebook *self = CHESS_NOTEBOOK (object);

  save (self);
  g_object_unref (self->document);
  g_object_unref (self->game);
  g_object_unref (self->library);

  G_OBJECT_CLASS (chess_notebook_parent_class)->finalize (object);
}

static void
chess_notebook_class_init (ChessNotebookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_notebook_finalize;
}

static void
chess_notebook_init (ChessNotebook *self)
{
}

ChessNotebook *
chess_notebook_new (ChessModel *model, ChessGame *game)
{
  ChessNotebook *self = g_object_new (CHESS_TYPE_NOTEBOOK, NULL);
  const ChessRecord *record = chess_game_get_record (game);
  ChessPgnGame *pgn = chess_record_to_pgn (record, chess_model_get_player_name (model));

  self->library = g_object_ref (chess_learner_get_library (chess_model_get_learner (model)));
  self->game = g_object_ref (game);
  if (chess_history_get_length (record->history) == 0 ||
      chess_library_lookup (self->library, record->id) != game)
    {
      self->document = chess_pgn_document_new (pgn, NULL, 0);
      return self;
    }

  self->document = chess_pgn_document_new_for_record (pgn);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "closing", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  return self;
}

ChessPgnDocument *
chess_notebook_get_document (ChessNotebook *self)
{
  return self->document;
}
