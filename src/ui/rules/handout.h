/* Pages to hand out, each in the language of whoever gets it. Main thread only. */

#pragma once

#include "model/dossier.h"
#include "ui/rules/paper.h"
#include "ui/rules/print.h"

G_BEGIN_DECLS

typedef struct _ChessHandout ChessHandout;

/* Draws page number @page of @data, for @name, with gettext in that page's language. */
typedef void (*ChessPageFunc) (const ChessPaper *paper, gpointer data, int page, const char *name);

ChessHandout *chess_handout_new (const char *title);

/* The pages that are added from now on are for @name, which may be NULL. An empty or unknown
 * @language is the program's. */
void chess_handout_address (ChessHandout *self, const char *name, const char *language);

/* Takes @data. */
void chess_handout_add_pages (
    ChessHandout *self, int count, ChessPageFunc draw, gpointer data, GDestroyNotify free_data);

/* The rules of the game on one page. */
void chess_handout_add_summary (ChessHandout *self);

/* Says what @dossier has done in the class @club by @time. It may be NULL, for one to fill in. */
void chess_handout_add_certificate (ChessHandout *self,
                                    const char *club,
                                    const ChessDossier *dossier,
                                    gint64 time);

/* Takes @self, which has a page at least. */
ChessPrintout chess_handout_finish (ChessHandout *self);

G_END_DECLS
