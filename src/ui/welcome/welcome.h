/* The first thing that a new user sees: the language, then a few ways in. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_WELCOME (chess_welcome_get_type ())
G_DECLARE_FINAL_TYPE (ChessWelcome, chess_welcome, CHESS, WELCOME, AdwBin)

GtkWidget *chess_welcome_new (void);

G_END_DECLS
