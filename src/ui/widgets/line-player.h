/* Plays a few moves on a board, slowly, each with its arrow and its sound. It leaves the board as
 * the line did, for its owner to put back.
 *
 * Signals:
 *   moved (const char *): the move that was just shown, in words.
 *   finished (): the last move has been on the board for long enough.
 */

#pragma once

#include "board/board.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LINE_PLAYER (chess_line_player_get_type ())
G_DECLARE_FINAL_TYPE (ChessLinePlayer, chess_line_player, CHESS, LINE_PLAYER, GObject)

ChessLinePlayer *chess_line_player_new (ChessBoard *board);

/* Copies the legal @moves, which are played from @start. It must not be playing. */
void chess_line_player_set_line (ChessLinePlayer *self,
                                 const ChessSetup *start,
                                 const ChessMove *moves,
                                 int n_moves);

/* From the start, even if it is playing. */
void chess_line_player_play (ChessLinePlayer *self);
void chess_line_player_stop (ChessLinePlayer *self);
gboolean chess_line_player_is_playing (ChessLinePlayer *self);

G_END_DECLS
