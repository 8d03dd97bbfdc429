/* A pupil's side of handing in their work, for one connection: it sends, a batch at a time, the
 * entries that the teacher does not have. */

#pragma once

#include "room/client.h"

G_BEGIN_DECLS

#define CHESS_TYPE_UPLOAD (chess_upload_get_type ())
G_DECLARE_FINAL_TYPE (ChessUpload, chess_upload, CHESS, UPLOAD, GObject)

/* Asks @client's room to enrol the learner. Nothing more is sent until it has. */
ChessUpload *chess_upload_new (ChessRoomClient *client, const char *identity, const char *language);

/* All of the learner's entries as they now stand, as strings. */
void chess_upload_set_entries (ChessUpload *self, GPtrArray *entries);

G_END_DECLS
