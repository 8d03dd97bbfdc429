/* Where a room is and how to know it: ficheall://HOST:PORT/FINGERPRINT/SECRET. */

#pragma once

#include "room/identity.h"

G_BEGIN_DECLS

typedef struct
{
  char host[256];
  guint16 port;
  char fingerprint[CHESS_FINGERPRINT_LENGTH + 1];
  char secret[CHESS_SECRET_LENGTH + 1]; /* empty for someone who must knock */
} ChessInvitation;

/* Finds the invitation in any pasted text. Writes @self only on success. */
gboolean chess_invitation_parse (ChessInvitation *self, const char *text, GError **error);
char *chess_invitation_print (const ChessInvitation *self);

G_END_DECLS
