/* What comes into the window from outside: files, text and invitations, dropped or pasted. */

#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

void chess_intake_accept_drops (ChessWindow *window);
void chess_intake_paste (ChessWindow *window);

/* A path, a URI or an invitation, from @command_line. */
void chess_intake_open_argument (ChessWindow *window,
                                 GApplicationCommandLine *command_line,
                                 const char *argument);

G_END_DECLS
