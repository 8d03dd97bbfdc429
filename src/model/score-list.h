/* A game's moves as a GListModel of ChessScoreEntry, to be laid out two to a row. When Black moves
 * first, an entry with no move keeps White's place. */

#pragma once

#include <gio/gio.h>

#include "core/history.h"
#include "model/score-entry.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SCORE_LIST (chess_score_list_get_type ())
G_DECLARE_FINAL_TYPE (ChessScoreList, chess_score_list, CHESS, SCORE_LIST, GObject)

ChessScoreList *chess_score_list_new (void);

/* Copies @history, keeping the entries that it shares with the one before. */
void chess_score_list_set_history (ChessScoreList *self, const ChessHistory *history);

/* The number of moves. */
int chess_score_list_get_length (ChessScoreList *self);

/* Where the move played from @ply is in the list. */
guint chess_score_list_get_position (ChessScoreList *self, int ply);

/* Whether pieces are written as pictures. */
void chess_score_list_set_figurines (ChessScoreList *self, gboolean figurines);

/* Writes @glyph, such as "??", after the move played from @ply. @style may be NULL. */
void
chess_score_list_annotate (ChessScoreList *self, int ply, const char *glyph, const char *style);

G_END_DECLS
