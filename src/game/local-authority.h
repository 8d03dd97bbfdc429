/* The authority of a game that this computer runs. Moves are taken back without asking. */

#pragma once

#include "game/authority.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LOCAL_AUTHORITY (chess_local_authority_get_type ())
G_DECLARE_FINAL_TYPE (ChessLocalAuthority, chess_local_authority, CHESS, LOCAL_AUTHORITY, GObject)

ChessAuthority *chess_local_authority_new (void);

G_END_DECLS
