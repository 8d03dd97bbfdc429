/* A learner's picture.
 *
 * Properties:
 *   size (int): of the piece, in pixels. Construct-only.
 */

#pragma once

#include <adwaita.h>

#include "model/look.h"

G_BEGIN_DECLS

#define CHESS_TYPE_AVATAR (chess_avatar_get_type ())
G_DECLARE_FINAL_TYPE (ChessAvatar, chess_avatar, CHESS, AVATAR, AdwBin)

void chess_avatar_set_look (ChessAvatar *self, ChessLook look);

G_END_DECLS
