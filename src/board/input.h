/* What presses, drags and keys on a board mean. Needs no display. Read its fields freely; change
 * them only through these functions. */

#pragma once

#include "board/board.h"

G_BEGIN_DECLS

#define CHESS_TYPED_SIZE 12
#define CHESS_N_PROMOTIONS 4

typedef struct
{
  ChessSetup setup;
  ChessMovable movable;
  ChessBoardMode mode;
  ChessSquare cursor;    /* the square that the keyboard is on */
  ChessSquare selected;  /* the piece that will move */
  ChessSquare pressed;   /* where the pointer went down, while it is down */
  ChessSquare dragged;   /* the piece that follows the pointer */
  ChessSquare promotion; /* where the selected pawn promotes, while the chooser is open */
  bool selected_by_press;
  bool allows_premoves;
  ChessMoveAttempt premove; /* from CHESS_NO_SQUARE when there is none */
  ChessMark sketch;         /* what is being drawn; likewise */
  char typed[CHESS_TYPED_SIZE];
} ChessInput;

typedef enum
{
  CHESS_INTENT_NONE,
  CHESS_INTENT_ATTEMPT,
  CHESS_INTENT_PICK,
  CHESS_INTENT_TYPED,
  CHESS_INTENT_PREMOVE,        /* the attempt waits for the turn */
  CHESS_INTENT_PREMOVE_FAILED, /* the turn came, and it was not legal */
  CHESS_INTENT_DRAW,
  CHESS_INTENT_ERASE,
} ChessIntentKind;

/* What the board's owner must be told. */
typedef struct
{
  ChessIntentKind kind;
  ChessMoveAttempt attempt;
  ChessSquare picked;
  ChessMark drawn;
  char typed[CHESS_TYPED_SIZE];
} ChessIntent;

/* The chooser for a pawn that reaches @promotion runs from there towards the middle. */
ChessSquare chess_chooser_square (ChessSquare promotion, int index);
ChessRole chess_chooser_role (ChessSquare promotion, ChessSquare square);

void chess_input_init (ChessInput *self);

/* A real change lets go of the piece in hand and of the premove. The reply that the player waits
 * for is the exception: it takes from the hand only a piece that it captures. */
void chess_input_set_setup (ChessInput *self, const ChessSetup *setup);
void chess_input_set_mode (ChessInput *self, ChessBoardMode mode);

/* For the present set-up. In a new one, nothing has targets until this is called. Having no
 * pieces ends a premove. */
void chess_input_set_movable (ChessInput *self, const ChessMovable *movable);

void chess_input_allow_premoves (ChessInput *self, bool allow);

/* Where the selected piece may be put down. */
ChessTargets chess_input_get_targets (const ChessInput *self);

/* Whether a premove's turn has come. Taking it then gives an attempt only if it is legal. */
bool chess_input_is_premove_due (const ChessInput *self);
ChessIntent chess_input_take_premove (ChessInput *self);

/* The pointer goes down, moves far enough to drag, and comes up. Off the board, @square is
 * CHESS_NO_SQUARE. */
void chess_input_press (ChessInput *self, ChessSquare square);
void chess_input_drag (ChessInput *self);
ChessIntent chess_input_release (ChessInput *self, ChessSquare square);

/* A whole click. */
ChessIntent chess_input_activate (ChessInput *self, ChessSquare square);

/* Moves the cursor, which stays on the board, or inside the chooser. */
void chess_input_step (ChessInput *self, int files, int ranks);

/* Takes a character of a move, or a piece's letter in the chooser. '\b' erases, ' ' activates the
 * cursor's square, and '\n' does too unless it ends a typed move. False if it had no use. */
bool chess_input_type (ChessInput *self, gunichar character, ChessIntent *intent);

/* A drawing is a ring until it is stretched to another square, and then an arrow. It comes to
 * nothing if it ends off the board. */
void chess_input_begin_sketch (ChessInput *self, ChessSquare square, ChessMarkColor color);
void chess_input_stretch_sketch (ChessInput *self, ChessSquare square);
ChessIntent chess_input_end_sketch (ChessInput *self);

/* Lets go of the piece, the chooser, the premove, the drawing and the typed text. False if there
 * was none. */
bool chess_input_cancel (ChessInput *self);

/* Opens the chooser if this is a legal promotion. */
bool chess_input_ask_promotion (ChessInput *self, ChessSquare from, ChessSquare to);

G_END_DECLS
