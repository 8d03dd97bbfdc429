/* Joins a board to its message line. It judges the moves that are made or typed on the board,
 * explains those that are refused, and draws, says and sounds whatever its owner has to tell.
 * Create it after the template that holds both widgets:
 *
 *   <object class="ChessPresenter" id="presenter">
 *     <property name="board">board</property>
 *     <property name="message">message</property>
 *     <signal name="moved" handler="moved_cb" swapped="yes"/>
 *   </object>
 *
 * A screen reader hears one announcement for each event: the last thing said before the main loop
 * runs again. In CHESS_BOARD_PICK mode the board's own signals report what is picked or typed.
 *
 * Signals:
 *   gboolean intercept (): a move is about to be judged. Return TRUE to drop it. A handler may
 *     first show another position, in which the move is then judged.
 *   moved (guint ChessMove): the move is legal. The piece goes back unless a handler plays it.
 *   refused (const ChessRefusal *): the move is not legal, and the learner has been told why.
 *   drawn (const GArray *): the user has changed the marks of CHESS_LAYER_USER to these.
 */

#pragma once

#include "board/board.h"
#include "core/history.h"
#include "model/learner.h"
#include "ui/widgets/message-line.h"

G_BEGIN_DECLS

/* From the bottom up. A new position clears them all. */
typedef enum
{
  CHESS_LAYER_POSITION, /* belongs to the position: a diagram's arrows, stars, a checkmate */
  CHESS_LAYER_ANALYSIS, /* an engine's choice; it changes without ending a line */
  CHESS_LAYER_ADVICE,   /* belongs to the message, and goes when the next one is said */
  CHESS_LAYER_USER,     /* what the user has drawn or pointed at */
  CHESS_N_LAYERS,
} ChessLayer;

#define CHESS_TYPE_PRESENTER (chess_presenter_get_type ())
G_DECLARE_FINAL_TYPE (ChessPresenter, chess_presenter, CHESS, PRESENTER, GObject)

ChessPresenter *chess_presenter_new (ChessBoard *board, ChessMessageLine *message);

ChessBoard *chess_presenter_get_board (ChessPresenter *self);
ChessMessageLine *chess_presenter_get_message (ChessPresenter *self);

/* Who is at the board. One who came from Ouk Chaktrang is told when a refused move is Ouk's. */
void chess_presenter_set_learner (ChessPresenter *self, ChessLearner *learner);

/* CHESS_BOARD_MOVE at first. */
void chess_presenter_set_mode (ChessPresenter *self, ChessBoardMode mode);

/* Whose pieces can be picked up; at first both sides', each on its turn. A side that is alone
 * in this can premove: the move is judged when its turn comes. With neither, a premove is dropped.
 */
void chess_presenter_set_movable (ChessPresenter *self, gboolean white, gboolean black);

/* The pieces on @squares cannot be picked up. A move that is tried with one is still reported. */
void chess_presenter_hold (ChessPresenter *self, ChessBitboard squares);

/* Whether a pawn becomes a queen with no question asked; at first, not. */
void chess_presenter_set_auto_queen (ChessPresenter *self, gboolean auto_queen);

/* The user's drawings outlast a click on the board, which otherwise takes them off. */
void chess_presenter_keep_drawings (ChessPresenter *self);

/* Shows @setup, in which moves are then judged. @last_move may be CHESS_NO_MOVE. */
void
chess_presenter_show_setup (ChessPresenter *self, const ChessSetup *setup, ChessMove last_move);

/* Shows @history after @ply moves. Refusals then know of the earlier moves too. */
void chess_presenter_show_history (ChessPresenter *self, const ChessHistory *history, int ply);

/* The position shown, or the one that will come back after a line. */
const ChessSetup *chess_presenter_get_setup (ChessPresenter *self);

/* Shows the position after legal @move, with the move's sound. */
void chess_presenter_play (ChessPresenter *self, ChessMove move);

/* Copies @marks, an array of ChessMark. NULL clears the layer. */
void chess_presenter_set_marks (ChessPresenter *self, ChessLayer layer, const GArray *marks);

/* Lent until the layer next changes. */
const GArray *chess_presenter_get_marks (ChessPresenter *self, ChessLayer layer);

/* Replaces the message, its buttons and its marks. Add the new buttons and marks afterwards. */
void chess_presenter_say (ChessPresenter *self, ChessMessageTone tone, const char *text);

/* Says and draws @message, and offers its line and its rule. Its prompt is left to the owner. */
void chess_presenter_tell (ChessPresenter *self, const ChessMessage *message);

/* Says @lead, unless it is NULL, and @advice, and draws @advice. */
void chess_presenter_advise (ChessPresenter *self,
                             ChessMessageTone tone,
                             const char *lead,
                             const ChessAdvice *advice);

/* Says why, draws the cause, sounds the refusal and links to the rule. */
void chess_presenter_refuse (ChessPresenter *self, const ChessRefusal *refusal);

/* Has a screen reader speak @text, in place of the message just said. */
void chess_presenter_announce (ChessPresenter *self, const char *text);

/* Adds Show Me to the message. It plays the legal @moves from @start, one at a time, and then puts
 * the position back. Anything else that is shown, said or tried meanwhile ends it early. */
void chess_presenter_offer_line (ChessPresenter *self,
                                 const ChessSetup *start,
                                 const ChessMove *moves,
                                 int n_moves);

G_END_DECLS
