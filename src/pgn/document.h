/* A game that is being edited, and the place where it is saved. From soon after an edit until it is
 * saved or discarded, a draft of it is kept too.
 *
 * Properties:
 *   modified, saving (boolean): read-only.
 *
 * Signals:
 *   changed: the game has been edited, or an edit undone or redone.
 *   draft-failed: the draft could not be written. It is not said again until one has been.
 */

#pragma once

#include "pgn/glyph.h"
#include "pgn/index.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PGN_DOCUMENT (chess_pgn_document_get_type ())
G_DECLARE_FINAL_TYPE (ChessPgnDocument, chess_pgn_document, CHESS, PGN_DOCUMENT, GObject)

/* Takes @game, which came from @position in @index unless that is NULL. A game from a draft is
 * still unsaved, and has no file. */
ChessPgnDocument *chess_pgn_document_new (ChessPgnGame *game, ChessPgnIndex *index, guint position);

/* Takes @game, whose main line and result are a record that cannot be edited. The owner keeps the
 * notes on it at each "changed", so it is never modified and has no draft. */
ChessPgnDocument *chess_pgn_document_new_for_record (ChessPgnGame *game);
gboolean chess_pgn_document_is_record (ChessPgnDocument *self);

const ChessPgnGame *chess_pgn_document_get_game (ChessPgnDocument *self);

/* The file that holds the game, or NULL. */
GFile *chess_pgn_document_get_file (ChessPgnDocument *self);

/* The node that the legal @moves lead to from @node, with those added that are new. Moves after the
 * end of a finished game become a variation. */
ChessPgnNode *chess_pgn_document_play (ChessPgnDocument *self,
                                       ChessPgnNode *node,
                                       const ChessMove *moves,
                                       int n_moves,
                                       GError **error);

/* Deletes @node and all that follows it. */
gboolean chess_pgn_document_can_delete (ChessPgnDocument *self, const ChessPgnNode *node);
void chess_pgn_document_delete (ChessPgnDocument *self, ChessPgnNode *node);

/* Swaps the variation that holds @node with the line that it leaves, @levels times. As many as the
 * node's depth make it the main line. */
gboolean
chess_pgn_document_can_promote (ChessPgnDocument *self, const ChessPgnNode *node, int levels);
gboolean
chess_pgn_document_promote (ChessPgnDocument *self, ChessPgnNode *node, int levels, GError **error);

/* Each changes one part of the comment after @node, and keeps the rest. Changes of one node's words
 * in a row are undone together. */
void chess_pgn_document_set_words (ChessPgnDocument *self, ChessPgnNode *node, const char *words);
void chess_pgn_document_set_marks (ChessPgnDocument *self, ChessPgnNode *node, const GArray *marks);

/* Gives @node @glyph in place of any other of its kind, or takes it off if it has it. */
void chess_pgn_document_toggle_glyph (ChessPgnDocument *self, ChessPgnNode *node, guint8 glyph);

/* An empty value removes a tag. Those that describe the start are left alone. */
void chess_pgn_document_set_tags (ChessPgnDocument *self, const ChessPgnTag *tags, guint n_tags);

/* Undoing and redoing give the node to show, or NULL if any will do. */
gboolean chess_pgn_document_can_undo (ChessPgnDocument *self);
gboolean chess_pgn_document_can_redo (ChessPgnDocument *self);
ChessPgnNode *chess_pgn_document_undo (ChessPgnDocument *self);
ChessPgnNode *chess_pgn_document_redo (ChessPgnDocument *self);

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
