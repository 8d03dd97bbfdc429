/* One of the learner's games as a document, whose notes go back to the library by themselves: soon
 * after each edit, and when the notebook is dropped or the model closes. */

#pragma once

#include "model/model.h"
#include "pgn/document.h"

G_BEGIN_DECLS

#define CHESS_TYPE_NOTEBOOK (chess_notebook_get_type ())
G_DECLARE_FINAL_TYPE (ChessNotebook, chess_notebook, CHESS, NOTEBOOK, GObject)

/* A @game that has no move yet, or that is not in the current learner's library, gives a document
 * that can be saved only to a file. */
ChessNotebook *chess_notebook_new (ChessModel *model, ChessGame *game);

ChessPgnDocument *chess_notebook_get_document (ChessNotebook *self);

G_END_DECLS
