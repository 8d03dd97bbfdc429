/* The games of one learner that someone holds, by id. It holds none of them itself, and saves each
 * at every change for as long as it lives. */

#pragma once

#include "game/game.h"
#include "model/game-list.h"
#include "store/games.h"

G_BEGIN_DECLS

typedef struct _ChessLiveGames ChessLiveGames;

/* Writes @record through @writer. @result_changed: the game has just ended, or ceased to be over.
 */
typedef void (*ChessSaveFunc) (const ChessRecord *record,
                               ChessGameWriter *writer,
                               gboolean result_changed,
                               gpointer data);

ChessLiveGames *chess_live_games_new (const char *learner_id, ChessSaveFunc func, gpointer data);
void chess_live_games_free (ChessLiveGames *self);
void chess_live_games_set_learner (ChessLiveGames *self, const char *learner_id);

/* Lent, or NULL. */
ChessGame *chess_live_games_lookup (ChessLiveGames *self, const char *id);

/* @game's id must not be live already. It is saved at once unless it is @stored. */
void chess_live_games_add (ChessLiveGames *self, ChessGame *game, gboolean stored);

/* Both do nothing for a game that is not live. */
void chess_live_games_save (ChessLiveGames *self, ChessGame *game);
void chess_live_games_remove (ChessLiveGames *self, ChessGame *game);

/* A game that another program took another way has been saved under a new id since. It takes that
 * id if @list has it. */
void chess_live_games_follow_forks (ChessLiveGames *self, ChessGameList *list);

G_END_DECLS
