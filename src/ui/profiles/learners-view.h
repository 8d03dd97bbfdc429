/* Everyone who learns on this computer, on one page: how far each is, and what they find hard.
 *
 * Properties:
 *   model (ChessModel): construct-only.
 */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_LEARNERS_VIEW (chess_learners_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessLearnersView, chess_learners_view, CHESS, LEARNERS_VIEW, AdwBin)

G_END_DECLS
