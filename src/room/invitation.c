#include "room/invitation.h"

#include <glib/gi18n.h>
#include <string.h>

#define PATTERN                                                                                    \
  "ficheall://(?|\\[([0-9a-f:.]{2,45})\\]|([a-z0-9._-]{1,253})):([0-9]{1,5})"                      \
  "/([0-9a-f]{64})(?:/([0-9a-f]{32}))?(?!/?[0-9a-z])"

static void
copy_group (GMatchInfo *match, int group, char *place, gsize size)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  g_strlcpy (place, text != NULL ? text : "", size);
}

gboolean
chess_invitation_parse (ChessInvitation *self, const char *text, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (PATTERN, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_autoptr (GMatchInfo) match = NULL;
  char digits[6] = "";
  guint64 port;

  if (g_regex_match (regex, lower, G_REGEX_MATCH_DEFAULT, &match))
    copy_group (match, 2, digits, sizeof digits);
  if (!g_ascii_string_to_unsigned (digits, 10, 1, G_MAXUINT16, &port, NULL))
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
          _ ("That is not a whole invitation. Copy all of it, from “ficheall://” to the end."));
      return FALSE;
    }

  self->port = port;
  copy_group (match, 1, self->host, sizeof self->host);
  copy_group (match, 3, self->fingerprint, sizeof self->fingerprint);
  copy_group (match, 4, self->secret, sizeof self->secret);
  return TRUE;
}

char *
chess_invitation_print (const ChessInvitation *self)
{
  g_autofree char *path =
      g_strconcat ("/", self->fingerprint, *self->secret != '\0' ? "/" : "", self->secret, NULL);

  return g_uri_join (G_URI_FLAGS_NONE, "ficheall", NULL, self->host, self->port, path, NULL, NULL);
}

gboolean
chess_invitation_parse_address (ChessInvitation *self, const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  g_autoptr (GSocketConnectable) place =
      g_network_address_parse (bare, CHESS_ROOM_USUAL_PORT, NULL);
  GNetworkAddress *address = (GNetworkAddress *) place;

  if (place == NULL || !g_hostname_is_ip_address (g_network_address_get_hostname (address)) ||
      g_network_address_get_port (address) == 0)
    return FALSE;

  *self = (ChessInvitation){ .port = g_network_address_get_port (address) };
  g_strlcpy (self->host, g_network_address_get_hostname (address), sizeof self->host);
  return TRUE;
}

char *
chess_invitation_print_address (const ChessInvitation *self)
{
  if (self->port == CHESS_ROOM_USUAL_PORT)
    return g_strdup (self->host);
  return g_strdup_printf (strchr (self->host, ':') != NULL ? "[%s]:%u" : "%s:%u", self->host,
                          self->port);
}
