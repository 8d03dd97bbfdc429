/* What proves who is who: a room's certificate, its fingerprint and sign, and random secrets. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* In lower-case hexadecimal digits. */
#define CHESS_FINGERPRINT_LENGTH 64
#define CHESS_SECRET_LENGTH 32

/* Ten pictures, each one of 32, show 50 bits. */
#define CHESS_SIGN_LENGTH 10
#define CHESS_SIGN_BITS 5

/* A new key and its self-signed certificate, as PEM. */
char *chess_identity_generate (GError **error);

/* The SHA-256 of the certificate. */
char *chess_identity_dup_fingerprint (GTlsCertificate *certificate);

/* The number of the sign's picture at @index. */
int chess_identity_get_picture (const char *fingerprint, int index);

char *chess_secret_generate (void);
gboolean chess_is_hex (const char *text, gsize length);

/* Takes the same time wherever they differ. @secret is a well-formed one. */
gboolean chess_secret_matches (const char *secret, const char *guess);

G_END_DECLS
