/* The coach at the board: hints, threats, and a second chance before a blunder. */

#pragma once

#include "game/game.h"
#include "ui/widgets/message-line.h"

G_BEGIN_DECLS

typedef struct _ChessCoaching ChessCoaching;

/* Borrows both widgets. */
ChessCoaching *chess_coaching_new (ChessBoard *board, ChessMessageLine *message);
void chess_coaching_free (ChessCoaching *self);

/* Forgets the position: any search is dropped, and a move held back is not played. */
void chess_coaching_reset (ChessCoaching *self);

/* These need the user to be on move in @game, with its position on the board. */
void chess_coaching_give_hint (ChessCoaching *self, ChessGame *game);
void chess_coaching_show_threats (ChessCoaching *self, ChessGame *game);

/* Plays the legal @move, unless the preferences ask for warnings and it deserves one. */
void chess_coaching_play (ChessCoaching *self, ChessGame *game, ChessMove move);

/* Whether the board shows a move that the game has not had yet. */
gboolean chess_coaching_is_holding (ChessCoaching *self);
void chess_coaching_play_anyway (ChessCoaching *self);

G_END_DECLS
