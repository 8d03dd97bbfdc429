/* The Games page: the learner's games, to search, resume, review, export or delete.
 *
 * Properties:
 *   model (ChessModel): construct-only.
 *
 * Signals:
 *   open (ChessGame), review (ChessGame): the user asked to step through it, or for its review.
 */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_GAMES_PAGE (chess_games_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessGamesPage, chess_games_page, CHESS, GAMES_PAGE, AdwBin)

G_END_DECLS
