/* What a slide says at this computer, in the current language. */

#pragma once

#include "puzzle/set.h"
#include "room/slide.h"

G_BEGIN_DECLS

/* The lesson or the theme; NULL for a board that has neither. */
const char *chess_slide_get_title (const ChessSlide *slide);

/* The task, or the reason for the answer; NULL if there is none. */
char *chess_slide_dup_caption (const ChessSlide *slide, ChessPuzzleSet *puzzles);

/* The move that leads to @slide from @before, which may be NULL; or else whose turn it is. */
char *chess_slide_dup_news (const ChessSlide *slide, const ChessSetup *before);

G_END_DECLS
