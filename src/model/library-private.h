/* What the model and a learner do with a library. */

#pragma once

#include "model/library.h"

G_BEGIN_DECLS

ChessLibrary *chess_library_new (ChessStore *store, const ChessProfile *learner);

/* Copies who @learner is. NULL, for one who is deleted, stops all saving. */
void chess_library_set_learner (ChessLibrary *self, const ChessProfile *learner);

/* Reads again the results, and the list if it was loaded. */
void chess_library_refresh (ChessLibrary *self);

/* Saves live @game now, which makes it the one to come back at the next start. */
void chess_library_save (ChessLibrary *self, ChessGame *game);

/* Stops saving @game and handing it out, so that its id is next read from the store. */
void chess_library_release (ChessLibrary *self, ChessGame *game);

G_END_DECLS
