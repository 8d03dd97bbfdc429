/* What the board widget shares with the handlers of its events. */

#pragma once

#include "board/input.h"

G_BEGIN_DECLS

/* The style class of a board whose focused square is ringed. GTK's own focus ring fades after a few
 * seconds, which is less than a move takes. */
#define CHESS_BOARD_KEYBOARD_CLASS "keyboard"

struct _ChessBoard
{
  GtkWidget parent_instance;

  GtkWidget *canvas, *grid;
  GtkWidget *hand;     /* NULL until it is first needed */
  GtkAllocation frame; /* where they all are */

  ChessInput input;
  ChessMove last_move;
  GArray *marks;
  bool flipped;
  bool lends_arrow_keys;

  double pointer_x, pointer_y; /* in squares */
  char reported_typing[CHESS_TYPED_SIZE];
  bool reported_premove;
  guint premove_id; /* set while a premove is due */
};

/* Shows the input's state. */
void chess_board_refresh (ChessBoard *self);

/* The same, and then tells the owner, who may change or even destroy the board. */
void chess_board_report (ChessBoard *self, ChessIntent intent);

/* Before the input hears of it. */
void chess_board_report_press (ChessBoard *self, ChessSquare square);

/* Lets the piece of @square, if any, slide home from the pointer. */
void chess_board_send_home (ChessBoard *self, ChessSquare square);

void chess_board_add_controllers (ChessBoard *self);

G_END_DECLS
