/* The server's connections: TLS, WebSocket, and every limit that needs no knowledge of chess. */

#pragma once

#include "room/protocol.h"

G_BEGIN_DECLS

typedef struct _ChessListener ChessListener;
typedef struct _ChessLink ChessLink;

/* Neither is called from inside a function below. A link is lent until it is lost or dismissed. */
typedef struct
{
  void (*received) (gpointer owner, ChessLink *link, const ChessPacket *packet);
  void (*lost) (gpointer owner, ChessLink *link);
} ChessListenerFuncs;

/* @timeout is the time to sign in, in milliseconds. A NULL @address means every address. */
ChessListener *chess_listener_new (GInetAddress *address,
                                   guint16 port,
                                   GTlsCertificate *certificate,
                                   guint timeout,
                                   const ChessListenerFuncs *funcs,
                                   gpointer owner,
                                   GError **error);
void chess_listener_free (ChessListener *self);
guint16 chess_listener_get_port (ChessListener *self);

/* The peer's IP address. */
const char *chess_link_get_address (ChessLink *self);

/* Giving a link a member signs it in. */
gpointer chess_link_get_member (ChessLink *self);
void chess_link_set_member (ChessLink *self, gpointer member);

/* For a signed-in peer in this very process, which cannot vanish without its socket closing. */
void chess_link_stop_pinging (ChessLink *self);

/* For a pupil, who has a record to send. */
void chess_link_raise_limits (ChessLink *self);

/* From the peer's hello. */
void chess_link_set_capabilities (ChessLink *self, const char *capabilities);
gboolean chess_link_can_read (ChessLink *self, const ChessPacket *packet);

/* A packet that the peer cannot read is not sent. */
void chess_link_send (ChessLink *self, const ChessPacket *packet);
void chess_link_send_text (ChessLink *self, const char *text);

/* Says goodbye and closes. Nothing more is heard of the link. */
void chess_link_close (ChessLink *self, const char *reason);

G_END_DECLS
