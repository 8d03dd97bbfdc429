/* What About offers for a bug report. It is in English, and holds no token, chat or name. */

#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

char *chess_debug_info_dup (ChessWindow *window);

G_END_DECLS
