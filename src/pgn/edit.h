/* One step of editing a game: changes that are undone and redone together. Each is made at once.
 * A node that is taken out of the tree lives on in its game, so it can be put back. */

#pragma once

#include "pgn/game.h"

typedef struct
{
  ChessPgnGame *game;
  GArray *changes;
  ChessPgnNode *before, *after; /* the move to show once it is undone, and done; or NULL */
  guint serial;                 /* for its owner */
} ChessPgnEdit;

ChessPgnEdit *chess_pgn_edit_new (ChessPgnGame *game, ChessPgnNode *node);
void chess_pgn_edit_free (ChessPgnEdit *self);

/* The node that @move leads to from @node, added if it is new. Fails only at a limit.
 *
 * Moves after @end, if that is not NULL, are no part of the game. PGN has no variation that starts
 * there, so they follow a copy of @end. */
ChessPgnNode *chess_pgn_edit_play (
    ChessPgnEdit *self, ChessPgnNode *node, ChessMove move, ChessPgnNode *end, GError **error);

/* With all that follows it. */
void chess_pgn_edit_remove (ChessPgnEdit *self, ChessPgnNode *node);

/* Makes @node its parent's main reply. FALSE if the old one's variations then lie too deep, and the
 * edit must be undone. */
gboolean chess_pgn_edit_raise (ChessPgnEdit *self, ChessPgnNode *node);

void chess_pgn_edit_set_comment (ChessPgnEdit *self,
                                 ChessPgnNode *node,
                                 ChessPgnPlace place,
                                 const char *text);

/* @glyphs is as in a node. */
void chess_pgn_edit_set_glyphs (ChessPgnEdit *self, ChessPgnNode *node, const guint8 *glyphs);

/* An empty @value removes the tag. */
void chess_pgn_edit_set_tag (ChessPgnEdit *self, const char *name, const char *value);

/* Each needs the game to be as the other left it. */
void chess_pgn_edit_undo (ChessPgnEdit *self);
void chess_pgn_edit_redo (ChessPgnEdit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPgnEdit, chess_pgn_edit_free)
