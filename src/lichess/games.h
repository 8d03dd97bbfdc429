/* The account's running games, and the matches that follow some of them.
 *
 * Signals:
 *   began (ChessLichessMatch *): its game is in the library now, and follows the server.
 *   opened (ChessLichessMatch *): a game that was asked for is ready to be shown.
 *   users-turn (ChessLichessMatch *)
 *   finished (ChessLichessMatch *): whether or not it was ever shown.
 *   failed (GError *): a game that was asked for cannot be opened.
 */

#pragma once

#include "lichess/entry.h"
#include "lichess/match.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_GAMES (chess_lichess_games_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessGames, chess_lichess_games, CHESS, LICHESS_GAMES, GObject)

/* @playing is the reply from /api/account/playing. */
ChessLichessGames *chess_lichess_games_new (ChessLichessApi *api,
                                            const char *user_id,
                                            ChessLearner *learner,
                                            JsonNode *playing);

/* Of ChessLichessEntry. */
GListModel *chess_lichess_games_get_entries (ChessLichessGames *self);

/* Whether any game with a clock runs, here or anywhere else. */
gboolean chess_lichess_games_any_live (ChessLichessGames *self);

/* Whether the ending of a game that is no longer listed is still on its way. */
gboolean chess_lichess_games_any_ending (ChessLichessGames *self);

/* Leads to "opened" or "failed". */
void chess_lichess_games_open (ChessLichessGames *self, const char *id);

/* Fetches a game that is no longer running, which leads to "finished". */
void chess_lichess_games_recall (ChessLichessGames *self, const char *id);

void chess_lichess_games_allow_chat (ChessLichessGames *self);

/* These take the "game" of an event. The first lends its entry if the game is new to us. */
ChessLichessEntry *chess_lichess_games_note_start (ChessLichessGames *self, JsonNode *game);
void chess_lichess_games_note_finish (ChessLichessGames *self, JsonNode *game);

/* Finds the games that ended while the event stream was down. */
void chess_lichess_games_refresh (ChessLichessGames *self);

#define CHESS_LICHESS_PLAYING_PATH "/api/account/playing?nb=50"

G_END_DECLS
