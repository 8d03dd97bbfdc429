/* A running game or an open challenge, as the lobby lists it. */

#pragma once

#include "lichess/terms.h"

G_BEGIN_DECLS

typedef struct
{
  char *id;
  char *name;              /* of the other player */
  int rating;              /* 0 if unknown */
  ChessLichessTerms terms; /* of a game, only whether it is rated */
  gboolean live;
  gboolean playable;
  gboolean users_turn; /* to move, or to answer the challenge */
  gboolean stale;      /* not heard of since the event stream last opened */
} ChessLichessEntry;

/* Both return NULL for a message with no usable id. */
ChessLichessEntry *chess_lichess_entry_new_game (JsonNode *game);
ChessLichessEntry *chess_lichess_entry_new_challenge (JsonNode *challenge, const char *user_id);
void chess_lichess_entry_free (ChessLichessEntry *self);

/* For arrays that own their entries. */
GPtrArray *chess_lichess_entries_new (void);
ChessLichessEntry *chess_lichess_entries_find (GPtrArray *entries, const char *id);
void chess_lichess_entries_remove (GPtrArray *entries, const char *id);

/* Takes @entry, in place of any with its id. Returns whether there was none. */
gboolean chess_lichess_entries_put (GPtrArray *entries, ChessLichessEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessLichessEntry, chess_lichess_entry_free)

G_END_DECLS
