/* A burst of confetti, to lay over other widgets. It takes no input. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_CONFETTI (chess_confetti_get_type ())
G_DECLARE_FINAL_TYPE (ChessConfetti, chess_confetti, CHESS, CONFETTI, GtkWidget)

/* Does nothing when animations are off. */
void chess_confetti_throw (ChessConfetti *self);

G_END_DECLS
