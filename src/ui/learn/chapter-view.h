/* A chapter on the path: a banner that folds and unfolds its trail, which is built when wanted. */

#pragma once

#include <adwaita.h>

#include "model/chapter-item.h"

G_BEGIN_DECLS

#define CHESS_TYPE_CHAPTER_VIEW (chess_chapter_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessChapterView, chess_chapter_view, CHESS, CHAPTER_VIEW, GtkBox)

GtkWidget *chess_chapter_view_new (ChessChapterItem *item);

/* Unfolds it. Lends the button of the next stop, or NULL if that is not in this chapter. */
GtkWidget *chess_chapter_view_reveal_current (ChessChapterView *self);

G_END_DECLS
