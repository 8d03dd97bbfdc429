/* Where a room is and how to know it: ficheall://HOST:PORT/FINGERPRINT/SECRET. */

#pragma once

#include "room/identity.h"

G_BEGIN_DECLS

/* Tried first, so that a short address needs no port. */
#define CHESS_ROOM_USUAL_PORT 7070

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

/* A short address is an IP address, with ":PORT" unless that is the usual one. Parsing accepts only
 * that, and leaves the fingerprint and the secret empty. */
gboolean chess_invitation_parse_address (ChessInvitation *self, const char *text);
char *chess_invitation_print_address (const ChessInvitation *self);

G_END_DECLS
