/* The host's side of showing a board, in a class or any other room. It goes through a talk page
 * by page, with the host's own moves and drawings on top, and asks everyone for a move.
 *
 * Properties, read-only:
 *   showing (boolean)
 *   poll (ChessPoll): the answers to the latest question of this talk, or NULL.
 *
 * Signals:
 *   changed (): the slide, the answers, or what can be done.
 */

#pragma once

#include "class/teach-poll.h"
#include "model/model.h"
#include "room/session.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LECTERN (chess_lectern_get_type ())
G_DECLARE_FINAL_TYPE (ChessLectern, chess_lectern, CHESS, LECTERN, GObject)

/* Lends the one that lives as long as @session. */
ChessLectern *chess_lectern_of (ChessRoomSession *session, ChessModel *model);

ChessPuzzleSet *chess_lectern_get_puzzles (ChessLectern *self);

/* Each brings everyone to the board, and does nothing unless a room is hosted. @lesson is of our
 * own course. Puzzles on @theme follow each other without end. A game opens at its last move. */
void chess_lectern_show (ChessLectern *self, const ChessSlide *slide);
void chess_lectern_show_start (ChessLectern *self);
void chess_lectern_show_lesson (ChessLectern *self, const ChessLesson *lesson, guint step);
void chess_lectern_show_puzzles (ChessLectern *self, ChessSkill theme, int rating);
void chess_lectern_show_game (ChessLectern *self, const ChessHistory *history);

/* Games then go on. */
void chess_lectern_put_away (ChessLectern *self);

/* What everyone sees, or NULL. The rest may be called only while there is one. */
const ChessSlide *chess_lectern_get_slide (ChessLectern *self);

/* The host's own marks, an array of ChessMark, which are the last of the slide's. */
const GArray *chess_lectern_get_drawing (ChessLectern *self);
void chess_lectern_draw (ChessLectern *self, const GArray *marks);

void chess_lectern_flip (ChessLectern *self);

/* @move is legal in the slide. */
void chess_lectern_play (ChessLectern *self, ChessMove move);

gboolean chess_lectern_can_go_back (ChessLectern *self);
void chess_lectern_go_back (ChessLectern *self);
gboolean chess_lectern_can_go_on (ChessLectern *self);
void chess_lectern_go_on (ChessLectern *self);

/* A question is open until the position changes. */
gboolean chess_lectern_can_ask (ChessLectern *self);
void chess_lectern_ask (ChessLectern *self);
ChessPoll *chess_lectern_get_poll (ChessLectern *self);

/* How many could answer. */
guint chess_lectern_count_audience (ChessLectern *self);

/* Both go back to the question. One plays its answer, and the other @move, an answer given. */
gboolean chess_lectern_can_reveal (ChessLectern *self);
void chess_lectern_reveal (ChessLectern *self);
void chess_lectern_try_answer (ChessLectern *self, ChessMove move);

/* What a host who knows no chess should do next. */
typedef enum
{
  CHESS_CUE_ASK,
  CHESS_CUE_REVEAL,
  CHESS_CUE_GO_ON,
} ChessLecternCue;

ChessLecternCue chess_lectern_get_cue (ChessLectern *self);

G_END_DECLS
