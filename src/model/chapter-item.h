/* A chapter, as the path shows it to one learner. It is a GListModel of ChessStopItem.
 *
 * Properties; the words are in the language of the moment:
 *   title (string): empty for lessons that come before any chapter. Read-only.
 *   caption (string): its number and how much of it is done. Read-only.
 *   finished (boolean): every stop is passed. Read-only.
 *   expanded (boolean): whether its stops are shown.
 */

#pragma once

#include "model/stop-item.h"

G_BEGIN_DECLS

#define CHESS_TYPE_CHAPTER_ITEM (chess_chapter_item_get_type ())
G_DECLARE_FINAL_TYPE (ChessChapterItem, chess_chapter_item, CHESS, CHAPTER_ITEM, GObject)

/* @chapter has to outlive it. */
ChessChapterItem *chess_chapter_item_new (const ChessCourseChapter *chapter);

/* What it leads up to. */
const ChessStop *chess_chapter_item_get_last_stop (ChessChapterItem *self);

gboolean chess_chapter_item_get_expanded (ChessChapterItem *self);
void chess_chapter_item_set_expanded (ChessChapterItem *self, gboolean expanded);

/* It unfolds when @next, which may be NULL, comes into it, and folds when @next goes on. Meanwhile
 * the learner's own choice stands. */
void
chess_chapter_item_update (ChessChapterItem *self, const ChessTrack *track, const ChessStop *next);

G_END_DECLS
