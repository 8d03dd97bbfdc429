/* Reads what a step puts on the board: pieces, moves, squares and marks. */

#pragma once

#include "learn/section.h"

G_BEGIN_DECLS

/* The keys that chess_read_board() takes. */
#define CHESS_BOARD_KEYS "white black fen turn after arrows rings dots crosses tints"

/* Fills in the step's start, what came before it, and its marks. */
gboolean chess_read_board (const ChessSection *section, ChessStep *step, GError **error);

/* Each adds what @field says, and does nothing when it is NULL. Pieces must not go on @taken. */
gboolean chess_read_squares (const ChessField *field, ChessBitboard *squares, GError **error);
gboolean chess_read_pieces (const ChessField *field,
                            ChessColor color,
                            ChessBitboard taken,
                            ChessSetup *setup,
                            GError **error);

/* Moves that follow one another when @in_turn, and otherwise are each made from @setup. */
gboolean chess_read_moves (const ChessField *field,
                           const ChessSetup *setup,
                           gboolean in_turn,
                           GArray *moves,
                           GError **error);

/* Whether @word is "arrows", "rings" or the like. */
gboolean chess_is_mark_key (const char *word);

/* Adds marks of several shapes, each after its key, as in "arrows red a6-b5 rings b5". */
gboolean chess_read_drawing (int line, char **words, GArray *marks, GError **error);

/* "e2e4" or "e2-e4". */
gboolean chess_read_square_pair (const char *word, ChessSquare *from, ChessSquare *to);

gboolean chess_check_legal_position (const ChessStep *step, GError **error);

G_END_DECLS
