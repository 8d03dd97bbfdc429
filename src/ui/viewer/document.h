/* A game that is being edited, and the place where it is saved.
 *
 * Signals:
 *   changed (): it was edited, or a save began or ended.
 */

#pragma once

#include "pgn/index.h"

G_BEGIN_DECLS

#define CHESS_TYPE_DOCUMENT (chess_document_get_type ())
G_DECLARE_FINAL_TYPE (ChessDocument, chess_document, CHESS, DOCUMENT, GObject)

/* Takes @game, which came from @position in @index unless that is NULL. */
ChessDocument *chess_document_new (ChessPgnGame *game, ChessPgnIndex *index, guint position);

const ChessPgnGame *chess_document_get_game (ChessDocument *self);

/* The file that holds the game, or NULL. */
GFile *chess_document_get_file (ChessDocument *self);

/* The node that a legal @move leads to from @node, added if it is new. */
ChessPgnNode *
chess_document_play (ChessDocument *self, ChessPgnNode *node, ChessMove move, GError **error);

/* Changes the words of the comment after @node, and keeps its arrows and clock readings. */
void chess_document_set_words (ChessDocument *self, ChessPgnNode *node, const char *words);

gboolean chess_document_is_modified (ChessDocument *self);
gboolean chess_document_is_saving (ChessDocument *self);

/* Stops counting the edits so far as unsaved. */
void chess_document_forget_changes (ChessDocument *self);

/* In the file that it came from, replaces only this game. Any other @file becomes its new home. */
void chess_document_save_async (ChessDocument *self,
                                GFile *file,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean chess_document_save_finish (ChessDocument *self, GAsyncResult *result, GError **error);

/* The last resort when there is no chance to ask: writes the game at once to a new file among the
 * user's data, and returns its path. */
char *chess_document_rescue (ChessDocument *self, GError **error);

G_END_DECLS
