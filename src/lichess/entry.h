/* A running game or an open challenge, as the lobby lists it.
 *
 * Properties, all read-only:
 *   title (string): the other player, with their rating.
 *   detail (string): a challenge's terms or whose turn a game is, in the language of the moment.
 *   users-turn (boolean)
 */

#pragma once

#include <gio/gio.h>

#include "lichess/terms.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_ENTRY (chess_lichess_entry_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessEntry, chess_lichess_entry, CHESS, LICHESS_ENTRY, GObject)

/* Both return NULL for a message with no usable id. @board says whether Lichess lets other programs
 * play that challenge. */
ChessLichessEntry *chess_lichess_entry_new_game (JsonNode *game);
ChessLichessEntry *
chess_lichess_entry_new_challenge (JsonNode *challenge, const char *user_id, gboolean board);

const char *chess_lichess_entry_get_id (ChessLichessEntry *self);

/* Of the other player. */
const char *chess_lichess_entry_get_name (ChessLichessEntry *self);

/* Of a game, only whether it is rated. */
const ChessLichessTerms *chess_lichess_entry_get_terms (ChessLichessEntry *self);

gboolean chess_lichess_entry_is_live (ChessLichessEntry *self);
gboolean chess_lichess_entry_is_playable (ChessLichessEntry *self);

/* To move, or to answer the challenge. */
gboolean chess_lichess_entry_is_users_turn (ChessLichessEntry *self);
void chess_lichess_entry_set_users_turn (ChessLichessEntry *self, gboolean users_turn);

/* For lists of entries. The first lends its result. */
ChessLichessEntry *chess_lichess_entries_find (GListStore *entries, const char *id);
void chess_lichess_entries_remove (GListStore *entries, const char *id);

/* Adds @entry, and returns TRUE, unless its id is listed already. The listed one then stays, so
 * that its row does too, and learns whose turn it is. */
gboolean chess_lichess_entries_put (GListStore *entries, ChessLichessEntry *entry);

G_END_DECLS
