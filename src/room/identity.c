#include "room/identity.h"

#include <gnutls/crypto.h>
#include <gnutls/x509.h>
#include <string.h>

static int
sign_certificate (gnutls_x509_crt_t certificate, gnutls_x509_privkey_t key)
{
  static const guint8 serial = 1;
  int status = gnutls_x509_privkey_generate (key, GNUTLS_PK_ECDSA,
                                             GNUTLS_CURVE_TO_BITS (GNUTLS_ECC_CURVE_SECP256R1), 0);

  /* Clients trust the pin alone, so a classroom's wrong clocks do not matter. */
  status = status < 0 ? status : gnutls_x509_crt_set_version (certificate, 3);
  status = status < 0 ? status : gnutls_x509_crt_set_serial (certificate, &serial, 1);
  status = status < 0 ? status : gnutls_x509_crt_set_activation_time (certificate, 0);
  status = status < 0 ? status : gnutls_x509_crt_set_expiration_time (certificate, (time_t) -1);
  status = status < 0 ? status : gnutls_x509_crt_set_dn (certificate, "CN=Ficheall room", NULL);
  status = status < 0 ? status : gnutls_x509_crt_set_key (certificate, key);
  return status < 0 ? status
                    : gnutls_x509_crt_sign2 (certificate, certificate, key, GNUTLS_DIG_SHA256, 0);
}

char *
chess_identity_generate (GError **error)
{
  gnutls_x509_privkey_t key = NULL;
  gnutls_x509_crt_t certificate = NULL;
  gnutls_datum_t public = { 0 }, private = { 0 };
  char *pem = NULL;
  int status = gnutls_x509_privkey_init (&key);

  status = status < 0 ? status : gnutls_x509_crt_init (&certificate);
  status = status < 0 ? status : sign_certificate (certificate, key);
  status =
      status < 0 ? status : gnutls_x509_crt_export2 (certificate, GNUTLS_X509_FMT_PEM, &public);
  status = status < 0 ? status : gnutls_x509_privkey_export2 (key, GNUTLS_X509_FMT_PEM, &private);
  if (status < 0)
    g_set_error_literal (error, G_TLS_ERROR, G_TLS_ERROR_MISC, gnutls_strerror (status));
  else
    pem = g_strconcat ((char *) public.data, (char *) private.data, NULL);

  gnutls_free (public.data);
  gnutls_free (private.data);
  gnutls_x509_crt_deinit (certificate);
  gnutls_x509_privkey_deinit (key);
  return pem;
}

char *
chess_identity_dup_fingerprint (GTlsCertificate *certificate)
{
  g_autoptr (GByteArray) der = NULL;

  g_object_get (certificate, "certificate", &der, NULL);
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, der->data, der->len);
}

int
chess_identity_get_picture (const char *fingerprint, int index)
{
  guint64 bits = 0;

  for (int i = 0; i < 16; i++)
    bits = bits << 4 | g_ascii_xdigit_value (fingerprint[i]);
  return bits << (index * CHESS_SIGN_BITS) >> (64 - CHESS_SIGN_BITS);
}

char *
chess_secret_generate (void)
{
  guint64 bits[2];

  if (gnutls_rnd (GNUTLS_RND_KEY, bits, sizeof bits) < 0)
    g_error ("The system has no source of randomness");
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", bits[0], bits[1]);
}

gboolean
chess_is_hex (const char *text, gsize length)
{
  return strspn (text, "0123456789abcdef") == length && text[length] == '\0';
}

gboolean
chess_secret_matches (const char *secret, const char *guess)
{
  return strlen (guess) == CHESS_SECRET_LENGTH &&
         gnutls_memcmp (secret, guess, CHESS_SECRET_LENGTH) == 0;
}
