/* A game that is being edited, and the place where it is saved. From soon after an edit until it is
 * saved or discarded, a draft of it is kept too.
 *
 * Properties:
 *   modified, saving (boolean): read-only.
 *
 * Signals:
 *   draft-failed: the draft could not be written. It is not said again until one has been.
 */

#pragma once

#include "pgn/index.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PGN_DOCUMENT (chess_pgn_document_get_type ())
G_DECLARE_FINAL_TYPE (ChessPgnDocument, chess_pgn_document, CHESS, PGN_DOCUMENT, GObject)

/* Takes @game, which came from @position in @index unless that is NULL. A game from a draft is
 * still unsaved, and has no file. */
ChessPgnDocument *chess_pgn_document_new (ChessPgnGame *game, ChessPgnIndex *index, guint position);

const ChessPgnGame *chess_pgn_document_get_game (ChessPgnDocument *self);

/* The file that holds the game, or NULL. */
GFile *chess_pgn_document_get_file (ChessPgnDocument *self);

/* The node that a legal @move leads to from @node, added if it is new. */
ChessPgnNode *chess_pgn_document_play (ChessPgnDocument *self,
                                       ChessPgnNode *node,
                                       ChessMove move,
                                       GError **error);

/* Changes the words of the comment after @node, and keeps its arrows and clock readings. */
void chess_pgn_document_set_words (ChessPgnDocument *self, ChessPgnNode *node, const char *words);

gboolean chess_pgn_document_is_modified (ChessPgnDocument *self);
gboolean chess_pgn_document_is_saving (ChessPgnDocument *self);

/* Stops counting the edits so far as unsaved, and removes the draft. */
void chess_pgn_document_forget_changes (ChessPgnDocument *self);

/* In the file that it came from, replaces only this game. Any other @file becomes its new home. */
void chess_pgn_document_save_async (ChessPgnDocument *self,
                                    GFile *file,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
gboolean
chess_pgn_document_save_finish (ChessPgnDocument *self, GAsyncResult *result, GError **error);

/* Brings the draft of a modified game up to date now. @callback is as for
 * chess_pgn_draft_write_async(). */
void chess_pgn_document_write_draft (ChessPgnDocument *self,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

G_END_DECLS
