/* How a signed-in user comes by games: the event stream, the search and the challenges.
 *
 * Properties, both read-only:
 *   search (ChessLichessSearch), trouble (GError)
 *
 * Signals:
 *   challenged (ChessLichessEntry *): once for each challenge that awaits the user's answer.
 *   failed (GError *): something that the user asked for.
 */

#pragma once

#include "lichess/games.h"
#include "lichess/search.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_LOBBY (chess_lichess_lobby_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessLobby, chess_lichess_lobby, CHESS, LICHESS_LOBBY, GObject)

/* Takes @games. */
ChessLichessLobby *
chess_lichess_lobby_new (ChessLichessApi *api, const char *user_id, ChessLichessGames *games);

ChessLichessGames *chess_lichess_lobby_get_games (ChessLichessLobby *self);

/* Why the event stream is down, or NULL. */
const GError *chess_lichess_lobby_get_trouble (ChessLichessLobby *self);

/* Looks for the player called @name, or for anyone if it is NULL, in place of any earlier search.
 * A challenge with no clock stops being a search, and joins the list, once the server has it. */
void chess_lichess_lobby_search (ChessLichessLobby *self,
                                 const char *name,
                                 const ChessLichessTerms *terms);
void chess_lichess_lobby_cancel_search (ChessLichessLobby *self);
ChessLichessSearch *chess_lichess_lobby_get_search (ChessLichessLobby *self);

/* Of ChessLichessEntry, both to and from the user. */
GListModel *chess_lichess_lobby_get_challenges (ChessLichessLobby *self);

/* To dismiss a challenge is to decline it, or to cancel the user's own. */
void chess_lichess_lobby_accept (ChessLichessLobby *self, const char *id);
void chess_lichess_lobby_dismiss (ChessLichessLobby *self, const char *id);

G_END_DECLS
